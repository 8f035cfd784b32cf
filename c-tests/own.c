/* An engine's own game through the C API: a server, its clients and a browser on loopback. */

#include <snisnet/snisnet.h>

#include "system.h"

enum { HELM = 1, CARGO = 2, MEGABYTE = 1 << 20 };

static snisnet_server *server;
static uint32_t sslp_port;

static snisnet_server_config server_settings(void)
{
    snisnet_server_config config;
    OK(snisnet_own_server_config_init(&config, sizeof config, "own-test", "1.0"));
    config.bind_address = "127.0.0.1";
    config.sslp_port = sslp_port;
    config.name = "Harbour";
    config.password = "sésame";
    config.tick_rate = 120;
    config.max_clients = 2;
    return config;
}

static snisnet_client_config client_settings(const char *crew)
{
    static snisnet_address address;
    snisnet_client_config config;
    OK(snisnet_server_address(server, &address));
    OK(snisnet_own_client_config_init(&config, sizeof config, "own-test", "1.0"));
    config.host = address.host;
    config.port = address.port;
    config.ship_name = crew;
    config.password = "pass word";
    config.server_password = "sésame";
    config.roles = HELM;
    config.join_timeout_ms = config.silence_timeout_ms = 0;
    return config;
}

static void serve(void)
{
    snisnet_server_event event = {.struct_size = sizeof event};
    OK(snisnet_server_service(server, 1));
    while (snisnet_server_next_event(server, &event) == SNISNET_OK) {}
}

static snisnet_client_event client_gets(snisnet_client *client, uint32_t kind)
{
    snisnet_client_event event = {.struct_size = sizeof event};
    UNTIL(event.kind == kind)
        if (snisnet_client_next_event(client, &event) == SNISNET_AGAIN) {
            serve();
            OK(snisnet_client_service(client, 0));
        }
    return event;
}

static snisnet_server_event server_gets(snisnet_client *from, uint32_t kind)
{
    snisnet_server_event event = {.struct_size = sizeof event};
    UNTIL(event.kind == kind)
        if (snisnet_server_next_event(server, &event) == SNISNET_AGAIN) {
            OK(snisnet_client_service(from, 0));
            OK(snisnet_server_service(server, 1));
        }
    return event;
}

static snisnet_client *join(const char *crew, snisnet_own_state *state)
{
    snisnet_client_config config = client_settings(crew);
    snisnet_client *client;
    OK(snisnet_client_new(&config, &client));
    *state = (snisnet_own_state){.struct_size = sizeof *state};
    CHECK(snisnet_own_client_get_state(client, state) == SNISNET_AGAIN);
    FAILS(snisnet_own_client_send(client, 1, "", 0), SNISNET_ERR_STATE, "wait for the join");
    snisnet_server_event joined = server_gets(client, SNISNET_SERVER_CLIENT_JOINED);
    CHECK(!strcmp(joined.crew_name, crew));
    client_gets(client, SNISNET_CLIENT_WORLD_COMPLETE);
    OK(snisnet_own_client_get_state(client, state));
    CHECK(state->client == joined.client && state->ship_id == joined.ship_id);
    CHECK(state->roles == HELM && state->tick_rate == 120);
    return client;
}

static void is_refused(snisnet_client_config config, snisnet_status status, const char *words)
{
    snisnet_client *client;
    OK(snisnet_client_new(&config, &client));
    snisnet_client_event end = client_gets(client, SNISNET_CLIENT_ENDED);
    CHECK(end.status == status && strstr(end.reason, words));
    snisnet_client_free(client);
}

static void refusals_are_told(void)
{
    snisnet_client_config config = client_settings("Kestrel");
    config.game = "other";
    is_refused(config, SNISNET_ERR_WRONG_GAME, "\"own-test\", not \"other\"");
    OK(snisnet_own_server_set_refusal(server, SNISNET_ERR_WRONG_VERSION, "Ask Ada for it"));
    FAILS(snisnet_own_server_set_refusal(server, SNISNET_ERR_PANIC, ""),
          SNISNET_ERR_INVALID_ARGUMENT, "no client is refused");
    config = client_settings("Kestrel");
    config.game_version = "0.9";
    is_refused(config, SNISNET_ERR_WRONG_VERSION, "Ask Ada for it (the server has version \"1.0\"");
    config = client_settings("Kestrel");
    config.server_password = NULL;
    is_refused(config, SNISNET_ERR_WRONG_PASSWORD, "server's password");
    config = client_settings("Kestrel");
    config.password = "guess";
    is_refused(config, SNISNET_ERR_WRONG_CREW_PASSWORD, "\"Kestrel\" has another password");
    is_refused(client_settings("Third"), SNISNET_ERR_FULL, "max_clients is 2");
}

static void objects_come_change_and_go(snisnet_client *client, uint32_t crew)
{
    snisnet_own_object object = {.struct_size = sizeof object};
    uint32_t id;
    OK(snisnet_own_server_add_object(server, 7, "ore", 3, SNISNET_EVERY_CREW, &id));
    snisnet_client_event event = client_gets(client, SNISNET_CLIENT_OBJECT_APPEARED);
    CHECK(event.object_id == id && event.number == 7 && event.size == 3);

    OK(snisnet_own_server_set_object(server, id, "never sent", 10));
    OK(snisnet_own_server_set_object(server, id, "ore and ice", 11));
    OK(snisnet_own_server_get_object(server, id, &object));
    OK(snisnet_own_server_set_object(server, id, (const char *)object.data + 8, 3));
    event = client_gets(client, SNISNET_CLIENT_OBJECT_CHANGED);
    CHECK(event.size == 3 && !memcmp(event.data, "ice", 3) && event.tick > 0);
    snisnet_client_event end = client_gets(client, SNISNET_CLIENT_END_OF_PASS);
    CHECK(end.tick == event.tick && end.tick_time_us == event.tick_time_us && end.tick_time_us > 0);
    snisnet_own_interpolation states = {.struct_size = sizeof states};
    UNTIL(states.before && !memcmp(states.before, "ice", 3)) {
        client_gets(client, SNISNET_CLIENT_END_OF_PASS);
        OK(snisnet_own_client_interpolate(client, id, &states));
    }
    CHECK(states.kind == 7 && states.after_size == 3 && states.before_time_us >= event.tick_time_us);
    FAILS(snisnet_own_client_interpolate(client, id + 1, &states), SNISNET_ERR_NOT_FOUND, "no object");
    uint64_t cursor = 0;
    OK(snisnet_own_client_next_object(client, &cursor, &object));
    CHECK(object.id == id && object.kind == 7 && !memcmp(object.data, "ice", 3));
    CHECK(snisnet_own_client_next_object(client, &cursor, &object) == SNISNET_AGAIN);

    OK(snisnet_own_server_set_visible(server, id, crew, 0));
    CHECK(client_gets(client, SNISNET_CLIENT_OBJECT_GONE).number == 7);
    FAILS(snisnet_own_client_get_object(client, id, &object), SNISNET_ERR_NOT_FOUND, "no object");
    OK(snisnet_own_server_set_visible(server, id, crew, 1));
    client_gets(client, SNISNET_CLIENT_OBJECT_APPEARED);
    OK(snisnet_server_delete_object(server, id));
    client_gets(client, SNISNET_CLIENT_OBJECT_GONE);
}

static void messages_go_both_ways(snisnet_client *client, snisnet_own_state state)
{
    unsigned char *chart = malloc(MEGABYTE + 1);
    for (size_t i = 0; i <= MEGABYTE; i++)
        chart[i] = (unsigned char)(i % 251);
    FAILS(snisnet_own_client_send(client, 1, chart, MEGABYTE + 1), SNISNET_ERR_INVALID_ARGUMENT,
          "the limit is 1048576");
    OK(snisnet_own_client_send(client, 1, chart, MEGABYTE));
    snisnet_server_event request = server_gets(client, SNISNET_SERVER_REQUEST);
    CHECK(request.number == 1 && request.size == MEGABYTE && request.client == state.client);
    CHECK(!memcmp(request.data, chart, MEGABYTE) && !request.message);

    OK(snisnet_own_server_send_client(server, state.client, 2, request.data, request.size));
    OK(snisnet_own_server_send_crew(server, state.ship_id, CARGO, 3, NULL, 0));
    OK(snisnet_own_server_send_all(server, 4, NULL, 0));
    snisnet_client_event event = client_gets(client, SNISNET_CLIENT_MESSAGE);
    CHECK(event.number == 2 && event.size == MEGABYTE && !memcmp(event.data, chart, MEGABYTE));
    CHECK(client_gets(client, SNISNET_CLIENT_MESSAGE).number == 4);
    free(chart);

    OK(snisnet_own_client_set_roles(client, CARGO));
    CHECK(server_gets(client, SNISNET_SERVER_ROLES_CHANGED).roles == CARGO);
    CHECK(client_gets(client, SNISNET_CLIENT_ROLES_CHANGED).number == CARGO);
    OK(snisnet_own_server_send_crew(server, state.ship_id, CARGO, 5, NULL, 0));
    CHECK(client_gets(client, SNISNET_CLIENT_MESSAGE).number == 5);
    OK(snisnet_own_server_set_roles(server, state.client, HELM | CARGO));
    CHECK(client_gets(client, SNISNET_CLIENT_ROLES_CHANGED).number == (HELM | CARGO));

    uint64_t first_tick = state.tick;
    OK(snisnet_own_client_get_state(client, &state));
    CHECK(state.roles == (HELM | CARGO) && state.tick > first_tick && state.round_trip_us > 0);
    CHECK(state.render_time_us > 0 && state.render_time_us < state.server_time_us);
    CHECK(state.tick_time_us > 0 && state.server_time_us >= state.tick_time_us - 1);
}

static void link_comes_to(snisnet_client *client, uint64_t id, uint32_t uses_udp)
{
    snisnet_client_stats here = {.struct_size = sizeof here, .uses_udp = !uses_udp};
    snisnet_server_stats there = {.struct_size = sizeof there};
    UNTIL(here.uses_udp == uses_udp && there.uses_udp == uses_udp) {
        client_gets(client, SNISNET_CLIENT_END_OF_PASS);
        OK(snisnet_client_get_stats(client, &here));
        OK(snisnet_server_get_stats(server, id, &there));
    }
    CHECK(here.round_trip_us > 0 && there.round_trip_us > 0);
}

static void udp_is_used_unless_it_is_blocked(snisnet_client *client, uint64_t id)
{
    snisnet_own_poor_link link = {.struct_size = sizeof link, .block_udp = 1, .loss_percent = 101};
    link_comes_to(client, id, 1);
    FAILS(snisnet_own_client_simulate(client, &link), SNISNET_ERR_INVALID_ARGUMENT, "not 0 to 100");
    link.loss_percent = 0;
    OK(snisnet_own_client_simulate(client, &link));
    link_comes_to(client, id, 0);

    OK(snisnet_own_client_send_as(client, SNISNET_UNRELIABLE, 6, "up", 2));
    CHECK(server_gets(client, SNISNET_SERVER_REQUEST).number == 6);
    OK(snisnet_own_server_send_client_as(server, id, SNISNET_UNRELIABLE, 7, "down", 4));
    CHECK(client_gets(client, SNISNET_CLIENT_MESSAGE).number == 7);
    FAILS(snisnet_own_client_send_as(client, 3, 0, NULL, 0), SNISNET_ERR_INVALID_ARGUMENT, "delivery is 3");

    link.block_udp = 0;
    OK(snisnet_own_client_simulate(client, &link));
    link_comes_to(client, id, 1);
}

static void a_transfer_is_overtaken_and_shows_its_progress(snisnet_client *client, uint64_t id)
{
    void *level = calloc(4, MEGABYTE);
    snisnet_own_transfers here = {.struct_size = sizeof here}, there = here;
    OK(snisnet_own_server_send_crew_as(server, SNISNET_EVERY_CREW, SNISNET_ROLE_ALL, SNISNET_TRANSFER, 8,
                                       level, 4 * MEGABYTE));
    OK(snisnet_own_server_send_all(server, 9, NULL, 0));
    CHECK(client_gets(client, SNISNET_CLIENT_MESSAGE).number == 9);
    OK(snisnet_own_client_get_transfers(client, &here));
    OK(snisnet_own_server_get_transfers(server, id, &there));
    CHECK(here.receiving_number == 8 && here.received_bytes > 0 && here.receiving_size == 4 * MEGABYTE);
    CHECK(there.sending_count == 1 && there.sending_number == 8 && there.sent_bytes <= here.received_bytes);
    CHECK(client_gets(client, SNISNET_CLIENT_MESSAGE).size == 4 * MEGABYTE);
    free(level);
}

/* Both ends are in this one thread, so a call that waited for the other would gain nothing. */
static void closing_loses_nothing(void)
{
    enum { MESSAGES = 600 };
    snisnet_own_state state;
    snisnet_server_config config = server_settings();
    config.advertise = 0;
    OK(snisnet_server_new(&config, &server));
    snisnet_client *leaver = join("Kestrel", &state), *stayer = join("Merlin", &state);
    for (uint32_t number = 0; number < MESSAGES; number++)
        OK(snisnet_own_client_send(leaver, number, "goodbye", 7));
    snisnet_server_event event = {.struct_size = sizeof event};
    uint32_t requests = 0;
    int has_left = 0;
    UNTIL(has_left && snisnet_client_close(leaver) == SNISNET_OK) {
        CHECK(snisnet_client_close(leaver) >= SNISNET_OK);
        OK(snisnet_server_service(server, 1));
        while (snisnet_server_next_event(server, &event) == SNISNET_OK) {
            CHECK(event.kind != SNISNET_SERVER_REQUEST || (event.number == requests++ && !has_left));
            has_left |= event.kind == SNISNET_SERVER_CLIENT_LEFT;
        }
    }
    CHECK(requests == MESSAGES);
    FAILS(snisnet_client_status(leaver), SNISNET_ERR_CLOSED, "was closed");
    snisnet_client_free(leaver);

    void *level = calloc(4, MEGABYTE);
    OK(snisnet_own_server_send_all(server, 1, level, 4 * MEGABYTE));
    free(level);
    CHECK(snisnet_server_close(server) == SNISNET_AGAIN);
    snisnet_client_event heard = {.struct_size = sizeof heard};
    uint32_t received = 0;
    UNTIL(snisnet_server_close(server) == SNISNET_OK && heard.kind == SNISNET_CLIENT_ENDED) {
        snisnet_client_service(stayer, 1);
        while (snisnet_client_next_event(stayer, &heard) == SNISNET_OK)
            received += heard.size;
    }
    CHECK(received == 4 * MEGABYTE && strstr(heard.reason, "has shut down"));
    snisnet_client_free(stayer);
    snisnet_server_free(server);
}

static snisnet_browser_server browser_gets(snisnet_browser *browser, uint32_t kind)
{
    snisnet_browser_server found = {.struct_size = sizeof found};
    UNTIL(found.kind == kind)
        if (snisnet_browser_next_event(browser, &found) == SNISNET_AGAIN) {
            if (server)
                serve();
            OK(snisnet_browser_service(browser, 1));
        }
    return found;
}

static void a_server_is_joined_by_its_name(void)
{
    snisnet_client_config config = client_settings("Kestrel");
    snisnet_client *client;
    config.host = NULL;
    config.server_name = "harbour";
    config.loopback_only = 1;
    config.sslp_port = sslp_port;
    OK(snisnet_client_new(&config, &client));
    client_gets(client, SNISNET_CLIENT_JOINED);
    snisnet_client_free(client);
}

static void a_browser_follows_the_server_to_its_end(void)
{
    snisnet_browser_config config;
    snisnet_browser *browser;
    OK(snisnet_browser_config_init(&config, sizeof config));
    FAILS(snisnet_browser_new(&config, &browser), SNISNET_ERR_INVALID_ARGUMENT, "game is NULL");
    config.game = "own-test";
    config.loopback_only = 1;
    config.sslp_port = sslp_port;
    OK(snisnet_browser_new(&config, &browser));
    OK(snisnet_browser_set_log(browser, NULL, NULL));
    OK(snisnet_browser_wake(browser));
    CHECK(snisnet_browser_fd(browser) != SNISNET_ERR_INVALID_ARGUMENT);
    CHECK(snisnet_browser_timeout_ms(browser) >= 0);

    OK(snisnet_own_server_set_value(server, "map", "Belt"));
    OK(snisnet_own_server_set_value(server, "mode", ""));
    snisnet_browser_server found = browser_gets(browser, SNISNET_BROWSER_FOUND);
    CHECK(!strcmp(found.name, "Harbour") && !strcmp(found.game_version, "1.0"));
    CHECK(found.capacity == 2 && found.needs_password && found.round_trip_us > 0);
    CHECK(found.value_count == 2 && !strcmp(snisnet_browser_value(&found, "map"), "Belt"));
    CHECK(!*snisnet_browser_value(&found, "mode") && !snisnet_browser_value(&found, ""));
    OK(snisnet_browser_add_server(browser, found.address.host, found.address.port));

    OK(snisnet_server_rename(server, "Dry dock"));
    uint64_t id = found.id;
    UNTIL(!strcmp(found.name, "Dry dock")) found = browser_gets(browser, SNISNET_BROWSER_CHANGED);
    OK(snisnet_browser_get_server(browser, 0, &found));
    CHECK(found.id == id && snisnet_browser_get_server(browser, 1, &found) == SNISNET_AGAIN);

    snisnet_server_free(server);
    server = NULL;
    CHECK(browser_gets(browser, SNISNET_BROWSER_LOST).id == id);
    snisnet_browser_free(browser);
}

static void slips_are_named(void)
{
    snisnet_server_config config = server_settings();
    config.tick_rate = 121;
    FAILS(snisnet_server_new(&config, &server), SNISNET_ERR_INVALID_ARGUMENT, "not 1 to 120");
    config = server_settings();
    config.protocol = SNISNET_PROTOCOL_SNIS001;
    FAILS(snisnet_server_new(&config, &server), SNISNET_ERR_INVALID_ARGUMENT, "PROTOCOL_OWN");
    config.game = config.password = NULL;
    config.max_objects = config.advertise = config.use_lobby = 0;
    OK(snisnet_server_new(&config, &server));
    FAILS(snisnet_own_server_send_all(server, 1, NULL, 0), SNISNET_ERR_INVALID_ARGUMENT, "SNIS001");
    snisnet_server_free(server);
}

int main(void)
{
    sslp_port = 20000 + (uint32_t)getpid() % 10000;
    slips_are_named();
    snisnet_server_config config = server_settings();
    OK(snisnet_server_new(&config, &server));

    snisnet_own_state state, other_state;
    snisnet_client *client = join("Kestrel", &state);
    objects_come_change_and_go(client, state.ship_id);
    messages_go_both_ways(client, state);
    udp_is_used_unless_it_is_blocked(client, state.client);
    a_transfer_is_overtaken_and_shows_its_progress(client, state.client);

    snisnet_client *other = join("Håkon's “very long and rather slow” barge", &other_state);
    refusals_are_told();
    OK(snisnet_own_server_send_client(server, other_state.client, 9, NULL, 0));
    OK(snisnet_server_kick(server, other_state.client, "Mind your language"));
    CHECK(client_gets(other, SNISNET_CLIENT_MESSAGE).number == 9);
    snisnet_client_event end = client_gets(other, SNISNET_CLIENT_ENDED);
    CHECK(end.status == SNISNET_ERR_KICKED && !strcmp(end.reason, "Mind your language"));
    snisnet_client_free(other);

    a_server_is_joined_by_its_name();
    snisnet_client_free(client);
    a_browser_follows_the_server_to_its_end();
    closing_loses_nothing();
    return 0;
}
