/* A lobby, a registration and a query, all in one thread. */

#include "lobby_sockets.h"

#include <snisnet/lobby.h>

static snisnet_lobby *lobby;
static snisnet_lobby_event event = {.struct_size = sizeof event};
static char last_line[256];

static void keep_line(void *user, uint32_t level, const char *line)
{
    snprintf(user, sizeof last_line, "%u %s", level, line);
}

static uint32_t start_lobby(uint32_t port, uint32_t expiry_ms)
{
    snisnet_lobby_config config;
    snisnet_address address;
    OK(snisnet_lobby_config_init(&config, sizeof config));
    CHECK(config.port == SNISNET_LOBBY_PORT && config.expiry_ms == 20000);
    config.bind_address = "127.0.0.1";
    config.port = port;
    config.expiry_ms = expiry_ms;
    OK(snisnet_lobby_new(&config, &lobby));
    OK(snisnet_lobby_address(lobby, &address));
    return address.port;
}

static snisnet_lobby_registration *register_game(uint32_t lobby_port, uint32_t version)
{
    snisnet_lobby_registration_config config;
    snisnet_lobby_registration *registration;
    OK(snisnet_lobby_registration_config_init(&config, sizeof config));
    config.version = version;
    config.lobby_host = "localhost";
    config.lobby_port = lobby_port;
    config.game_address = "127.0.0.1";
    config.game_port = 45000;
    config.instance = "Friday night";
    config.nickname = "attic";
    config.location = "Sol";
    config.protocol = "SNIS001";
    OK(snisnet_lobby_registration_new(&config, &registration));
    return registration;
}

static void await_registration(snisnet_lobby_registration *registration)
{
    UNTIL(snisnet_lobby_registration_next_event(registration, &event) == SNISNET_OK) {
        OK(snisnet_lobby_registration_service(registration, 1));
        if (lobby)
            OK(snisnet_lobby_service(lobby, 0));
    }
}

static snisnet_lobby_query *start_query(uint32_t lobby_port, uint32_t version, const char *type)
{
    snisnet_lobby_query_config config;
    snisnet_lobby_query *query;
    OK(snisnet_lobby_query_config_init(&config, sizeof config));
    config.lobby_port = lobby_port;
    config.version = version;
    config.game_type = type;
    config.timeout_ms = 60000;
    OK(snisnet_lobby_query_new(&config, &query));
    return query;
}

static uint32_t next_from(snisnet_lobby_query *query)
{
    UNTIL(snisnet_lobby_query_next_event(query, &event) == SNISNET_OK) {
        OK(snisnet_lobby_query_service(query, 1));
        if (lobby)
            OK(snisnet_lobby_service(lobby, 0));
    }
    return event.kind;
}

static void servers_are_listed_by_version_and_type(void)
{
    uint32_t port = start_lobby(0, 600000);
    snisnet_lobby_registration *version_2 = register_game(port, SNISNET_SSGL_V2);
    snisnet_lobby_registration *old = register_game(port, SNISNET_SSGL_V1);
    OK(snisnet_lobby_registration_set_connections(version_2, 3));
    await_registration(version_2);
    CHECK(event.kind == SNISNET_LOBBY_LISTED && event.entry.connections == 3);
    await_registration(old);
    CHECK(event.kind == SNISNET_LOBBY_LISTED);
    OK(snisnet_lobby_next_event(lobby, &event));
    CHECK(event.kind == SNISNET_LOBBY_LISTED && event.entry.version == SNISNET_SSGL_V2);

    snisnet_lobby_query *query = start_query(port, SNISNET_SSGL_ANY, NULL);
    const snisnet_lobby_entry *entry = &event.entry;
    CHECK(next_from(query) == SNISNET_LOBBY_LISTED && entry->version == SNISNET_SSGL_V1);
    CHECK(!strcmp(entry->address.host, "127.0.0.1") && entry->address.port == 45000);
    CHECK(!strcmp(entry->game_type, "SNIS") && !strcmp(entry->instance, "Friday night"));
    CHECK(!strcmp(entry->nickname, "attic") && !strcmp(entry->location, "Sol"));
    CHECK(entry->real_address.ip_version == 0 && !strcmp(entry->protocol, ""));
    CHECK(next_from(query) == SNISNET_LOBBY_LISTED && entry->version == SNISNET_SSGL_V2);
    CHECK(!strcmp(entry->real_address.host, "127.0.0.1") && !strcmp(entry->protocol, "SNIS001"));
    CHECK(next_from(query) == SNISNET_LOBBY_DONE);
    CHECK(snisnet_lobby_query_next_event(query, &event) == SNISNET_AGAIN);
    snisnet_lobby_query_free(query);

    query = start_query(port, SNISNET_SSGL_V2, "SNIS");
    OK(snisnet_lobby_registration_set_connections(version_2, 4));
    CHECK(snisnet_lobby_registration_timeout_ms(version_2) <= 1000);
    UNTIL(next_from(query) == SNISNET_LOBBY_LISTED && entry->connections == 4) {
        OK(snisnet_lobby_registration_service(version_2, 50));
        OK(snisnet_lobby_query_restart(query));
    }
    CHECK(next_from(query) == SNISNET_LOBBY_DONE);
    snisnet_lobby_query_free(query);

    query = start_query(port, SNISNET_SSGL_ANY, "snis");
    CHECK(next_from(query) == SNISNET_LOBBY_DONE);
    snisnet_lobby_query_free(query);
    snisnet_lobby_registration_free(version_2);
    snisnet_lobby_registration_free(old);
    snisnet_lobby_free(lobby);
    lobby = NULL;
}

static void an_absent_lobby_fails_a_query_and_only_delays_a_registration(void)
{
    int on = 1, holder = bound_socket(SOCK_STREAM, "127.0.0.1", 0);
    CHECK(setsockopt(holder, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on) == 0);
    uint32_t port = (uint32_t)port_of(holder);

    snisnet_lobby_query *query = start_query(port, SNISNET_SSGL_ANY, NULL);
    OK(snisnet_lobby_query_set_log(query, keep_line, last_line));
    CHECK(next_from(query) == SNISNET_LOBBY_FAILED && event.status == SNISNET_ERR_REFUSED);
    CHECK(strstr(event.reason, "cannot reach the lobby at 127.0.0.1:"));
    CHECK(is_descriptor(snisnet_lobby_query_fd(query)));
    OK(snisnet_lobby_query_wake(query));
    OK(snisnet_lobby_query_service(query, -1));
    CHECK(strstr(last_line, "2 cannot reach") && snisnet_lobby_query_timeout_ms(query) == -1);
    snisnet_lobby_query_free(query);

    snisnet_lobby_registration *registration = register_game(port, SNISNET_SSGL_V1);
    OK(snisnet_lobby_registration_set_log(registration, keep_line, last_line));
    await_registration(registration);
    CHECK(event.kind == SNISNET_LOBBY_FAILED && event.status == SNISNET_ERR_REFUSED);
#ifdef _WIN32
    close(holder); /* On Windows, a lobby cannot share its port. */
    holder = -1;
#endif
    start_lobby(port, 600000);
    await_registration(registration);
    CHECK(event.kind == SNISNET_LOBBY_LISTED && strstr(last_line, "1 listed in the lobby"));
    CHECK(is_descriptor(snisnet_lobby_registration_fd(registration)));
    OK(snisnet_lobby_registration_wake(registration));
    OK(snisnet_lobby_registration_service(registration, -1));
    snisnet_lobby_registration_free(registration);
    snisnet_lobby_free(lobby);
    close(holder);
}

static void send_to_lobby(uint32_t port, const void *bytes, size_t length)
{
    int fd = socket(AF_INET, SOCK_STREAM, 0);
    struct sockaddr_in address = endpoint("127.0.0.1", (int)port);
    CHECK(connect(fd, (struct sockaddr *)&address, sizeof address) == 0);
    put(fd, bytes, length);
    close(fd);
}

/* Waits as an engine would, on the descriptor and the deadline alone. */
static void wait_and_service(void)
{
    await_descriptor(snisnet_lobby_fd(lobby), snisnet_lobby_timeout_ms(lobby));
    OK(snisnet_lobby_service(lobby, 0));
}

static void a_lobby_reports_arrivals_expiries_and_strangers(void)
{
    uint32_t port = start_lobby(0, 50);
    CHECK(snisnet_lobby_timeout_ms(lobby) == -1);
    OK(snisnet_lobby_wake(lobby));
    OK(snisnet_lobby_service(lobby, -1));

    capture registration = load("v1_register_snis");
    send_to_lobby(port, registration.bytes, registration.length);
    UNTIL(snisnet_lobby_next_event(lobby, &event) == SNISNET_OK) wait_and_service();
    CHECK(event.kind == SNISNET_LOBBY_LISTED);
    UNTIL(snisnet_lobby_next_event(lobby, &event) == SNISNET_OK) wait_and_service();
    CHECK(event.kind == SNISNET_LOBBY_EXPIRED);
    CHECK(strcmp(event.entry.address.host, "192.168.1.20") == 0);

    OK(snisnet_lobby_set_log(lobby, keep_line, last_line));
    send_to_lobby(port, "GET / HTTP/1.0\r\n\r\n", 18);
    UNTIL(strstr(last_line, "did not open with an SSGL hello")) wait_and_service();
    snisnet_lobby_free(lobby);
}

#define INVALID(call, words) FAILS(call, SNISNET_ERR_INVALID_ARGUMENT, words)

static void bad_lobby_settings_are_named(void)
{
    snisnet_lobby *other = NULL;
    snisnet_lobby_config config;
    INVALID(snisnet_lobby_config_init(NULL, sizeof config), "config is NULL");
    OK(snisnet_lobby_config_init(&config, sizeof config));
    config.bind_address = "127.0.0.1";
    config.port = start_lobby(0, 1000);
    FAILS(snisnet_lobby_new(&config, &other), SNISNET_ERR_ADDRESS_IN_USE, "cannot listen");
    config.max_servers = 5001;
    INVALID(snisnet_lobby_new(&config, &other), "servers is 5001");
    config.max_servers = 1;
    config.expiry_ms = 0;
    INVALID(snisnet_lobby_new(&config, &other), "expiry");
    config.expiry_ms = 1;
    config.bind_address = "::1";
    FAILS(snisnet_lobby_new(&config, &other), SNISNET_ERR_UNSUPPORTED, "IPv6");
    INVALID(snisnet_lobby_new(NULL, &other), "config is NULL");
    CHECK(other == NULL);
    INVALID(snisnet_lobby_address(lobby, NULL), "address is NULL");
    INVALID(snisnet_lobby_next_event(lobby, &(snisnet_lobby_event){0}), "struct_size");
    INVALID(snisnet_lobby_service(NULL, 0), "lobby is NULL");
    snisnet_lobby_free(lobby);
    snisnet_lobby_free(NULL);
}

static void bad_client_settings_are_named(void)
{
    snisnet_lobby_registration *registration;
    snisnet_lobby_registration_config game;
    OK(snisnet_lobby_registration_config_init(&game, sizeof game));
    INVALID(snisnet_lobby_registration_new(&game, &registration), "game_port is 0");
    game.game_port = 45000;
    game.nickname = "fifteen letters";
    INVALID(snisnet_lobby_registration_new(&game, &registration), "nickname is 15 bytes long");
    game.nickname = NULL;
    game.version = SNISNET_SSGL_ANY;
    INVALID(snisnet_lobby_registration_new(&game, &registration), "version is 0");
    game.version = SNISNET_SSGL_V2;
    game.game_address = "10.0.255.1";
    FAILS(snisnet_lobby_registration_new(&game, &registration), SNISNET_ERR_UNSUPPORTED, "255");
    INVALID(snisnet_lobby_registration_set_connections(NULL, 1), "registration is NULL");
    snisnet_lobby_registration_free(NULL);

    snisnet_lobby_query *query;
    snisnet_lobby_query_config wanted;
    OK(snisnet_lobby_query_config_init(&wanted, sizeof wanted));
    wanted.lobby_port = 65536;
    INVALID(snisnet_lobby_query_new(&wanted, &query), "lobby_port is 65536");
    wanted.lobby_port = 1;
    wanted.lobby_host = "::1";
    FAILS(snisnet_lobby_query_new(&wanted, &query), SNISNET_ERR_RESOLVE, "no IPv4 address");
    INVALID(snisnet_lobby_query_restart(NULL), "query is NULL");
    snisnet_lobby_query_free(NULL);
}

int main(void)
{
    servers_are_listed_by_version_and_type();
    an_absent_lobby_fails_a_query_and_only_delays_a_registration();
    a_lobby_reports_arrivals_expiries_and_strangers();
    bad_lobby_settings_are_named();
    bad_client_settings_are_named();
    return 0;
}
