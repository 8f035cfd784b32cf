/* Every pointer in an event lasts until the next `_next_event`, whatever other calls come between.
 *
 * Only clients and servers have events with pointers. For each event of a short game, this copies
 * what the pointers show, keeps the game busy without taking that handle's events, and compares.
 * A sanitizer or Valgrind also sees a read of memory that was freed. */

#include <stddef.h>

#include "game.h"

enum { MAX_PIECES = 8, LARGE = 100000 };

static snisnet_server *server;
static snisnet_client *client;
static uint32_t protocol, object_id;
static uint64_t client_id;
static unsigned char noise[LARGE];
/* A bit for each kind of event that was checked. */
static uint32_t client_kinds, server_kinds;

static struct piece {
    const void *pointer;
    void *copy;
    size_t size;
} pieces[MAX_PIECES];
static int piece_count;

static void remember(const void *pointer, size_t size)
{
    if (pointer && size)
        pieces[piece_count++] = (struct piece){pointer, memcpy(malloc(size), pointer, size), size};
}

static void remember_text(const char *text) { remember(text, strlen(text) + 1); }

/* Calls may fail here, as they do before a join or after a kick. */
static void send_both_ways(size_t size)
{
    memset(noise, noise[0] + 1, size);
    if (protocol != SNISNET_PROTOCOL_OWN) {
        char line[32];
        snprintf(line, sizeof line, "say line %d", noise[0]);
        snisnet_client_command(client, line);
        return;
    }
    snisnet_own_client_send(client, 1, noise, size);
    snisnet_own_server_send_all(server, 2, noise, size);
    snisnet_own_server_set_object(server, object_id, noise, size);
}

static void service_both(void)
{
    OK(snisnet_server_service(server, 1));
    snisnet_client_service(client, 0);
}

/* Only the first event of each kind makes new traffic, so that the game comes to an end. */
static void check_pieces(uint32_t *kinds, uint32_t kind)
{
    for (int round = 0; round < 6 && !(*kinds & 1u << kind); round++) {
        send_both_ways(round % 2 ? LARGE : 5);
        service_both();
    }
    *kinds |= 1u << kind;
    snisnet_server_service(server, 0);
    snisnet_client_service(client, 0);
    while (piece_count) {
        struct piece piece = pieces[--piece_count];
        CHECK(!memcmp(piece.pointer, piece.copy, piece.size));
        free(piece.copy);
    }
}

static void take_events(void)
{
    snisnet_server_event served = {.struct_size = sizeof served};
    if (snisnet_server_next_event(server, &served) == SNISNET_OK) {
        if (served.kind == SNISNET_SERVER_CLIENT_JOINED)
            client_id = served.client;
        remember(served.message, sizeof *served.message);
        remember(served.message_068, sizeof *served.message_068);
        remember(served.data, served.size);
        remember_text(served.reason);
        check_pieces(&server_kinds, served.kind);
    }
    snisnet_client_event heard = {.struct_size = sizeof heard};
    if (snisnet_client_next_event(client, &heard) != SNISNET_OK) {
        service_both();
        return;
    }
    remember(heard.message, sizeof *heard.message);
    remember(heard.message_068, sizeof *heard.message_068);
    remember(heard.data, heard.size);
    remember_text(heard.reason);
    remember_text(heard.text);
    /* A happening with a text counts as a kind of its own. */
    check_pieces(&client_kinds, *heard.text ? 0 : heard.kind);
}

#define HAS(kinds, kind) ((kinds) >> (kind) & 1)

static void play(snisnet_server_config hosting, snisnet_client_config joining)
{
    snisnet_address address;
    protocol = hosting.protocol;
    client_kinds = server_kinds = 0;
    OK(snisnet_server_new(&hosting, &server));
    OK(snisnet_server_address(server, &address));
    joining.host = address.host;
    joining.port = address.port;
    OK(snisnet_client_new(&joining, &client));
    UNTIL(HAS(client_kinds, SNISNET_CLIENT_JOINED)) take_events();
    send_both_ways(5);
    UNTIL(HAS(server_kinds, SNISNET_SERVER_REQUEST) && HAS(client_kinds, SNISNET_CLIENT_MESSAGE))
        take_events();

    if (protocol == SNISNET_PROTOCOL_OWN) {
        OK(snisnet_own_server_add_object(server, 7, "ore", 3, SNISNET_EVERY_CREW, &object_id));
        UNTIL(HAS(client_kinds, SNISNET_CLIENT_OBJECT_APPEARED)) take_events();
        UNTIL(HAS(client_kinds, SNISNET_CLIENT_OBJECT_CHANGED)) take_events();
        OK(snisnet_server_delete_object(server, object_id));
        UNTIL(HAS(client_kinds, SNISNET_CLIENT_OBJECT_GONE)) take_events();
    } else {
        UNTIL(HAS(client_kinds, 0)) take_events();
    }

    OK(snisnet_server_kick(server, client_id, "Goodbye"));
    UNTIL(HAS(server_kinds, SNISNET_SERVER_CLIENT_LEFT) && HAS(client_kinds, SNISNET_CLIENT_ENDED))
        take_events();
    snisnet_client_free(client);
    snisnet_server_free(server);
}

static void play_bridge_game(uint32_t generation)
{
    snisnet_server_config hosting = quiet_server(SNISNET_SIMULATION_OWN);
    snisnet_client_config joining = client_of(NULL, 0, "Kite");
    hosting.protocol = joining.protocol = generation;
    play(hosting, joining);
}

static void play_engine_game(void)
{
    snisnet_server_config hosting;
    snisnet_client_config joining;
    OK(snisnet_own_server_config_init(&hosting, sizeof hosting, "pointers", "1"));
    OK(snisnet_own_client_config_init(&joining, sizeof joining, "pointers", "1"));
    hosting.bind_address = "127.0.0.1";
    hosting.advertise = 0;
    joining.ship_name = "Kite";
    joining.join_timeout_ms = joining.silence_timeout_ms = 0;
    play(hosting, joining);
}

int main(void)
{
    play_bridge_game(SNISNET_PROTOCOL_SNIS001);
    play_bridge_game(SNISNET_PROTOCOL_SNIS068);
    play_engine_game();
    return 0;
}
