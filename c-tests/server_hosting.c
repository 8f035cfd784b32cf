/* Listing clients, saving and restoring crews, pausing, and delivering messages that are sent just
 * before a disconnection. */

#include "game.h"

static const snisnet_status INVALID = SNISNET_ERR_INVALID_ARGUMENT;

static snisnet_server *server;
static snisnet_client *client;

static snisnet_server_event await(uint32_t kind)
{
    snisnet_server_event event = { .struct_size = sizeof event };
    UNTIL(event.kind == kind) {
        if (snisnet_server_next_event(server, &event) == SNISNET_OK)
            continue;
        if (client)
            snisnet_client_service(client, 0);
        OK(snisnet_server_service(server, 1));
    }
    return event;
}

static void start(snisnet_server_config config)
{
    snisnet_client_free(client);
    client = NULL;
    snisnet_server_free(server);
    OK(snisnet_server_new(&config, &server));
}

static snisnet_server_event join(void)
{
    client = connect_to(server, "Kite", SNISNET_ROLE_COMMS);
    snisnet_server_event joined = await(SNISNET_SERVER_CLIENT_JOINED);
    UNTIL(snisnet_client_status(client) == SNISNET_OK) {
        OK(snisnet_server_service(server, 1));
        OK(snisnet_client_service(client, 0));
    }
    return joined;
}

static void a_ship_outlasts_its_server(void)
{
    start(quiet_server(SNISNET_SIMULATION_OWN));
    snisnet_server_event joined = join();
    snisnet_message saved = { .opcode = SNISNET_OP_UPDATE_SHIP };
    saved.body.ship = (snisnet_ship){ .id = joined.ship_id, .alive = 1, .torpedoes = 7 };
    OK(snisnet_server_set_object(server, &saved));
    memset(&saved, 0, sizeof saved);

    uint64_t cursor = 0;
    snisnet_server_client listed = { .struct_size = sizeof listed };
    OK(snisnet_server_next_client(server, &cursor, &listed));
    CHECK(listed.client == joined.client && listed.roles == SNISNET_ROLE_COMMS);
    CHECK(listed.ship_id == joined.ship_id && listed.address.port == joined.address.port);
    CHECK(snisnet_server_next_client(server, &cursor, &listed) == SNISNET_AGAIN);
    snisnet_server_crew crew = { .struct_size = sizeof crew };
    cursor = 0;
    OK(snisnet_server_next_crew(server, &cursor, &crew));
    CHECK(snisnet_server_next_crew(server, &cursor, &crew) == SNISNET_AGAIN);
    CHECK(crew.clients == 1 && !crew.is_kept && strcmp(crew.key, joined.crew_key) == 0);
    snisnet_server_object object = { .struct_size = sizeof object };
    uint32_t kinds = 0;
    for (cursor = 0; snisnet_server_next_object(server, &cursor, &object) == SNISNET_OK;)
        kinds += object.kind;
    CHECK(kinds == SNISNET_KIND_SHIP + SNISNET_KIND_DECK_OBJECT && object.crew == crew.ship_id);
    OK(snisnet_server_get_message(server, crew.ship_id, 0, &saved));

    start(quiet_server(SNISNET_SIMULATION_OWN));
    char key[SNISNET_CREW_KEY_SIZE];
    OK(snisnet_server_crew_key(server, "Kite", "other", key));
    OK(snisnet_server_add_crew(server, "Kite", key, NULL));
    OK(snisnet_server_add_crew(server, crew.name, crew.key, &saved.body.ship.id));
    OK(snisnet_server_set_object(server, &saved));
    CHECK(strcmp(await(SNISNET_SERVER_CREW_FORMED).crew_key, key) == 0);
    uint32_t ship_id = join().ship_id;
    snisnet_ship ship;
    UNTIL(snisnet_client_own_ship(client, &ship) == SNISNET_OK) await(SNISNET_SERVER_TICK);
    CHECK(ship_id == saved.body.ship.id && ship.torpedoes == 7);

    OK(snisnet_server_get_crew(server, ship_id, &crew));
    CHECK(crew.is_kept);
    OK(snisnet_server_keep_crew(server, ship_id, 0));
    OK(snisnet_server_get_crew(server, ship_id, &crew));
    CHECK(!crew.is_kept);
    OK(snisnet_server_remove_crew(server, ship_id, NULL));
    CHECK(strcmp(await(SNISNET_SERVER_CREW_GONE).crew_key, crew.key) == 0);

    FAILS(snisnet_server_keep_crew(server, ship_id, 1), SNISNET_ERR_NOT_FOUND, "no crew has");
    FAILS(snisnet_server_add_crew(server, "Kite", "hunter2", NULL), INVALID, "40 hexadecimal");
    FAILS(snisnet_server_add_crew(server, "Kite", NULL, NULL), INVALID, "key is NULL");
    FAILS(snisnet_server_crew_key(server, "Red Kite", NULL, key), INVALID, "letters and digits");
    FAILS(snisnet_server_next_crew(server, NULL, &crew), INVALID, "cursor is NULL");
}

static void a_snis068_client_joins_a_crew_that_the_application_made(void)
{
    snisnet_server_config config = quiet_server(SNISNET_SIMULATION_OWN);
    config.protocol = SNISNET_PROTOCOL_SNIS068;
    start(config);
    char key[SNISNET_CREW_KEY_SIZE];
    uint32_t ship_id;
    OK(snisnet_server_crew_key(server, "Kite", "secret", key));
    OK(snisnet_server_add_crew(server, "Kite", key, &ship_id));
    snisnet_068_message ship;
    OK(snisnet_068_server_get_message(server, ship_id, 0, &ship));
    CHECK(ship.type == SNISNET_068_UPDATE_SHIP);

    snisnet_address address;
    OK(snisnet_server_address(server, &address));
    snisnet_client_config joining = client_of(address.host, address.port, "Kite");
    joining.protocol = SNISNET_PROTOCOL_SNIS068;
    joining.password = "secret";
    OK(snisnet_client_new(&joining, &client));
    snisnet_server_event joined = await(SNISNET_SERVER_CLIENT_JOINED);
    CHECK(joined.ship_id == ship_id && strcmp(joined.crew_key, key) == 0);
}

static void a_shot_outlasts_a_pause(void)
{
    snisnet_server_config config = quiet_server(SNISNET_SIMULATION_OWN);
    config.shot_lifetime_ms = 1;
    start(config);
    snisnet_message shot = { .opcode = SNISNET_OP_UPDATE_TORPEDO };
    uint32_t id;
    OK(snisnet_server_add_object(server, &shot, SNISNET_EVERY_CREW, &id));
    OK(snisnet_server_set_paused(server, 1));
    uint64_t before = 0;
    for (int i = 0; i < 17; i++)
        before = await(SNISNET_SERVER_TICK).tick;
    nanosleep(&(struct timespec){ .tv_nsec = 350000000 }, NULL);
    snisnet_server_event late = await(SNISNET_SERVER_TICK);
    CHECK(late.missed_ticks >= 2 && late.tick == before + late.missed_ticks + 1);
    OK(snisnet_server_get_message(server, id, 0, &shot));
    OK(snisnet_server_set_paused(server, 0));
    CHECK(await(SNISNET_SERVER_OBJECT_EXPIRED).object_id == id);
}

static void unrelayed_comms_reach_the_application_of_the_built_in_game(void)
{
    snisnet_server_config config = quiet_server(SNISNET_SIMULATION_BUILT_IN);
    config.relay_comms = 0;
    start(config);
    join();
    OK(snisnet_client_request(client, SNISNET_OP_REQUEST_THROTTLE, 9));
    OK(snisnet_client_say(client, "ahoy"));
    const snisnet_message *said = await(SNISNET_SERVER_REQUEST).message;
    CHECK(said->opcode == SNISNET_OP_COMMS_TRANSMISSION && !strcmp(said->body.comms.text, "ahoy"));
}

/* If the server simply closed a socket with unread input, TCP would reset the connection and lose
 * the message. */
static void last_words_arrive(int is_kicked)
{
    start(quiet_server(SNISNET_SIMULATION_OWN));
    uint64_t id = join().client;
    for (int i = 0; i < 5000; i++)
        OK(snisnet_client_request(client, SNISNET_OP_REQUEST_YAW, SNISNET_LEFT));
    OK(snisnet_client_service(client, 0));
    snisnet_message line;
    OK(snisnet_message_set_comms(&line, "goodbye"));
    OK(snisnet_server_send_client(server, id, &line));
    if (is_kicked) {
        OK(snisnet_server_kick(server, id, NULL));
        OK(snisnet_server_service(server, 0));
    } else {
        snisnet_server_free(server);
        server = NULL;
    }
    const snisnet_message *heard;
    UNTIL((heard = take_message(client, SNISNET_OP_COMMS_TRANSMISSION)))
        OK(snisnet_client_service(client, 1));
    CHECK(strcmp(heard->body.comms.text, "goodbye") == 0);
}

int main(void)
{
    a_ship_outlasts_its_server();
    a_snis068_client_joins_a_crew_that_the_application_made();
    a_shot_outlasts_a_pause();
    unrelayed_comms_reach_the_application_of_the_built_in_game();
    last_words_arrive(1);
    last_words_arrive(0);
    snisnet_client_free(client);
    return 0;
}
