/* Replication on snisnet's engine protocol, with its default settings. */

#include "replication.h"

#include <snisnet/own.h>

enum { CREW = 4 };

static snisnet_server *server;
static uint32_t *ids;

static uint16_t listen_for_clients(const char *address, uint16_t port, const struct world *world)
{
    snisnet_server_config config;
    snisnet_address bound;
    OK(snisnet_own_server_config_init(&config, sizeof config, "Bench", "1"));
    config.bind_address = address;
    config.port = port;
    config.advertise = 0;
    config.tick_rate = TICK_RATE;
    OK(snisnet_server_new(&config, &server));
    CHECK((ids = calloc(world->count, sizeof *ids)) != NULL);
    /* An object's kind is its index. */
    for (size_t index = 0; index < world->count; index++)
        OK(snisnet_own_server_add_object(server, index, object_at(world, index), world->size,
                                         SNISNET_EVERY_CREW, &ids[index]));
    OK(snisnet_server_address(server, &bound));
    return bound.port;
}

static void await_tick(void)
{
    snisnet_server_event event = { .struct_size = sizeof event };
    while (event.kind != SNISNET_SERVER_TICK)
        if (snisnet_server_next_event(server, &event) != SNISNET_OK)
            OK(snisnet_server_service(server, -1));
}

static void publish(const struct world *world, const uint16_t *changed, size_t count)
{
    for (size_t at = 0; at < count; at++) {
        size_t index = changed ? changed[at] : at;
        OK(snisnet_own_server_set_object(server, ids[index], object_at(world, index), world->size));
    }
    OK(snisnet_server_service(server, 0));
}

static void *connect_client(const char *address, uint16_t port, int index)
{
    snisnet_client_config config;
    snisnet_client *client;
    char crew[16];
    snprintf(crew, sizeof crew, "S%d", index / CREW);
    OK(snisnet_own_client_config_init(&config, sizeof config, "Bench", "1"));
    config.host = address;
    config.port = port;
    config.ship_name = crew;
    OK(snisnet_client_new(&config, &client));
    return client;
}

static size_t receive(void *client, struct world *copy)
{
    snisnet_client_event event = { .struct_size = sizeof event };
    size_t count = 0;
    OK(snisnet_client_service(client, 0));
    while (snisnet_client_next_event(client, &event) == SNISNET_OK) {
        if (event.kind == SNISNET_CLIENT_OBJECT_APPEARED || event.kind == SNISNET_CLIENT_OBJECT_CHANGED) {
            memcpy(object_at(copy, event.number), event.data, copy->size);
            count++;
        }
    }
    return count;
}

static void command(void *client)
{
    if (snisnet_client_status(client) == SNISNET_OK) {
        OK(snisnet_own_client_send(client, 1, "commands", 8));
        OK(snisnet_client_service(client, 0));
    }
}

static void close_client(void *client)
{
    snisnet_client_free(client);
}

const struct replication snisnet_replication = {
    "snisnet", listen_for_clients, await_tick, publish, connect_client, receive, command, close_client,
};
