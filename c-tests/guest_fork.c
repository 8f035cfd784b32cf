/* A forked child shares its parent's sockets and pollers. Freeing a handle in the child must not
 * disturb the parent's. */

#include "discovery.h"
#include "game.h"

#include <sys/wait.h>

static snisnet_lobby *lobby;
static snisnet_lobby_registration *registration;
static snisnet_lobby_query *query;
static snisnet_discovery *advertiser, *finder;
static snisnet_server *server;
static snisnet_client *client;
static int found, lost, listed, heard;

static void service_all(void)
{
    OK(snisnet_lobby_service(lobby, 0));
    OK(snisnet_lobby_registration_service(registration, 0));
    OK(snisnet_lobby_query_service(query, 0));
    OK(snisnet_discovery_service(advertiser, 0));
    OK(snisnet_discovery_service(finder, 0));
    OK(snisnet_client_service(client, 0));
    OK(snisnet_server_service(server, 1));

    snisnet_discovery_event news = {.struct_size = sizeof news};
    while (snisnet_discovery_next_event(finder, &news) == SNISNET_OK) {
        found += news.kind == SNISNET_DISCOVERY_FOUND;
        lost += news.kind == SNISNET_DISCOVERY_LOST;
    }
    snisnet_lobby_event answer = {.struct_size = sizeof answer};
    while (snisnet_lobby_query_next_event(query, &answer) == SNISNET_OK) {
        listed += answer.kind == SNISNET_LOBBY_LISTED;
        if (answer.kind == SNISNET_LOBBY_DONE && !listed)
            OK(snisnet_lobby_query_restart(query));
    }
    while (take_message(client, SNISNET_OP_COMMS_TRANSMISSION))
        heard++;
}

/* The registration and the query are left with their connections under way. */
static void start_lobby_clients(uint32_t port)
{
    snisnet_lobby_registration_config game;
    OK(snisnet_lobby_registration_config_init(&game, sizeof game));
    game.lobby_port = port;
    game.game_address = "127.0.0.1";
    game.game_port = 45000;
    OK(snisnet_lobby_registration_new(&game, &registration));
    OK(snisnet_lobby_registration_service(registration, 0));

    snisnet_lobby_query_config asking;
    OK(snisnet_lobby_query_config_init(&asking, sizeof asking));
    asking.lobby_port = port;
    asking.timeout_ms = 600000;
    OK(snisnet_lobby_query_new(&asking, &query));
    OK(snisnet_lobby_query_service(query, 0));
}

static void free_all(void)
{
    snisnet_client_free(client);
    snisnet_server_free(server);
    snisnet_discovery_free(advertiser);
    snisnet_discovery_free(finder);
    snisnet_lobby_query_free(query);
    snisnet_lobby_registration_free(registration);
    snisnet_lobby_free(lobby);
}

static void in_a_child(void (*work)(void))
{
    int status;
    pid_t child = fork();
    if (child == 0) {
        work();
        _exit(0);
    }
    CHECK(waitpid(child, &status, 0) == child && status == 0);
}

/* The child carries on with the handles, as a daemon does. */
static void take_over_and_free(void)
{
    OK(snisnet_discovery_service(advertiser, 0));
    snisnet_discovery_free(advertiser);
}

int main(void)
{
    uint32_t lobby_port = start_lobby(&lobby), id;
    snisnet_discovery_config lan = private_lan();
    OK(snisnet_discovery_new(&lan, &advertiser));
    OK(snisnet_discovery_new(&lan, &finder));
    OK(snisnet_discovery_advertise(advertiser, "SNIS001", "Parent", 45000, 0, &id));
    OK(snisnet_discovery_find(finder, "SNIS001", 0, 0, &id));
    snisnet_server_config config = quiet_server(SNISNET_SIMULATION_BUILT_IN);
    config.advertise = config.use_lobby = 1;
    config.sslp_port = lan.port;
    config.lobby_host = "127.0.0.1";
    config.lobby_port = lobby_port;
    OK(snisnet_server_new(&config, &server));
    client = connect_to(server, "Kite", SNISNET_ROLE_ALL);

    start_lobby_clients(lobby_port);
    in_a_child(free_all);
    UNTIL(found == 2 && listed && snisnet_client_status(client) == SNISNET_OK) service_all();

    /* The child must not send its copy of this line. */
    heard = 0;
    OK(snisnet_client_say(client, "once"));
    in_a_child(free_all);
    UNTIL(heard) service_all();
    for (int round = 0; round < 300; round++)
        service_all();
    CHECK(heard == 1 && lost == 0 && found == 2);

    in_a_child(take_over_and_free);
    snisnet_discovery_event news = {.struct_size = sizeof news};
    for (int round = 0; round < 300 && news.kind != SNISNET_DISCOVERY_LOST; round++) {
        OK(snisnet_discovery_service(finder, 1));
        snisnet_discovery_next_event(finder, &news);
    }
    CHECK(news.kind == SNISNET_DISCOVERY_LOST);
    free_all();
    return 0;
}
