/* A lobby on a machine with two networks: where it announces, and what address each client gets. */

#include "lobby_namespace.h"
#include "lobby_sockets.h"

#include <snisnet/lobby.h>
#include <snisnet/server.h>

static snisnet_lobby_event event = {.struct_size = sizeof event};
static snisnet_lobby *lobby;
static snisnet_server *server;

static void start_lobby(const char *bind_address, uint32_t announce)
{
    snisnet_lobby_config config;
    OK(snisnet_lobby_config_init(&config, sizeof config));
    config.bind_address = bind_address;
    config.announce = announce;
    OK(snisnet_lobby_new(&config, &lobby));
}

static void start_server(const char *bind_address)
{
    snisnet_server_config config;
    OK(snisnet_server_config_init(&config, sizeof config));
    config.bind_address = bind_address;
    config.advertise = 0;
    OK(snisnet_server_new(&config, &server));
}

static void stop_both(void)
{
    snisnet_lobby_free(lobby);
    snisnet_server_free(server);
    lobby = NULL;
    server = NULL;
}

/* A lobby announces in its first service call. Reports who hears it: bit 0 is 10.77.0.0/24. */
static int networks_told(const char *bind_address, uint32_t announce)
{
    const char *broadcasts[] = {"10.77.0.255", "10.88.0.255"}, *ips[] = {"10.77.0.1", "10.88.0.1"};
    int listeners[2], told = 0;
    for (int i = 0; i < 2; i++)
        listeners[i] = bound_socket(SOCK_DGRAM, broadcasts[i], 2914);
    start_lobby(bind_address, announce);
    OK(snisnet_lobby_service(lobby, 200));
    stop_both();

    for (int i = 0; i < 2; i++) {
        capture expected = load("v2_broadcast");
        uint32_t ip = inet_addr(ips[i]);
        memcpy(expected.bytes, &ip, sizeof ip);
        unsigned char datagram[64];
        ssize_t length = recv(listeners[i], datagram, sizeof datagram, MSG_DONTWAIT);
        CHECK(length < 0 || (length == 38 && memcmp(datagram, expected.bytes, 38) == 0));
        told |= (length > 0) << i;
        close(listeners[i]);
    }
    return told;
}

/* Where a lobby says that its first server is, or "" if it gives none. */
static const char *address_given_at(const char *lobby_host)
{
    snisnet_lobby_query *query;
    snisnet_lobby_query_config config;
    OK(snisnet_lobby_query_config_init(&config, sizeof config));
    config.lobby_host = lobby_host;
    config.timeout_ms = 60000;
    OK(snisnet_lobby_query_new(&config, &query));
    UNTIL(snisnet_lobby_query_next_event(query, &event) == SNISNET_OK) {
        OK(snisnet_lobby_query_service(query, 1));
        CHECK(!lobby || snisnet_lobby_service(lobby, 0) == SNISNET_OK);
        CHECK(!server || snisnet_server_service(server, 0) == SNISNET_OK);
    }
    snisnet_lobby_query_free(query);
    return event.entry.address.host;
}

static void a_local_server_is_listed_where_each_client_found_the_lobby(void)
{
    start_lobby(NULL, 1);
    snisnet_lobby_registration *registration;
    snisnet_lobby_registration_config config;
    OK(snisnet_lobby_registration_config_init(&config, sizeof config));
    config.game_port = 45000;
    OK(snisnet_lobby_registration_new(&config, &registration));
    UNTIL(snisnet_lobby_registration_next_event(registration, &event) == SNISNET_OK) {
        OK(snisnet_lobby_registration_service(registration, 1));
        OK(snisnet_lobby_service(lobby, 0));
    }
    CHECK(strcmp(address_given_at("127.0.0.1"), "10.77.0.1") == 0);
    CHECK(strcmp(address_given_at("10.77.0.1"), "10.77.0.1") == 0);
    CHECK(strcmp(address_given_at("10.88.0.1"), "10.88.0.1") == 0);
    snisnet_lobby_registration_free(registration);
    stop_both();
}

static void a_server_on_every_address_is_listed_by_its_own_lobby_on_each(const char *wildcard)
{
    start_server(wildcard);
    CHECK(strcmp(address_given_at("127.0.0.1"), "127.0.0.1") == 0);
    CHECK(strcmp(address_given_at("10.77.0.1"), "10.77.0.1") == 0);
    CHECK(strcmp(address_given_at("10.88.0.1"), "10.88.0.1") == 0);
    stop_both();
}

static void a_server_finds_a_lobby_that_holds_the_port_on_one_address(void)
{
    start_lobby("10.88.0.1", 0);
    start_server(NULL);
    UNTIL(strcmp(address_given_at("10.88.0.1"), "10.88.0.1") == 0) continue;
    stop_both();
}

int main(void)
{
    enter_namespace("lobby_network");
    CHECK(unshare(CLONE_NEWUTS) == 0 && sethostname("lobbyhost", 9) == 0);
    add_network("lo:1", "10.77.0.1");
    add_network("lo:2", "10.88.0.1");

    CHECK(networks_told(NULL, 1) == 3);
    CHECK(networks_told("10.88.0.1", 1) == 2);
    CHECK(networks_told("127.0.0.1", 1) == 0);
    CHECK(networks_told(NULL, 0) == 0);
    a_local_server_is_listed_where_each_client_found_the_lobby();
    a_server_on_every_address_is_listed_by_its_own_lobby_on_each("0.0.0.0");
    if (socket(AF_INET6, SOCK_STREAM, 0) >= 0)
        a_server_on_every_address_is_listed_by_its_own_lobby_on_each("::");
    else
        skip("part of lobby_network", "this system has no IPv6");
    a_server_finds_a_lobby_that_holds_the_port_on_one_address();
    return 0;
}
