/* Finds a SNIS068 game on this machine, joins it with two stations of one crew, and flies the
 * ship. `make demo` starts examples/patrol as its server.
 *
 *     cc demo.c $(pkg-config --cflags --libs snisnet) -o demo && ./demo [SERVER_NAME]
 */

#include <snisnet/snisnet.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { TIMEOUT_S = 30, TICKS_BETWEEN_LINES = 4, LINES = 5 };

static void check(snisnet_status status)
{
    if (status < 0) {
        fprintf(stderr, "demo: %s\n", snisnet_last_error());
        exit(EXIT_FAILURE);
    }
}

/* Stations that give the same ship name and password are one crew. */
static snisnet_client *join(const char *server, const char *station, uint32_t roles, uint32_t mode)
{
    snisnet_client_config config;
    check(snisnet_client_config_init(&config, sizeof config));
    config.protocol = SNISNET_PROTOCOL_SNIS068;
    config.server_name = server;
    config.loopback_only = 1; /* leave this out to search the whole LAN */
    config.join_timeout_ms = TIMEOUT_S * 1000;
    config.ship_name = "Petrel";
    config.password = "tailwind";
    config.roles = roles;
    config.join = mode;

    snisnet_client *client;
    check(snisnet_client_new(&config, &client));
    snisnet_ship_state ship = { .struct_size = sizeof ship };
    while (snisnet_client_get_ship(client, &ship) == SNISNET_AGAIN) {
        check(snisnet_client_service(client, 100));
        check(snisnet_client_status(client));
    }
    snisnet_client_info info = { .struct_size = sizeof info };
    check(snisnet_client_get_info(client, &info));
    printf("%s found %s:%u and joined ship %u\n", station, info.address.host, info.address.port,
           (unsigned)ship.id);
    return client;
}

int main(int argc, char **argv)
{
    const char *server = argc > 1 ? argv[1] : "";
    snisnet_client *helm =
        join(server, "the helm", SNISNET_068_ROLE_NAVIGATION, SNISNET_JOIN_OR_CREATE);
    snisnet_client *comms = join(server, "comms", SNISNET_068_ROLE_COMMS, SNISNET_WAIT_FOR_CREW);

    check(snisnet_client_request(helm, SNISNET_068_APPLY_ENGINEERING_PRESET, 1));
    check(snisnet_client_request(helm, SNISNET_068_SET_THROTTLE, 255));
    check(snisnet_client_say(comms, "/hail HAVEN"));

    int ticks = 0, lines = 0, heard = 0;
    for (time_t started = time(NULL); lines < LINES || !heard;) {
        if (time(NULL) - started > TIMEOUT_S) {
            fprintf(stderr, "demo: gave up waiting for %s\n", heard ? "the ship to move" : "comms");
            return EXIT_FAILURE;
        }
        check(snisnet_client_service(helm, 0));
        check(snisnet_client_service(comms, 100));

        snisnet_client_event event = { .struct_size = sizeof event };
        while (snisnet_client_next_event(comms, &event) == SNISNET_OK) {
            if (event.message_068 && event.message_068->type == SNISNET_068_COMMS_HEARD) {
                printf("comms hears \"%s\"\n", event.message_068->body.line.text);
                heard = 1;
            }
            if (event.kind != SNISNET_CLIENT_END_OF_PASS)
                continue;
            check(snisnet_client_request(helm, SNISNET_068_REQUEST_YAW, SNISNET_068_TURN_RIGHT));
            snisnet_ship_state ship = { .struct_size = sizeof ship };
            check(snisnet_client_get_ship(comms, &ship));
            if (ship.speed > 0 && ++ticks % TICKS_BETWEEN_LINES == 0) {
                printf("comms sees the ship at (%.0f, %.0f, %.0f), speed %.1f, heading %.2f\n",
                       ship.x, ship.y, ship.z, ship.speed, ship.heading);
                lines++;
            }
        }
    }

    snisnet_client_free(comms);
    snisnet_client_free(helm);
    return EXIT_SUCCESS;
}
