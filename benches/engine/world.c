/* An engine-protocol server with 10,000 objects of 32 bytes. Sixty times a second, a different
 * tenth of them move, scattered over the whole world. */

#include "server.h"

#include <snisnet/own.h>

enum { OBJECTS = 10000, MOVING = OBJECTS / 10, TICK_RATE = 60 };
/* The stride shares no factor with OBJECTS, so every object moves in turn. */
enum { STRIDE = 3571 };

static struct thing {
    uint32_t id;
    struct { float position[3], orientation[4], health; } state;
} things[OBJECTS];

static void handle(snisnet_server *server, const snisnet_server_event *event)
{
    static size_t next;
    for (int moved = 0; event->kind == SNISNET_SERVER_TICK && moved < MOVING; moved++) {
        struct thing *thing = &things[next = (next + STRIDE) % OBJECTS];
        thing->state.position[0] += 1;
        OK(snisnet_own_server_set_object(server, thing->id, &thing->state, sizeof thing->state));
    }
}

int main(void)
{
    snisnet_server_config config;
    uint16_t port;
    OK(snisnet_own_server_config_init(&config, sizeof config, "Bench", "1"));
    config.tick_rate = TICK_RATE;
    snisnet_server *server = open_on_loopback(&config, &port);
    for (struct thing *thing = things; thing < things + OBJECTS; thing++)
        OK(snisnet_own_server_add_object(server, 1, &thing->state, sizeof thing->state,
                                         SNISNET_EVERY_CREW, &thing->id));
    announce(port);
    host(server, handle);
}
