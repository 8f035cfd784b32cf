/* A SNIS001 server whose simulation is written by the application. */

#include "game.h"
#include "system.h"

#include <stddef.h>

static const snisnet_status INVALID = SNISNET_ERR_INVALID_ARGUMENT;

static snisnet_server *server;
static snisnet_client *clients[3];

static void service_clients(void)
{
    for (int i = 0; i < 3; i++)
        if (clients[i])
            OK(snisnet_client_service(clients[i], 0));
}

/* Runs everything until the server's next event of this kind. It waits as a frame loop would. */
static snisnet_server_event await(uint32_t kind)
{
    snisnet_server_event event = { .struct_size = sizeof event };
    UNTIL(event.kind == kind) {
        if (snisnet_server_next_event(server, &event) == SNISNET_OK)
            continue;
        service_clients();
        await_descriptor(snisnet_server_fd(server), snisnet_server_timeout_ms(server));
        OK(snisnet_server_service(server, 0));
    }
    return event;
}

static const char *next_line(snisnet_client *client)
{
    const snisnet_message *heard;
    UNTIL((heard = take_message(client, SNISNET_OP_COMMS_TRANSMISSION))) await(SNISNET_SERVER_TICK);
    return heard->body.comms.text;
}

static const snisnet_message *line(const char *text)
{
    static snisnet_message message;
    OK(snisnet_message_set_comms(&message, text));
    return &message;
}

static void hosts_a_game(void)
{
    clients[0] = connect_to(server, "Kite", SNISNET_ROLE_SCIENCE);
    snisnet_server_event formed = await(SNISNET_SERVER_CREW_FORMED);
    CHECK(strcmp(formed.ship_name, "Kite") == 0 && formed.robot_id != SNISNET_NO_ID);
    snisnet_message message = { .opcode = SNISNET_OP_UPDATE_SHIP };
    message.body.ship = (snisnet_ship){ .id = formed.ship_id, .alive = 1, .phaser_wavelength = 9 };
    OK(snisnet_server_set_object(server, &message));
    snisnet_server_event science = await(SNISNET_SERVER_CLIENT_JOINED);
    CHECK(science.roles == SNISNET_ROLE_SCIENCE && strcmp(science.address.host, "127.0.0.1") == 0);

    clients[1] = connect_to(server, "Hawk", SNISNET_ROLE_ALL);
    snisnet_server_event stranger = await(SNISNET_SERVER_CLIENT_JOINED);

    uint32_t shared, secret;
    message = (snisnet_message){ .opcode = SNISNET_OP_UPDATE_PLANET, .body.place.x = 2e6 };
    OK(snisnet_server_add_object(server, &message, SNISNET_EVERY_CREW, &shared));
    OK(snisnet_server_add_object(server, &message, formed.ship_id, &secret));
    OK(snisnet_server_send_crew(server, formed.ship_id, SNISNET_ROLE_WEAPONS, line("to nobody")));
    OK(snisnet_server_send_crew(server, formed.ship_id, SNISNET_ROLE_ALL, line("to the crew")));
    OK(snisnet_server_send_client(server, stranger.client, line("to one")));
    OK(snisnet_server_send_all(server, line("to all")));
    OK(snisnet_server_send_crew(server, SNISNET_EVERY_CREW, SNISNET_ROLE_MAIN, line("to main")));
    FAILS(snisnet_server_send_crew(server, formed.ship_id, 0, line("lost")), INVALID, "roles is 0");
    CHECK(strcmp(next_line(clients[0]), "to the crew") == 0);
    CHECK(strcmp(next_line(clients[0]), "to all") == 0);
    CHECK(strcmp(next_line(clients[1]), "to one") == 0);
    CHECK(strcmp(next_line(clients[1]), "to all") == 0);
    CHECK(strcmp(next_line(clients[1]), "to main") == 0);

    snisnet_ship ship;
    snisnet_object object = { .struct_size = sizeof object };
    UNTIL(snisnet_client_get_object(clients[0], secret, &object) == SNISNET_OK)
        await(SNISNET_SERVER_TICK);
    OK(snisnet_client_own_ship(clients[0], &ship));
    CHECK(ship.phaser_wavelength == 9 && object.x == 2e6);
    OK(snisnet_client_get_object(clients[1], shared, &object));
    CHECK(snisnet_client_get_object(clients[1], secret, &object) == SNISNET_ERR_NOT_FOUND);
    OK(snisnet_server_delete_object(server, shared));
    UNTIL(snisnet_client_get_object(clients[1], shared, &object) != SNISNET_OK)
        await(SNISNET_SERVER_TICK);

    message = (snisnet_message){ .opcode = SNISNET_OP_REQUEST_THROTTLE };
    message.body.setting = (snisnet_setting){ formed.ship_id, 66 };
    OK(snisnet_client_send(clients[1], &message));
    OK(snisnet_client_request(clients[1], SNISNET_OP_REQUEST_THROTTLE, 77));
    snisnet_server_event request = await(SNISNET_SERVER_REQUEST);
    CHECK(request.client == stranger.client && request.message->body.setting.value == 77);
    CHECK(strcmp(request.ship_name, "Hawk") == 0);
    snisnet_server_stats stats = { .struct_size = sizeof stats };
    OK(snisnet_server_get_stats(server, stranger.client, &stats));
    CHECK(stats.bytes_received == 53 + 14 && stats.requests_ignored == 1 && stats.bytes_sent > 0);
    OK(snisnet_server_get_stats(server, SNISNET_ALL_CLIENTS, &stats));
    CHECK(stats.clients == 2 && stats.crews == 2 && stats.objects == 1);

    OK(snisnet_server_kick(server, stranger.client, "cheating"));
    snisnet_server_event left = await(SNISNET_SERVER_CLIENT_LEFT);
    CHECK(left.status == SNISNET_ERR_REJECTED && strcmp(left.reason, "kicked: cheating") == 0);
    CHECK(await(SNISNET_SERVER_CREW_GONE).ship_id == stranger.ship_id);
    FAILS(snisnet_server_kick(server, stranger.client, NULL), SNISNET_ERR_NOT_FOUND, "no client");

    FAILS(snisnet_server_delete_object(server, formed.ship_id), INVALID, "set alive to 0");
    FAILS(snisnet_server_set_object(server, NULL), INVALID, "message is NULL");
    FAILS(snisnet_server_add_object(server, &message, 0, NULL), INVALID, "not an object's update");
    FAILS(snisnet_server_send_all(server, &message), INVALID, "only a client sends it");
}

static void refuses_a_client(void)
{
    clients[2] = connect_to(server, "Crow", SNISNET_ROLE_ALL);
    OK(snisnet_server_kick(server, await(SNISNET_SERVER_CLIENT_JOINED).client, NULL));
    UNTIL(snisnet_client_status(clients[2]) != SNISNET_AGAIN) await(SNISNET_SERVER_TICK);
    CHECK(snisnet_client_status(clients[2]) == SNISNET_ERR_REJECTED);
}

static void bad_settings_are_named(void)
{
    snisnet_address address;
    OK(snisnet_server_address(server, &address));
    snisnet_server *other = NULL;
    const snisnet_server_config usual = quiet_server(SNISNET_SIMULATION_OWN);
    snisnet_server_config config = usual;
    config.port = address.port;
    FAILS(snisnet_server_new(&config, &other), SNISNET_ERR_ADDRESS_IN_USE, "127.0.0.1:");
    config = usual, config.name = "thirty-three bytes is one too far";
    FAILS(snisnet_server_new(&config, &other), INVALID, "the limit is 32");
    config = usual, config.bind_address = "here";
    FAILS(snisnet_server_new(&config, &other), INVALID, "not an address");
    config = usual, config.simulation = 2;
    FAILS(snisnet_server_new(&config, &other), INVALID, "simulation is 2");
    config = usual, config.max_clients = 0;
    FAILS(snisnet_server_new(&config, &other), INVALID, "max_clients");
    CHECK(other == NULL);
}

static void structs_may_be_older_or_newer(void)
{
    struct {
        snisnet_server_config known;
        uint64_t newer;
    } config;
    memset(&config, 0xAA, sizeof config);
    OK(snisnet_server_config_init(&config.known, offsetof(snisnet_server_config, max_clients)));
    CHECK(config.known.max_handshakes == 256 && config.known.max_clients == 0xAAAAAAAA);
    config.known.bind_address = "127.0.0.1";
    config.known.advertise = config.known.use_lobby = 0;
    snisnet_server *other;
    OK(snisnet_server_new(&config.known, &other));
    snisnet_server_stats stats = { .struct_size = offsetof(snisnet_server_stats, bytes_sent) };
    stats.bytes_sent = 7;
    OK(snisnet_server_get_stats(other, SNISNET_ALL_CLIENTS, &stats));
    CHECK(stats.objects == 85 && stats.bytes_sent == 7);
    snisnet_server_free(other);

    OK(snisnet_server_config_init(&config.known, sizeof config));
    CHECK(config.newer == 0);
    config.newer = 1;
    FAILS(snisnet_server_new(&config.known, &other), INVALID, "does not have");
}

int main(void)
{
    snisnet_server_config config = quiet_server(SNISNET_SIMULATION_OWN);
    config.crew_linger_ms = 0;
    OK(snisnet_server_new(&config, &server));
    hosts_a_game();
    refuses_a_client();
    bad_settings_are_named();
    structs_may_be_older_or_newer();
    for (int i = 0; i < 3; i++)
        snisnet_client_free(clients[i]);
    snisnet_server_free(server);
    return 0;
}
