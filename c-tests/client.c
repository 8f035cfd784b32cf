/* The client: against the built-in game, a replay of the original server, and servers that fail. */

#include "game.h"
#include "lobby_sockets.h"

#include <math.h>

static const snisnet_status INVALID = SNISNET_ERR_INVALID_ARGUMENT;

static void run(snisnet_server *server, snisnet_client *client)
{
    OK(snisnet_server_service(server, 1));
    OK(snisnet_client_service(client, 1));
}

static void plays(const char *bind_address)
{
    snisnet_server_config config = quiet_server(SNISNET_SIMULATION_BUILT_IN);
    config.bind_address = bind_address;
    snisnet_server *server;
    OK(snisnet_server_new(&config, &server));
    snisnet_client *client = connect_to(server, "Kite", SNISNET_ROLE_ALL);
    CHECK(snisnet_client_status(client) == SNISNET_AGAIN);
    FAILS(snisnet_client_request(client, SNISNET_OP_REQUEST_THROTTLE, 1), SNISNET_ERR_STATE, "join");

    snisnet_ship ship;
    UNTIL(snisnet_client_own_ship(client, &ship) == SNISNET_OK) run(server, client);
    snisnet_client_event event = { .struct_size = sizeof event };
    OK(snisnet_client_next_event(client, &event));
    CHECK(event.kind == SNISNET_CLIENT_JOINED && event.ship_id == 85 && ship.id == 85);

    OK(snisnet_client_request(client, SNISNET_OP_REQUEST_THROTTLE, 204));
    OK(snisnet_client_request(client, SNISNET_OP_REQUEST_SHIP_SDATA, 20));
    snisnet_message message = { .opcode = SNISNET_OP_SCI_SELECT_COORDS, .body.point = { 5, -6 } };
    OK(snisnet_client_send(client, &message));
    OK(snisnet_client_say(client, "ahoy"));
    const snisnet_message *got;
    UNTIL((got = take_message(client, SNISNET_OP_SCI_SELECT_COORDS))) run(server, client);
    CHECK(fabs(got->body.point.y + 6) < 0.001);
    UNTIL((got = take_message(client, SNISNET_OP_COMMS_TRANSMISSION))) run(server, client);
    CHECK(strcmp(got->body.comms.text, "Kite: ahoy") == 0);
    OK(snisnet_client_own_ship(client, &ship));
    CHECK(ship.throttle == 204 && ship.torpedoes == 1000);

    snisnet_object object = { .struct_size = sizeof object };
    OK(snisnet_client_get_object(client, 20, &object));
    CHECK(object.kind == SNISNET_KIND_STARBASE && strlen(object.name) >= 3);
    FAILS(snisnet_client_get_object(client, 9999, &object), SNISNET_ERR_NOT_FOUND, "9999");
    OK(snisnet_client_get_message(client, 20, 0, &message));
    CHECK(message.opcode == SNISNET_OP_UPDATE_STARBASE && message.body.place.x == object.x);
    CHECK(snisnet_client_get_message(client, 21, SNISNET_OP_SHIP_SDATA, &message) == SNISNET_AGAIN);
    FAILS(snisnet_client_get_message(client, 20, SNISNET_OP_NOOP, &message), INVALID, "STARBASE");

    FAILS(snisnet_client_request(client, SNISNET_OP_REQUEST_THROTTLE, 256), INVALID, "0 to 255");
    FAILS(snisnet_client_request(client, SNISNET_OP_REQUEST_YAW, 0), INVALID, "1 to 2");
    FAILS(snisnet_client_request(client, SNISNET_OP_ROLE_ONSCREEN, 16), INVALID, "0 to 8");
    message = (snisnet_message){ .opcode = SNISNET_OP_COMMS_TRANSMISSION, .body.comms.text = "x" };
    FAILS(snisnet_client_send(client, &message), INVALID, "length is 0");
    FAILS(snisnet_client_request(client, SNISNET_OP_DEMON_COMMAND, 0), INVALID, "single value");
    FAILS(snisnet_client_request(client, SNISNET_OP_DELETE_OBJECT, 0), INVALID, "not a request");
    FAILS(snisnet_client_request(client, 7, 0), INVALID, "unknown opcode 7");
    FAILS(snisnet_client_say(client, ""), INVALID, "empty");
    FAILS(snisnet_client_say(client, NULL), INVALID, "text is NULL");
    FAILS(snisnet_client_send(NULL, &message), INVALID, "client is NULL");

    snisnet_server_free(server);
    UNTIL(snisnet_client_status(client) != SNISNET_OK) OK(snisnet_client_service(client, 1));
    FAILS(snisnet_client_status(client), SNISNET_ERR_CLOSED, "closed the connection");
    FAILS(snisnet_client_say(client, "anyone?"), SNISNET_ERR_CLOSED, "over");
    snisnet_client_free(client);
}

/* Waits as a frame loop would, on the descriptor and the deadline. */
static snisnet_client_event last_event(snisnet_client *client)
{
    snisnet_client_event event = { .struct_size = sizeof event };
    UNTIL(event.kind == SNISNET_CLIENT_ENDED) {
        await_descriptor(snisnet_client_fd(client), snisnet_client_timeout_ms(client));
        OK(snisnet_client_service(client, 0));
        while (snisnet_client_next_event(client, &event) == SNISNET_OK) {
        }
    }
    FAILS(snisnet_client_service(client, -1), SNISNET_ERR_STATE, "is over");
    return event;
}

/* Makes a client whose server reads the handshake, sends `reply`, and optionally closes. */
static snisnet_client *answered_with(const void *reply, size_t length, int *server)
{
    int listener = bound_socket(SOCK_STREAM, "127.0.0.1", 0);
    CHECK(listen(listener, 1) == 0);
    snisnet_client_config config = client_of("localhost", port_of(listener), "Raider");
    config.password = "arr";
    config.silence_timeout_ms = server ? 50 : 0;
    snisnet_client *client;
    OK(snisnet_client_new(&config, &client));
    snisnet_client_stats stats = { .struct_size = sizeof stats };
    UNTIL(stats.bytes_sent == 53) {
        OK(snisnet_client_service(client, 1));
        OK(snisnet_client_get_stats(client, &stats));
    }
    size_t original_length;
    unsigned char *original = read_data("snis001/attacker.c2s.bin", &original_length);
    int fd = accept(listener, NULL, NULL);
    expect(fd, original, 53);
    free(original);
    for (size_t at = 0; at < length; at += 4096) {
        put(fd, (const char *)reply + at, length - at < 4096 ? length - at : 4096);
        OK(snisnet_client_service(client, 0));
    }
    if (server)
        *server = fd;
    else
        close(fd);
    close(listener);
    return client;
}

static void ends_with(snisnet_client *client, snisnet_status status, const char *words)
{
    snisnet_client_event event = last_event(client);
    CHECK(event.status == status && strstr(event.reason, words) && !event.message);
    snisnet_client_free(client);
}

static void each_failure_is_distinct(void)
{
    ends_with(answered_with("", 0, NULL), SNISNET_ERR_REJECTED, "during the handshake");
    ends_with(answered_with("SSH-2.0", 7, NULL), SNISNET_ERR_PROTOCOL, "at offset 0");
    ends_with(answered_with("\0\x6a\0\0\0\1\0\x64", 8, NULL), SNISNET_ERR_TRUNCATED, "offset 6");
    int fd;
    ends_with(answered_with("\0\x6a\0\0\0\1", 6, &fd), SNISNET_ERR_TIMEOUT, "send anything");
    close(fd);

    fd = bound_socket(SOCK_STREAM, "127.0.0.1", 0);
    snisnet_client_config config = client_of("127.0.0.1", port_of(fd), "Kite");
    snisnet_client *client;
    OK(snisnet_client_new(&config, &client));
    ends_with(client, SNISNET_ERR_REFUSED, "cannot connect to 127.0.0.1:");

    CHECK(listen(fd, 1) == 0);
    config.join_timeout_ms = 50;
    OK(snisnet_client_new(&config, &client));
    snisnet_status status = SNISNET_OK;
    for (int i = 0; i < 40000 && status == SNISNET_OK; i++)
        status = snisnet_client_request(client, SNISNET_OP_REQUEST_LASER, 0);
    FAILS(status, SNISNET_ERR_LIMIT, "65536");
    ends_with(client, SNISNET_ERR_TIMEOUT, "in 50ms");
    close(fd);
}

static void mirrors_the_original_server(void)
{
    size_t length;
    unsigned char *capture = read_data("snis001/hunt.s2c.bin", &length);
    snisnet_client *client = answered_with(capture, length, NULL);
    free(capture);
    CHECK(last_event(client).status == SNISNET_ERR_CLOSED);

    snisnet_client_stats stats = { .struct_size = sizeof stats };
    OK(snisnet_client_get_stats(client, &stats));
    CHECK(stats.bytes_received == length && stats.messages_received == 3686);
    snisnet_object object = { .struct_size = sizeof object };
    uint64_t cursor = 0;
    uint32_t kinds = SNISNET_KIND_STARBASE | SNISNET_KIND_PLANET, next_id = 20;
    while (snisnet_client_next_object(client, kinds, &cursor, &object) == SNISNET_OK)
        CHECK(object.id == next_id++);
    CHECK(next_id == 35);
    snisnet_client_free(client);
}

static void bad_settings_are_named(void)
{
    snisnet_client *client = NULL;
    snisnet_client_config config = client_of("127.0.0.1", 1, "TwentyLettersLong123");
    FAILS(snisnet_client_new(&config, &client), INVALID, "20 bytes long; the limit is 19");
    config = client_of("127.0.0.1", 1, "Red Kite");
    FAILS(snisnet_client_new(&config, &client), INVALID, "only ASCII letters and digits");
    config = client_of(NULL, 1, "Kite");
    FAILS(snisnet_client_new(&config, &client), INVALID, "host is NULL");
    config = client_of("127.0.0.1:1", 1, "Kite");
    FAILS(snisnet_client_new(&config, &client), INVALID, "has a port");
    config = client_of("127.0.0.1", 0, "Kite");
    FAILS(snisnet_client_new(&config, &client), INVALID, "port is 0");
    config.port = 65536;
    FAILS(snisnet_client_new(&config, &client), INVALID, "limit is 65535");
    config.struct_size = sizeof &config;
    FAILS(snisnet_client_new(&config, &client), INVALID, "struct_size");
    FAILS(snisnet_client_new(NULL, &client), INVALID, "config is NULL");
    CHECK(client == NULL && snisnet_client_fd(NULL) == INVALID);
    snisnet_client_free(NULL);
}

int main(void)
{
    plays("127.0.0.1");
    int probe = socket(AF_INET6, SOCK_STREAM, 0);
    struct sockaddr_in6 loopback = { .sin6_family = AF_INET6, .sin6_addr = IN6ADDR_LOOPBACK_INIT };
    if (bind(probe, (struct sockaddr *)&loopback, sizeof loopback) == 0)
        plays("::1");
    else
        skip("TCP over IPv6", "this machine has no ::1");
    close(probe);
    each_failure_is_distinct();
    mirrors_the_original_server();
    bad_settings_are_named();
    return 0;
}
