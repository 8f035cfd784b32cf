/* A server and its clients in one thread, on loopback. */

#ifndef GAME_H
#define GAME_H

#include "check.h"

#include <snisnet/snisnet.h>

static inline snisnet_server_config quiet_server(uint32_t simulation)
{
    snisnet_server_config config;
    OK(snisnet_server_config_init(&config, sizeof config));
    config.bind_address = "127.0.0.1";
    config.simulation = simulation;
    config.advertise = config.use_lobby = 0;
    return config;
}

/* Starts a lobby, and returns its port. */
static inline uint32_t start_lobby(snisnet_lobby **lobby)
{
    snisnet_lobby_config config;
    snisnet_address address;
    OK(snisnet_lobby_config_init(&config, sizeof config));
    config.bind_address = "127.0.0.1";
    config.port = 0;
    OK(snisnet_lobby_new(&config, lobby));
    OK(snisnet_lobby_address(*lobby, &address));
    return address.port;
}

static inline snisnet_client_config client_of(const char *host, uint32_t port, const char *ship)
{
    snisnet_client_config config;
    OK(snisnet_client_config_init(&config, sizeof config));
    config.host = host;
    config.port = port;
    config.ship_name = ship;
    config.join = SNISNET_JOIN_OR_CREATE;
    /* A loaded machine must not look like a dead server. */
    config.join_timeout_ms = config.silence_timeout_ms = 0;
    return config;
}

static inline snisnet_client *connect_to(const snisnet_server *server, const char *ship,
                                         uint32_t roles)
{
    snisnet_address address;
    OK(snisnet_server_address(server, &address));
    snisnet_client_config config = client_of(address.host, address.port, ship);
    config.roles = roles;
    snisnet_client *client;
    OK(snisnet_client_new(&config, &client));
    return client;
}

/* Takes events up to the first message with this opcode, if one has come. */
static inline const snisnet_message *take_message(snisnet_client *client, uint32_t opcode)
{
    snisnet_client_event event = { .struct_size = sizeof event };
    while (snisnet_client_next_event(client, &event) == SNISNET_OK)
        if (event.kind == SNISNET_CLIENT_MESSAGE && event.message->opcode == opcode)
            return event.message;
    return NULL;
}

#endif
