/* A program of the first release. It is compiled against each frozen header in this folder, and
 * must keep running with every later library. Never edit it to make it pass. */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CHECK(condition)                                                                           \
    if (!(condition))                                                                              \
    fprintf(stderr, "%s:%d: %s: %s\n", __FILE__, __LINE__, #condition, snisnet_last_error()), exit(1)
#define OK(call) CHECK((call) == SNISNET_OK)

/* A struct of this release's size, and what a later library must not write past it. */
#define FENCED(type, name) struct { type it; char fence[8]; } name = { { .struct_size = sizeof(type) }, "fence" }
#define INTACT(name) CHECK(strcmp(name.fence, "fence") == 0)

static void play(void)
{
    FENCED(snisnet_server_config, hosting);
    OK(snisnet_server_config_init(&hosting.it, sizeof hosting.it));
    hosting.it.bind_address = "127.0.0.1";
    hosting.it.advertise = hosting.it.use_lobby = 0;
    snisnet_server *server;
    snisnet_address address;
    OK(snisnet_server_new(&hosting.it, &server));
    OK(snisnet_server_address(server, &address));

    FENCED(snisnet_client_config, joining);
    OK(snisnet_client_config_init(&joining.it, sizeof joining.it));
    joining.it.host = address.host;
    joining.it.port = address.port;
    joining.it.ship_name = "Elder";
    joining.it.join_timeout_ms = joining.it.silence_timeout_ms = 0;
    snisnet_client *client;
    OK(snisnet_client_new(&joining.it, &client));

    FENCED(snisnet_server_event, hosted);
    FENCED(snisnet_client_event, event);
    uint32_t crew = SNISNET_NO_ID;
    snisnet_ship ship;
    for (int heard = 0; !heard || snisnet_client_own_ship(client, &ship) != SNISNET_OK;) {
        OK(snisnet_server_service(server, 1));
        OK(snisnet_client_service(client, 1));
        while (snisnet_server_next_event(server, &hosted.it) == SNISNET_OK)
            if (hosted.it.kind == SNISNET_SERVER_CLIENT_JOINED && !strcmp(hosted.it.ship_name, "Elder"))
                crew = hosted.it.ship_id;
        while (snisnet_client_next_event(client, &event.it) == SNISNET_OK) {
            CHECK(event.it.kind != SNISNET_CLIENT_ENDED);
            if (event.it.kind == SNISNET_CLIENT_JOINED) {
                OK(snisnet_client_say(client, "still here"));
            }
            if (event.it.message && event.it.message->opcode == SNISNET_OP_COMMS_TRANSMISSION)
                heard |= strcmp(event.it.message->body.comms.text, "Elder: still here") == 0;
        }
    }

    FENCED(snisnet_object, object);
    FENCED(snisnet_server_stats, stats);
    OK(snisnet_client_get_object(client, crew, &object.it));
    OK(snisnet_server_get_stats(server, SNISNET_ALL_CLIENTS, &stats.it));
    CHECK(ship.id == crew && object.it.kind == SNISNET_KIND_SHIP && object.it.x == ship.x);
    CHECK(stats.it.clients == 1 && stats.it.bytes_sent > 0);
    INTACT(hosting); INTACT(joining); INTACT(hosted); INTACT(event); INTACT(object); INTACT(stats);
    snisnet_client_free(client);
    snisnet_server_free(server);
}

static void read_defaults(void)
{
    FENCED(snisnet_discovery_config, discovery);
    FENCED(snisnet_lobby_config, lobby);
    OK(snisnet_discovery_config_init(&discovery.it, sizeof discovery.it));
    OK(snisnet_lobby_config_init(&lobby.it, sizeof lobby.it));
    CHECK(discovery.it.port == 15367 && lobby.it.port == SNISNET_LOBBY_PORT);
    INTACT(discovery); INTACT(lobby);
}

static void marshal(void)
{
    struct packed_buffer *packed = packed_buffer_new("hw", SNISNET_OP_DELETE_OBJECT, 7);
    snisnet_message message;
    size_t used;
    CHECK(packed);
    OK(snisnet_message_decode(packed->buffer, (size_t)packed->buffer_cursor, &message, &used));
    CHECK(used == 6 && message.opcode == SNISNET_OP_DELETE_OBJECT && message.body.target.id == 7);
    packed_buffer_free(packed);
}

int main(void)
{
    play();
    read_defaults();
    marshal();
    return 0;
}
