/* Finds a SNIS001 game on this machine, joins it with two stations of one crew, and flies the ship.
 *
 *     snisnet serve --bind 127.0.0.1 --name Demo &
 *     cc demo2013.c $(pkg-config --cflags --libs snisnet) -o demo && ./demo Demo
 */

#include <snisnet/snisnet.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { TIMEOUT_S = 10, MOVES_TO_SHOW = 5 };

static void check(snisnet_status status)
{
    if (status < 0) {
        fprintf(stderr, "demo: %s\n", snisnet_last_error());
        exit(EXIT_FAILURE);
    }
}

static void check_timeout(time_t started, const char *awaited)
{
    if (time(NULL) - started > TIMEOUT_S) {
        fprintf(stderr, "demo: gave up waiting for %s\n", awaited);
        exit(EXIT_FAILURE);
    }
}

static snisnet_address find_server(const char *name)
{
    snisnet_discovery_config config;
    check(snisnet_discovery_config_init(&config, sizeof config));
    config.loopback_only = 1; /* leave this out to search the whole LAN */

    snisnet_discovery *discovery;
    check(snisnet_discovery_new(&config, &discovery));
    check(snisnet_discovery_find(discovery, SNISNET_GAME_TYPE, 0, 0, NULL));

    for (time_t started = time(NULL);; check_timeout(started, "the server")) {
        check(snisnet_discovery_service(discovery, 100));
        snisnet_discovery_event event = { .struct_size = sizeof event };
        while (snisnet_discovery_next_event(discovery, &event) == SNISNET_OK) {
            if (event.kind == SNISNET_DISCOVERY_FOUND && strcmp(event.name, name) == 0) {
                snisnet_discovery_free(discovery);
                return event.address;
            }
        }
    }
}

/* Stations that give the same ship name and password are one crew. */
static snisnet_client *join(const snisnet_address *server, const char *station, uint32_t roles)
{
    snisnet_client_config config;
    check(snisnet_client_config_init(&config, sizeof config));
    config.host = server->host;
    config.port = server->port;
    config.ship_name = "Petrel";
    config.password = "tailwind";
    config.roles = roles;

    snisnet_client *client;
    check(snisnet_client_new(&config, &client));
    snisnet_ship ship;
    while (snisnet_client_own_ship(client, &ship) == SNISNET_AGAIN) {
        check(snisnet_client_service(client, 100));
        check(snisnet_client_status(client));
    }
    printf("%s joined ship %u\n", station, ship.id);
    return client;
}

static void steer(snisnet_client *helm)
{
    check(snisnet_client_request(helm, SNISNET_OP_REQUEST_THRUST, SNISNET_AHEAD));
    check(snisnet_client_request(helm, SNISNET_OP_REQUEST_YAW, SNISNET_RIGHT));
    check(snisnet_client_service(helm, 0));
    check(snisnet_client_status(helm));
}

int main(int argc, char **argv)
{
    const char *name = argc > 1 ? argv[1] : "snisnet";
    snisnet_address server = find_server(name);
    printf("found \"%s\" at %s:%u\n", name, server.host, server.port);

    snisnet_client *helm = join(&server, "the helm", SNISNET_ROLE_NAVIGATION);
    snisnet_client *comms = join(&server, "comms", SNISNET_ROLE_COMMS);
    check(snisnet_client_say(helm, "All ahead, coming right."));

    snisnet_ship last;
    check(snisnet_client_own_ship(comms, &last));
    int moves = 0, heard = 0;
    for (time_t started = time(NULL); moves < MOVES_TO_SHOW || !heard;) {
        check_timeout(started, heard ? "the ship to move" : "the helm's words");
        steer(helm);
        check(snisnet_client_service(comms, 100));
        check(snisnet_client_status(comms));

        snisnet_client_event event = { .struct_size = sizeof event };
        while (snisnet_client_next_event(comms, &event) == SNISNET_OK) {
            if (event.kind == SNISNET_CLIENT_MESSAGE &&
                event.message->opcode == SNISNET_OP_COMMS_TRANSMISSION) {
                printf("comms hears \"%s\"\n", event.message->body.comms.text);
                heard |= strstr(event.message->body.comms.text, "Petrel: All ahead") != NULL;
            }
        }

        snisnet_ship ship;
        check(snisnet_client_own_ship(comms, &ship));
        if (ship.x != last.x || ship.y != last.y) {
            printf("comms sees the ship at (%.1f, %.1f), heading %.3f\n", ship.x, ship.y,
                   ship.heading);
            last = ship;
            moves++;
        }
    }

    snisnet_client_free(comms);
    snisnet_client_free(helm);
    return EXIT_SUCCESS;
}
