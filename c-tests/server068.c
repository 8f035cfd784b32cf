/* A SNIS068 server whose simulation is written by the application. */

#include "game.h"

#include <math.h>
#include <stdbool.h>

static const snisnet_status INVALID = SNISNET_ERR_INVALID_ARGUMENT;

static snisnet_server *server;
static snisnet_client *client;

/* Services the server and the client until the server's next event of this kind. */
static snisnet_server_event await(uint32_t kind)
{
    snisnet_server_event event = { .struct_size = sizeof event };
    UNTIL(event.kind == kind) {
        if (snisnet_server_next_event(server, &event) == SNISNET_OK)
            continue;
        OK(snisnet_client_service(client, 0));
        OK(snisnet_server_service(server, 5));
    }
    return event;
}

static const snisnet_068_message *hear(uint32_t type)
{
    snisnet_client_event event = { .struct_size = sizeof event };
    UNTIL(event.kind == SNISNET_CLIENT_MESSAGE && event.message_068->type == type)
        if (snisnet_client_next_event(client, &event) != SNISNET_OK) {
            event.kind = 0;
            await(SNISNET_SERVER_TICK);
        }
    return event.message_068;
}

static const snisnet_068_message *text(uint32_t type, const char *text)
{
    static snisnet_068_message message;
    message = (snisnet_068_message){ .type = type };
    OK(snisnet_068_message_set_text(&message, text));
    return &message;
}

static uint8_t throttle(uint32_t ship)
{
    snisnet_068_message power;
    OK(snisnet_068_server_get_message(server, ship, SNISNET_068_UPDATE_POWER_DATA, &power));
    return power.body.power.impulse.control;
}

static void a_slider_is_the_crews_until_it_is_overruled(uint32_t ship)
{
    snisnet_068_message stale, request = { .type = SNISNET_068_SET_THROTTLE };
    OK(snisnet_068_server_get_message(server, ship, SNISNET_068_UPDATE_POWER_DATA, &stale));
    request.body.setting.value = 200;
    OK(snisnet_068_client_send(client, &request));
    snisnet_server_event asked = await(SNISNET_SERVER_REQUEST);
    CHECK(!asked.message && asked.message_068->body.setting.value == 200 && throttle(ship) == 200);

    stale.body.power.impulse.flow = 77;
    OK(snisnet_068_server_set_object(server, &stale));
    const snisnet_068_power *seen;
    UNTIL((seen = &hear(SNISNET_068_UPDATE_POWER_DATA)->body.power)->impulse.flow == 77) {}
    CHECK(seen->impulse.control == 200);

    request.body.setting.value = 5;
    OK(snisnet_068_server_overrule(server, ship, &request));
    CHECK(throttle(ship) == 5);
    request.type = SNISNET_068_FIRE_MISSILE;
    FAILS(snisnet_068_server_overrule(server, ship, &request), INVALID, "FIRE_MISSILE");
}

static void objects_and_messages_arrive(snisnet_server_event joined)
{
    snisnet_068_message message = { .type = SNISNET_068_UPDATE_PLANET, .body.planet.radius = 900 };
    uint32_t planet, ship = joined.ship_id;
    OK(snisnet_068_server_add_object(server, &message, SNISNET_EVERY_CREW, &planet));
    CHECK(hear(SNISNET_068_UPDATE_PLANET)->body.planet.id == planet);
    message.body.planet.atmosphere_type = 1000;
    FAILS(snisnet_068_server_add_object(server, &message, ship, NULL), INVALID, "atmosphere_type");

    const uint32_t line = SNISNET_068_COMMS_HEARD;
    OK(snisnet_068_server_send_crew(server, ship, SNISNET_068_ROLE_ALL, text(line, "crew")));
    OK(snisnet_068_server_send_client(server, joined.client, text(line, "one")));
    OK(snisnet_068_server_send_all(server, text(line, "all")));
    CHECK(strcmp(hear(line)->body.line.text, "crew") == 0);
    CHECK(strcmp(hear(line)->body.line.text, "one") == 0);
    CHECK(strcmp(hear(line)->body.line.text, "all") == 0);
    FAILS(snisnet_068_server_send_crew(server, ship, 0, text(line, "")), INVALID, "nobody");
    FAILS(snisnet_068_server_send_all(server, NULL), INVALID, "NULL");

    const uint32_t row = SNISNET_068_WAYPOINT_ROW;
    CHECK(snisnet_068_server_get_state(server, ship, row, 0, &message) == SNISNET_AGAIN);
    OK(snisnet_068_client_add_waypoint(client, 1000, 0, 0));
    await(SNISNET_SERVER_REQUEST);
    OK(snisnet_068_server_get_state(server, ship, row, 0, &message));
    CHECK(message.body.waypoint.x > 999);
    FAILS(snisnet_068_server_get_state(server, ship, line, 0, &message), INVALID, "not a crew's");
}

static void a_script_needs_the_hosts_leave(uint64_t id)
{
    OK(snisnet_068_client_send_text(client, SNISNET_068_EXEC_LUA_SCRIPT, "FIRST"));
    OK(snisnet_068_client_send_text(client, SNISNET_068_COMPUTER_REQUEST, "status"));
    CHECK(await(SNISNET_SERVER_REQUEST).message_068->type == SNISNET_068_COMPUTER_REQUEST);
    OK(snisnet_server_allow_game_master(server, id, 1));
    OK(snisnet_068_client_send_text(client, SNISNET_068_EXEC_LUA_SCRIPT, "SECOND"));
    CHECK(strcmp(await(SNISNET_SERVER_REQUEST).message_068->body.command.text, "SECOND") == 0);
}

static void each_protocol_refuses_the_others_calls(void)
{
    snisnet_message old = { .opcode = SNISNET_OP_UPDATE_PLANET };
    FAILS(snisnet_server_add_object(server, &old, SNISNET_EVERY_CREW, NULL), INVALID, "speaks SNIS068");
    FAILS(snisnet_server_set_object(server, &old), INVALID, "speaks SNIS068");
    FAILS(snisnet_server_send_all(server, &old), INVALID, "speaks SNIS068");

    snisnet_server *other;
    snisnet_server_config config = quiet_server(SNISNET_SIMULATION_OWN);
    OK(snisnet_server_new(&config, &other));
    snisnet_068_message new = { .type = SNISNET_068_UPDATE_PLANET };
    FAILS(snisnet_068_server_add_object(other, &new, SNISNET_EVERY_CREW, 0), INVALID, "speaks SNIS001");
    FAILS(snisnet_068_server_set_object(other, &new), INVALID, "speaks SNIS001");
    FAILS(snisnet_068_server_send_all(other, &new), INVALID, "speaks SNIS001");
    FAILS(snisnet_068_server_overrule(other, 1, &new), INVALID, "speaks SNIS001");
    FAILS(snisnet_068_server_set_interest(other, 1, 2, 3), INVALID, "speaks SNIS001");
    snisnet_server_free(other);
}

static void a_crew_is_sent_on_to_another_server(void)
{
    snisnet_lobby *lobby;
    snisnet_server *sol, *vega;
    snisnet_server_config config = quiet_server(SNISNET_SIMULATION_OWN);
    config.protocol = SNISNET_PROTOCOL_SNIS068;
    config.use_lobby = 1;
    config.lobby_host = "127.0.0.1";
    config.lobby_port = start_lobby(&lobby);
    config.location = "A name of 20 letters";
    FAILS(snisnet_server_new(&config, &sol), INVALID, "location is 20 bytes long");
    config.location = "SOL";
    OK(snisnet_server_new(&config, &sol));
    config.location = "VEGA";
    OK(snisnet_server_new(&config, &vega));

    snisnet_client *traveller;
    snisnet_address address;
    OK(snisnet_server_address(sol, &address));
    snisnet_client_config joining = client_of(address.host, address.port, "Petrel");
    joining.protocol = SNISNET_PROTOCOL_SNIS068;
    joining.lobby_host = config.lobby_host;
    joining.lobby_port = config.lobby_port;
    OK(snisnet_client_new(&joining, &traveller));

    const snisnet_068_message *gate = text(SNISNET_068_SWITCH_SERVER, "VEGA");
    snisnet_server_event event = { .struct_size = sizeof event }, arrival = event;
    bool was_sent = false;
    UNTIL(arrival.kind == SNISNET_SERVER_CLIENT_JOINED) {
        OK(snisnet_lobby_service(lobby, 0));
        OK(snisnet_client_service(traveller, 0));
        OK(snisnet_server_service(sol, 5));
        while (snisnet_server_next_event(sol, &event) == SNISNET_OK)
            if (event.kind == SNISNET_SERVER_CLIENT_JOINED) {
                OK(snisnet_068_server_send_client(sol, event.client, gate));
                was_sent = true;
            }
        if (snisnet_server_next_event(vega, &arrival) != SNISNET_OK)
            OK(snisnet_server_service(vega, 0));
    }
    CHECK(was_sent && strcmp(arrival.ship_name, "Petrel") == 0);
    snisnet_client_free(traveller);
    snisnet_server_free(vega);
    snisnet_server_free(sol);
    snisnet_lobby_free(lobby);
}

int main(void)
{
    snisnet_server_config config = quiet_server(SNISNET_SIMULATION_BUILT_IN);
    config.protocol = SNISNET_PROTOCOL_SNIS068;
    FAILS(snisnet_server_new(&config, &server), INVALID, "SNISNET_SIMULATION_OWN");
    config.simulation = SNISNET_SIMULATION_OWN;
    OK(snisnet_server_new(&config, &server));

    OK(snisnet_068_server_set_interest(server, 1000, INFINITY, 10));
    FAILS(snisnet_068_server_set_interest(server, NAN, 1000, 10), INVALID, "near is NaN");
    FAILS(snisnet_068_server_set_interest(server, 1, 1000, 0), INVALID, "far_ticks is 0");

    snisnet_address address;
    OK(snisnet_server_address(server, &address));
    snisnet_client_config joining = client_of(address.host, address.port, "Red Kite");
    joining.protocol = SNISNET_PROTOCOL_SNIS068;
    OK(snisnet_client_new(&joining, &client));
    snisnet_server_event formed = await(SNISNET_SERVER_CREW_FORMED);
    CHECK(strcmp(formed.ship_name, "Red Kite") == 0 && formed.robot_id != SNISNET_NO_ID);
    snisnet_server_event joined = await(SNISNET_SERVER_CLIENT_JOINED);
    hear(SNISNET_068_LATENCY_CHECK);

    a_slider_is_the_crews_until_it_is_overruled(formed.ship_id);
    objects_and_messages_arrive(joined);
    a_script_needs_the_hosts_leave(joined.client);
    each_protocol_refuses_the_others_calls();
    snisnet_client_free(client);
    snisnet_server_free(server);
    a_crew_is_sent_on_to_another_server();
    return 0;
}
