/* The echo benchmark on ENet's reliable channel. The server takes all the events of one service
 * call before it flushes, since each service call and each flush iterates over all peers. */

#include "echo.h"

#include <enet/enet.h>

enum { WAIT_MS = 100, CONNECT_MS = 10000, SOCKET_BUFFER = 4 << 20 };

static ENetHost *server;

static ENetAddress loopback(uint16_t port)
{
    ENetAddress address = { .port = port };
    CHECK(enet_initialize() == 0 && enet_address_set_host_ip(&address, "127.0.0.1") == 0);
    return address;
}

static uint16_t listen_for_clients(void)
{
    ENetAddress address = loopback(0);
    CHECK((server = enet_host_create(&address, CLIENTS, 1, 0, 0)) != NULL);
    /* All clients share this socket, and any datagram that overflows its buffer must be sent
     * again. */
    CHECK(enet_socket_set_option(server->socket, ENET_SOCKOPT_RCVBUF, SOCKET_BUFFER) == 0);
    return server->address.port;
}

static void serve(void)
{
    ENetEvent event;
    for (alarm(MOST_SECONDS);; enet_host_flush(server)) {
        int has_event = enet_host_service(server, &event, WAIT_MS);
        for (; has_event > 0; has_event = enet_host_check_events(server, &event))
            if (event.type == ENET_EVENT_TYPE_RECEIVE)
                CHECK(enet_peer_send(event.peer, 0, event.packet) == 0);
        CHECK(has_event == 0);
    }
}

static void *connect_client(uint16_t port, int index, int *descriptor)
{
    ENetAddress here = loopback(0), there = loopback(port);
    ENetHost *client = enet_host_create(&here, 1, 1, 0, 0);
    ENetEvent event;
    CHECK(client && enet_host_connect(client, &there, 1, index));
    CHECK(enet_host_service(client, &event, CONNECT_MS) > 0);
    CHECK(event.type == ENET_EVENT_TYPE_CONNECT);
    enet_host_flush(client);
    *descriptor = client->socket;
    return client;
}

static void send_message(void *client, const void *message)
{
    ENetPacket *packet = enet_packet_create(message, MESSAGE_SIZE, ENET_PACKET_FLAG_RELIABLE);
    CHECK(packet && enet_peer_send(((ENetHost *)client)->peers, 0, packet) == 0);
    enet_host_flush(client);
}

static bool receive_message(void *client, void *message)
{
    ENetEvent event;
    if (enet_host_service(client, &event, 0) == 0)
        return false;
    CHECK(event.type == ENET_EVENT_TYPE_RECEIVE && event.packet->dataLength == MESSAGE_SIZE);
    memcpy(message, event.packet->data, MESSAGE_SIZE);
    enet_packet_destroy(event.packet);
    return true;
}

static void close_client(void *client)
{
    enet_host_destroy(client);
}

const struct library enet = {
    "ENet", listen_for_clients, serve, connect_client, send_message, receive_message, close_client,
};
