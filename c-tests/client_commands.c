/* Text commands, and the events that they cause. */

#include "game.h"

static snisnet_server *server;
static snisnet_client *client;

static snisnet_client_event next_happening(void)
{
    snisnet_client_event event = { .struct_size = sizeof event };
    UNTIL(event.kind == SNISNET_CLIENT_MESSAGE) {
        OK(snisnet_server_service(server, 1));
        OK(snisnet_client_service(client, 1));
        CHECK(snisnet_client_next_happening(client, &event) >= 0);
    }
    return event;
}

int main(void)
{
    const snisnet_status invalid = SNISNET_ERR_INVALID_ARGUMENT;
    snisnet_server_config config = quiet_server(SNISNET_SIMULATION_BUILT_IN);
    OK(snisnet_server_new(&config, &server));
    client = connect_to(server, "Kite", SNISNET_ROLE_ALL);
    FAILS(snisnet_client_command(client, "say early"), SNISNET_ERR_STATE, "join");
    FAILS(snisnet_client_command(client, "throtle 1"), invalid, "\"throttle\"?");
    FAILS(snisnet_client_command(client, "say \xff"), invalid, "UTF-8");
    FAILS(snisnet_client_command(client, NULL), invalid, "text is NULL");
    OK(snisnet_client_command(client, "  # nothing\r\n"));
    UNTIL(snisnet_client_status(client) == SNISNET_OK) {
        OK(snisnet_server_service(server, 1));
        OK(snisnet_client_service(client, 1));
    }

    FAILS(snisnet_client_command(client, "red-alert on"), invalid, "SNIS001 has no");
    OK(snisnet_client_command(client, "Throttle 80 %"));
    OK(snisnet_client_command(client, "say ahoy"));
    snisnet_client_event event = next_happening();
    CHECK(event.happening == SNISNET_HAPPENING_COMMS && strcmp(event.text, "Kite: ahoy") == 0);
    OK(snisnet_client_command(client, "engage"));
    event = next_happening();
    CHECK(event.happening == SNISNET_HAPPENING_WARP && event.value == 500 && !*event.text);
    snisnet_ship_state ship = { .struct_size = sizeof ship };
    OK(snisnet_client_get_ship(client, &ship));
    CHECK(ship.throttle == 204);

    snisnet_client_free(client);
    snisnet_server_free(server);
    return 0;
}
