/* Joins a SNIS068 game, opens the throttle, and leaves once the ship moves. README.md quotes it.
 *
 *     cc hello.c $(pkg-config --cflags --libs snisnet) -o hello && ./hello [SERVER]
 */

#include <snisnet/snisnet.h>
#include <stdio.h>

int main(int argc, char **argv)
{
    snisnet_client_config config;
    snisnet_client_config_init(&config, sizeof config);
    config.protocol = SNISNET_PROTOCOL_SNIS068;
    config.server = argc > 1 ? argv[1] : "any"; /* "any" is the one game on the LAN */
    config.ship_name = "Kestrel";
    config.join = SNISNET_JOIN_OR_CREATE;

    snisnet_client *client = NULL;
    snisnet_ship_state ship = { .struct_size = sizeof ship };
    snisnet_status status = snisnet_client_new(&config, &client);
    while (status >= 0 && ship.speed == 0) {
        snisnet_client_service(client, -1); /* does the I/O, and waits for an event */
        snisnet_client_event event = { .struct_size = sizeof event };
        while (snisnet_client_next_event(client, &event) == SNISNET_OK) {
            if (event.kind == SNISNET_CLIENT_ACCEPTED) {
                snisnet_client_command(client, "preset 1"); /* powers a new ship */
                snisnet_client_command(client, "throttle 80%");
            }
        }
        snisnet_client_get_ship(client, &ship);
        status = snisnet_client_status(client);
    }
    puts(status < 0 ? snisnet_last_error() : "The ship is moving.");
    snisnet_client_free(client);
    return status < 0;
}
