/* Replication on ENet: whole objects in unreliable, sequenced packets, with the throttle off. All
 * clients share each packet. A packet is the index of its first object and the objects from there on,
 * or else LISTED and objects that each follow their index. */

#include "replication.h"

#include <enet/enet.h>

enum { STATE, COMMANDS, CHANNELS };
/* A packet of this size is not fragmented. It holds 55 objects of 24 bytes. */
enum { PACKET_SIZE = 1340, LISTED = 0xffff, SOCKET_BUFFER = 4 << 20 };

static ENetHost *server;
static double next_tick;

static ENetAddress address_of(const char *ip, uint16_t port)
{
    ENetAddress address = { .port = port };
    CHECK(enet_initialize() == 0 && enet_address_set_host_ip(&address, ip) == 0);
    return address;
}

static uint16_t listen_for_clients(const char *ip, uint16_t port, const struct world *world)
{
    ENetAddress address = address_of(ip, port);
    CHECK(world->count < LISTED);
    CHECK((server = enet_host_create(&address, MOST_CLIENTS, CHANNELS, 0, 0)) != NULL);
    CHECK(enet_socket_set_option(server->socket, ENET_SOCKOPT_SNDBUF, SOCKET_BUFFER) == 0);
    next_tick = seconds(CLOCK_MONOTONIC);
    return server->address.port;
}

static void serve(int wait_ms)
{
    ENetEvent event;
    for (; enet_host_service(server, &event, wait_ms) > 0; wait_ms = 0) {
        if (event.type == ENET_EVENT_TYPE_CONNECT)
            enet_peer_throttle_configure(event.peer, ENET_PEER_PACKET_THROTTLE_INTERVAL, 0, 0);
        if (event.type == ENET_EVENT_TYPE_RECEIVE)
            enet_packet_destroy(event.packet);
    }
}

static void await_tick(void)
{
    next_tick += 1.0 / TICK_RATE;
    for (double left; (left = next_tick - seconds(CLOCK_MONOTONIC)) > 0;)
        serve(1 + (int)(left * 1e3));
}

static void publish(const struct world *world, const uint16_t *changed, size_t count)
{
    size_t entry_size = world->size + (changed ? sizeof *changed : 0);
    for (size_t at = 0; at < count;) {
        unsigned char bytes[PACKET_SIZE];
        uint16_t first = changed ? LISTED : at;
        size_t length = sizeof first;
        memcpy(bytes, &first, sizeof first);
        for (; at < count && length + entry_size <= PACKET_SIZE; at++, length += entry_size) {
            if (changed)
                memcpy(bytes + length, &changed[at], sizeof *changed);
            memcpy(bytes + length + entry_size - world->size, object_at(world, changed ? changed[at] : at),
                   world->size);
        }
        enet_host_broadcast(server, STATE, enet_packet_create(bytes, length, 0));
    }
    serve(0);
}

static void *connect_client(const char *ip, uint16_t port, int index)
{
    ENetAddress there = address_of(ip, port);
    ENetHost *client = enet_host_create(NULL, 1, CHANNELS, 0, 0);
    CHECK(client && enet_host_connect(client, &there, CHANNELS, index));
    return client;
}

static size_t receive(void *client, struct world *copy)
{
    size_t count = 0;
    for (ENetEvent event; enet_host_service(client, &event, 0) > 0;) {
        if (event.type != ENET_EVENT_TYPE_RECEIVE)
            continue;
        const unsigned char *next = event.packet->data, *end = next + event.packet->dataLength;
        uint16_t first, index;
        memcpy(&first, next, sizeof first);
        for (next += sizeof first, index = first; next < end; next += copy->size, index++, count++) {
            if (first == LISTED)
                memcpy(&index, next, sizeof index), next += sizeof index;
            memcpy(object_at(copy, index), next, copy->size);
        }
        enet_packet_destroy(event.packet);
    }
    return count;
}

static void command(void *client)
{
    ENetPeer *peer = ((ENetHost *)client)->peers;
    if (peer->state == ENET_PEER_STATE_CONNECTED) {
        CHECK(enet_peer_send(peer, COMMANDS, enet_packet_create("commands", 8, ENET_PACKET_FLAG_RELIABLE)) == 0);
        enet_host_flush(client);
    }
}

static void close_client(void *client)
{
    enet_host_destroy(client);
}

const struct replication enet_replication = {
    "ENet", listen_for_clients, await_tick, publish, connect_client, receive, command, close_client,
};
