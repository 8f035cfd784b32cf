/* The echo benchmark on snisnet's engine protocol. */

#include "echo.h"

#include <snisnet/own.h>

/* There are no objects, so a tick only shows that the server is alive. ENet pings at the same
 * rate. */
enum { TICK_RATE = 2, CREW = 5 };

static snisnet_server *server;

static uint16_t listen_for_clients(void)
{
    snisnet_server_config config;
    uint16_t port;
    OK(snisnet_own_server_config_init(&config, sizeof config, "Bench", "1"));
    config.tick_rate = TICK_RATE;
    server = open_on_loopback(&config, &port);
    return port;
}

static void echo(snisnet_server *server, const snisnet_server_event *event)
{
    if (event->kind == SNISNET_SERVER_REQUEST)
        OK(snisnet_own_server_send_client(server, event->client, 1, event->data, event->size));
}

static void serve(void)
{
    host(server, echo);
}

static void *connect_client(uint16_t port, int index, int *descriptor)
{
    snisnet_client_config config;
    snisnet_client_event event = { .struct_size = sizeof event };
    snisnet_client *client;
    char crew[16];
    snprintf(crew, sizeof crew, "S%d", index / CREW);
    OK(snisnet_own_client_config_init(&config, sizeof config, "Bench", "1"));
    config.host = "127.0.0.1";
    config.port = port;
    config.ship_name = crew;
    OK(snisnet_client_new(&config, &client));
    /* Messages wait for a client's first tick, and every client has had it once the last one has. */
    uint32_t awaited = index == CLIENTS - 1 ? SNISNET_CLIENT_WORLD_COMPLETE : SNISNET_CLIENT_JOINED;
    while (event.kind != awaited) {
        CHECK(event.kind != SNISNET_CLIENT_ENDED);
        if (snisnet_client_next_event(client, &event) != SNISNET_OK)
            OK(snisnet_client_service(client, -1));
    }
    *descriptor = snisnet_client_fd(client);
    return client;
}

static void send_message(void *client, const void *message)
{
    OK(snisnet_own_client_send(client, 1, message, MESSAGE_SIZE));
    OK(snisnet_client_service(client, 0));
}

static bool receive_message(void *client, void *message)
{
    snisnet_client_event event = { .struct_size = sizeof event };
    bool has_come = false;
    OK(snisnet_client_service(client, 0));
    while (snisnet_client_next_event(client, &event) == SNISNET_OK) {
        CHECK(event.kind != SNISNET_CLIENT_ENDED);
        if (event.kind == SNISNET_CLIENT_MESSAGE) {
            CHECK(event.size == MESSAGE_SIZE);
            memcpy(message, event.data, MESSAGE_SIZE);
            has_come = true;
        }
    }
    return has_come;
}

static void close_client(void *client)
{
    snisnet_client_free(client);
}

const struct library snisnet = {
    "snisnet", listen_for_clients, serve, connect_client, send_message, receive_message, close_client,
};
