/* The SNIS068 client, against captures of what the real server sent. */

#include "game.h"
#include "playback.h"

#include <math.h>

static struct playback server;

static snisnet_client *join(const char *capture, uint32_t protocol, uint32_t mode)
{
    start_playback(&server, capture);
    snisnet_client_config config = client_of("127.0.0.1", server.port, "NCC-1701");
    config.protocol = protocol;
    config.join = mode;
    snisnet_client *client;
    OK(snisnet_client_new(&config, &client));
    return client;
}

/* Counts events by kind, until `count` events of the given kind have come. */
static void await(snisnet_client *client, unsigned seen[16], uint32_t kind, unsigned count)
{
    UNTIL (seen[kind] == count) {
        OK(snisnet_client_service(client, 100));
        snisnet_client_event event = { .struct_size = sizeof event };
        while (snisnet_client_next_event(client, &event) == SNISNET_OK) {
            CHECK(event.kind < 16 && !event.message);
            CHECK((event.kind == SNISNET_CLIENT_MESSAGE) == (event.message_068 != NULL));
            seen[event.kind]++;
        }
    }
}

static void reads_the_world(snisnet_client *client)
{
    snisnet_client_info info = { .struct_size = sizeof info };
    OK(snisnet_client_get_info(client, &info));
    CHECK(info.protocol == SNISNET_PROTOCOL_SNIS068 && info.address.port == server.port);
    CHECK(info.time > 1 && !info.accepted && info.world_complete);

    snisnet_ship_state ship = { .struct_size = sizeof ship };
    snisnet_068_message power, scan, system;
    OK(snisnet_client_get_ship(client, &ship));
    OK(snisnet_068_client_get_message(client, ship.id, SNISNET_068_UPDATE_POWER_DATA, &power));
    OK(snisnet_068_client_get_message(client, ship.id, SNISNET_068_SHIP_SDATA, &scan));
    CHECK(ship.id == info.ship_id && ship.alive && ship.fuel > 0.9 && ship.fuel <= 1);
    CHECK(ship.life_support.power > 0 && ship.warp.power == 0 && ship.shield_lever == 255);
    CHECK(ship.life_support.power == power.body.power.life_support.allocation);
    CHECK(ship.name[0] && strcmp(ship.name, scan.body.scan.name) == 0);
    CHECK(ship.selected_object == SNISNET_NO_ID && ship.waypoint_count == 0);

    OK(snisnet_068_client_get_state(client, SNISNET_068_SET_SOLARSYSTEM, 0, &system));
    CHECK(strcmp(system.body.solar_system.name, "default") == 0);
    CHECK(snisnet_068_client_get_state(client, SNISNET_068_SET_SOLARSYSTEM, 1, &system) == SNISNET_AGAIN);
    FAILS(snisnet_068_client_get_state(client, SNISNET_068_PLAY_SOUND, 0, &system),
          SNISNET_ERR_INVALID_ARGUMENT, "not a state");

    unsigned moving = 0;
    snisnet_object now = { .struct_size = sizeof now }, then = now;
    for (uint64_t cursor = 0;
         snisnet_client_next_object(client, SNISNET_KIND_ASTEROID, &cursor, &now) == SNISNET_OK;) {
        OK(snisnet_client_get_object_at(client, now.id, now.timestamp - 0.5, &then));
        CHECK(fabs(then.z - (now.z - now.vz / 2)) < 1e-6);
        moving += now.vz != 0;
    }
    CHECK(moving > 50);

    snisnet_client_stats stats = { .struct_size = sizeof stats };
    OK(snisnet_client_get_stats(client, &stats));
    CHECK(stats.round_trip_us > 0 && stats.objects > 600);
}

static void refuses_the_other_generations_calls(snisnet_client *client)
{
    snisnet_ship ship;
    snisnet_message message = { .opcode = SNISNET_OP_REQUEST_LASER };
    const snisnet_status wrong = SNISNET_ERR_INVALID_ARGUMENT;
    FAILS(snisnet_client_own_ship(client, &ship), wrong, "snisnet_client_get_ship");
    FAILS(snisnet_client_get_message(client, 0, 0, &message), wrong, "the handle speaks SNIS068");
    FAILS(snisnet_client_send(client, &message), wrong, "a message of SNIS001, and this is SNIS068");
    FAILS(snisnet_client_request(client, SNISNET_OP_REQUEST_YAW, SNISNET_LEFT), wrong, "SNIS068");
}

static void acts(snisnet_client *client)
{
    OK(snisnet_client_request(client, SNISNET_068_SET_THROTTLE, 200));
    OK(snisnet_client_say(client, "/hail SB-03"));
    OK(snisnet_068_client_send_text(client, SNISNET_068_COMPUTER_REQUEST, "raise shields"));
    OK(snisnet_068_client_aim(client, 0.5, 0.25));
    OK(snisnet_068_client_select_object(client, 21));
    OK(snisnet_068_client_select_waypoint(client, 2));
    OK(snisnet_068_client_add_waypoint(client, 1, 2, 3));
    OK(snisnet_068_client_send_voice(client, SNISNET_068_VOICE_DESTINATION_ALL, "opus", 4));
    snisnet_068_message reverse = { .type = SNISNET_068_REQUEST_REVERSE };
    reverse.body.reverse.reverse = 1;
    OK(snisnet_068_client_send(client, &reverse));

    const snisnet_status wrong = SNISNET_ERR_INVALID_ARGUMENT;
    FAILS(snisnet_068_client_aim(client, 0, 2), wrong, "right angle");
    FAILS(snisnet_068_client_aim(client, 0, -0.25), wrong, "cannot point 14 degrees down");
    FAILS(snisnet_068_client_select_waypoint(client, 10), wrong, "the limit is 9");
    FAILS(snisnet_068_client_send_voice(client, 0, NULL, 0), wrong, "not 1 to 4000");
    FAILS(snisnet_068_client_send_text(client, SNISNET_068_COMPUTER_REQUEST, ""), wrong, "is 0");
}

/* Describes the requests that the server received, one on each line. */
static void describe_requests(char *lines, size_t size)
{
    snisnet_decoder *decoder;
    snisnet_068_message message;
    OK(snisnet_068_decoder_new(SNISNET_FROM_CLIENT, &decoder));
    OK(snisnet_decoder_feed(decoder, server.heard, server.heard_length));
    for (*lines = 0; snisnet_068_decoder_next(decoder, &message) == SNISNET_OK;) {
        if (message.type == SNISNET_068_LATENCY_CHECK)
            continue;
        size_t used = strlen(lines);
        OK(snisnet_068_message_describe(&message, lines + used, size - used - 1, NULL));
        strcat(lines, "\n");
    }
    OK(snisnet_decoder_finish(decoder));
    snisnet_decoder_free(decoder);
}

static void plays(void)
{
    unsigned seen[16] = { 0 };
    snisnet_client *client = join("snis068/full.s2c.bin", SNISNET_PROTOCOL_ANY, SNISNET_JOIN_OR_CREATE);
    await(client, seen, SNISNET_CLIENT_MESSAGE, 5681);
    CHECK(seen[SNISNET_CLIENT_JOINED] == 1 && seen[SNISNET_CLIENT_WORLD_COMPLETE] == 1);
    CHECK(seen[SNISNET_CLIENT_END_OF_PASS] == 32);
    reads_the_world(client);
    refuses_the_other_generations_calls(client);
    acts(client);
    snisnet_ship_state ship = { .struct_size = sizeof ship };
    OK(snisnet_client_get_ship(client, &ship));
    snisnet_client_free(client);
    end_playback(&server);

    char lines[2048], expected[1024];
    describe_requests(lines, sizeof lines);
    snprintf(expected, sizeof expected,
             "SET_THROTTLE ship_id=%u value=200\n"
             "COMMS_SAY length=11 id=0 text=\"/hail SB-03\"\n"
             "COMPUTER_REQUEST length=13 text=\"raise shields\"\n"
             "REQUEST_WEAPONS_YAW_PITCH yaw=0.500 pitch=0.250\n"
             "SCI_SELECT_TARGET selection_type=1 target=21\n"
             "SCI_SELECT_TARGET selection_type=2 target=2\n"
             "WAYPOINT_ADD x=0.999 y=1.999 z=3.000\n"
             "OPUS_AUDIO_DATA audio_chain=0 destination=1 radio_channel=0 length=4 data=(4 bytes)\n"
             "REQUEST_REVERSE ship_id=%u reverse=1\n",
             (unsigned)ship.id, (unsigned)ship.id);
    CHECK(strstr(lines, expected) || !fputs(lines, stderr));
}

static void is_refused_late(void)
{
    unsigned seen[16] = { 0 };
    snisnet_client *client =
        join("snis068/refused-wrongpw.s2c.bin", SNISNET_PROTOCOL_SNIS068, SNISNET_ONLY_JOIN);
    await(client, seen, SNISNET_CLIENT_ENDED, 1);
    CHECK(seen[SNISNET_CLIENT_JOINED] == 1 && !seen[SNISNET_CLIENT_ACCEPTED]);
    FAILS(snisnet_client_status(client), SNISNET_ERR_NO_SUCH_SHIP, "no ship \"NCC-1701\"");
    snisnet_client_free(client);
    end_playback(&server);
}

static void reads_a_ship_of_2013_alike(void)
{
    snisnet_server_config hosting = quiet_server(SNISNET_SIMULATION_BUILT_IN);
    snisnet_server *host;
    OK(snisnet_server_new(&hosting, &host));
    snisnet_client *client = connect_to(host, "Kite", SNISNET_ROLE_ALL);
    snisnet_ship_state ship = { .struct_size = sizeof ship };
    UNTIL (snisnet_client_get_ship(client, &ship) == SNISNET_OK && ship.sensors.power == 77) {
        snisnet_server_event event = { .struct_size = sizeof event };
        OK(snisnet_server_service(host, 5));
        while (snisnet_server_next_event(host, &event) == SNISNET_OK) {}
        OK(snisnet_client_service(client, 0));
        snisnet_client_request(client, SNISNET_OP_REQUEST_SENSORS_PWR, 77);
    }
    CHECK(strcmp(ship.name, "Kite") == 0 && ship.torpedoes == 1000 && ship.fuel > 0.9);

    snisnet_object object = { .struct_size = sizeof object };
    const snisnet_status wrong = SNISNET_ERR_INVALID_ARGUMENT;
    FAILS(snisnet_068_client_aim(client, 0, 0), wrong, "for SNIS068, and the handle speaks SNIS001");
    FAILS(snisnet_client_request(client, SNISNET_068_SET_THROTTLE, 0), wrong, "not one of SNIS001");
    FAILS(snisnet_client_get_object_at(client, ship.id, 1, &object), wrong, "no timestamps");
    snisnet_client_free(client);
    snisnet_server_free(host);
}

static void lists_a_game(void)
{
    snisnet_server_config hosting = quiet_server(SNISNET_SIMULATION_BUILT_IN);
    hosting.name = "Party";
    snisnet_lobby *lobby;
    hosting.use_lobby = 1;
    hosting.lobby_port = start_lobby(&lobby);
    snisnet_server *host;
    OK(snisnet_server_new(&hosting, &host));
    snisnet_address address;
    OK(snisnet_server_address(host, &address));

    snisnet_client_config config = client_of(NULL, 0, NULL);
    config.loopback_only = 1;
    config.lobby_host = "127.0.0.1";
    config.lobby_port = hosting.lobby_port;
    config.sslp_port = hosting.lobby_port; /* any port on which no game of this machine answers */
    snisnet_finder *finder;
    OK(snisnet_finder_new(&config, &finder));
    OK(snisnet_finder_set_log(finder, NULL, NULL));
    CHECK(snisnet_finder_status(finder) == SNISNET_AGAIN && snisnet_finder_timeout_ms(finder) >= 0);
#ifndef _WIN32
    CHECK(snisnet_finder_fd(finder) >= 0);
#endif

    snisnet_found_game game = { .struct_size = sizeof game };
    UNTIL (snisnet_finder_status(finder) == SNISNET_OK &&
           snisnet_finder_get_game(finder, 0, &game) == SNISNET_OK) {
        snisnet_server_event event = { .struct_size = sizeof event };
        OK(snisnet_server_service(host, 5));
        while (snisnet_server_next_event(host, &event) == SNISNET_OK) {}
        OK(snisnet_lobby_service(lobby, 0));
        OK(snisnet_finder_wake(finder));
        OK(snisnet_finder_service(finder, -1));
    }
    CHECK(strcmp(game.name, "Party") == 0 && strcmp(game.protocol, "SNIS001") == 0);
    CHECK(game.address.port == address.port && !game.is_replay);
    CHECK(snisnet_finder_get_game(finder, 1, &game) == SNISNET_AGAIN);
    snisnet_finder_free(finder);
    snisnet_server_free(host);
    snisnet_lobby_free(lobby);
}

static void refuses_settings_that_do_not_fit(void)
{
    snisnet_client *client;
    const snisnet_status wrong = SNISNET_ERR_INVALID_ARGUMENT;
    snisnet_client_config config = client_of("127.0.0.1", 1, "NCC-1701");
    FAILS(snisnet_client_new(&config, &client), wrong, "letters and digits in SNIS001");
    config.ship_name = "Kite";
    config.join = SNISNET_ONLY_JOIN;
    FAILS(snisnet_client_new(&config, &client), wrong, "SNIS001 client cannot only join");
    config.protocol = 68;
    FAILS(snisnet_client_new(&config, &client), wrong, "protocol is 68");
    config.protocol = SNISNET_PROTOCOL_SNIS068;
    config.server_name = "Party";
    FAILS(snisnet_client_new(&config, &client), wrong, "only one of");
}

int main(void)
{
    plays();
    is_refused_late();
    reads_a_ship_of_2013_alike();
    lists_a_game();
    refuses_settings_that_do_not_fit();
    return 0;
}
