/* A bot for a SNIS068 game. It finds a server through its lobby, joins a crew, powers the ship up,
 * flies to the nearest starbase and reports by comms on the way.
 *
 *     cc pilot.c $(pkg-config --cflags --libs snisnet) -lm -o pilot
 *     ./pilot SHIP [PASSWORD [LOBBY_HOST [LOBBY_PORT]]]
 */

#include <math.h>
#include <snisnet/snisnet.h>
#include <stdio.h>
#include <stdlib.h>

enum { ARRIVED_WITHIN = 3000, TICKS_BETWEEN_REPORTS = 100 };
static const double DEGREE = 3.14159265358979323846 / 180;
/* A rate of turn decays by itself. Before it dies away, the ship turns about as far as it would in
 * this many ticks at that rate. */
static const double COASTING_TICKS = 6;

static void check(snisnet_status status)
{
    if (status < 0) {
        fprintf(stderr, "pilot: %s\n", snisnet_last_error());
        exit(EXIT_FAILURE);
    }
}

static snisnet_client *join(int argc, char **argv)
{
    snisnet_client_config config;
    check(snisnet_client_config_init(&config, sizeof config));
    config.protocol = SNISNET_PROTOCOL_SNIS068;
    config.server_name = ""; /* the one game on the LAN */
    config.ship_name = argv[1];
    config.password = argc > 2 ? argv[2] : NULL;
    config.join = SNISNET_JOIN_OR_CREATE; /* by default, a client waits for its crew */
    config.stay_here = 1; /* a bot is often stopped before its new ship has a home */
    config.lobby_host = argc > 3 ? argv[3] : NULL;
    config.lobby_port = argc > 4 ? (uint32_t)atoi(argv[4]) : 0;
    config.loopback_only = argc > 3; /* with a lobby to ask, there is no need to broadcast */

    snisnet_client *client;
    check(snisnet_client_new(&config, &client));
    return client;
}

static double distance_to(const snisnet_object *object, const snisnet_ship_state *ship)
{
    return hypot(hypot(object->x - ship->x, object->y - ship->y), object->z - ship->z);
}

static int find_starbase(const snisnet_client *client, const snisnet_ship_state *ship,
                         snisnet_object *nearest)
{
    snisnet_object base = { .struct_size = sizeof base };
    uint64_t cursor = 0;
    int found = 0;
    while (snisnet_client_next_object(client, SNISNET_KIND_STARBASE, &cursor, &base) == SNISNET_OK)
        if (!found++ || distance_to(&base, ship) < distance_to(nearest, ship))
            *nearest = base;
    return found;
}

/* Computes how far to the left of the ship's nose an object is, and how far above it, in
 * radians. */
static void bearing(const snisnet_ship_state *ship, const snisnet_object *to, double *left,
                    double *up)
{
    double dx = to->x - ship->x, dy = to->y - ship->y, dz = to->z - ship->z;
    double w = ship->orientation[0], x = ship->orientation[1];
    double y = ship->orientation[2], z = ship->orientation[3];
    double ahead =
        dx * (1 - 2 * (y * y + z * z)) + dy * 2 * (x * y + w * z) + dz * 2 * (x * z - w * y);
    double above =
        dx * 2 * (x * y - w * z) + dy * (1 - 2 * (x * x + z * z)) + dz * 2 * (y * z + w * x);
    double right =
        dx * 2 * (x * z + w * y) + dy * 2 * (y * z - w * x) + dz * (1 - 2 * (x * x + y * y));
    *left = atan2(-right, ahead);
    *up = atan2(above, hypot(ahead, right));
}

/* Sends one key press, unless the current rate of turn is already enough. Yaw and pitch use the
 * same four codes, and those for "left" raise the nose. */
static void nudge(snisnet_client *client, uint32_t type, double wanted, double rate)
{
    double remaining = wanted - rate * COASTING_TICKS;
    int is_fine = fabs(remaining) < 8 * DEGREE;
    uint32_t more = is_fine ? SNISNET_068_TURN_LEFT_FINE : SNISNET_068_TURN_LEFT;
    uint32_t less = is_fine ? SNISNET_068_TURN_RIGHT_FINE : SNISNET_068_TURN_RIGHT;
    if (fabs(remaining) > DEGREE)
        check(snisnet_client_request(client, type, remaining > 0 ? more : less));
}

static void report(snisnet_client *client, const char *status, const snisnet_object *base,
                   double distance)
{
    char line[128];
    snprintf(line, sizeof line, "%s starbase %u, range %.0f", status, (unsigned)base->id, distance);
    check(snisnet_client_say(client, line));
    puts(line);
    fflush(stdout);
}

/* Steers for one tick. Returns whether the ship has arrived. */
static int fly(snisnet_client *client, unsigned tick)
{
    snisnet_ship_state ship = { .struct_size = sizeof ship };
    snisnet_object base;
    snisnet_068_message update;
    if (snisnet_client_get_ship(client, &ship) != SNISNET_OK ||
        !find_starbase(client, &ship, &base))
        return 0;

    /* A ship that is new or has respawned has power only for life support. */
    if (ship.maneuvering.power == 0)
        check(snisnet_client_request(client, SNISNET_068_APPLY_ENGINEERING_PRESET, 1));

    double left, up, distance = distance_to(&base, &ship);
    bearing(&ship, &base, &left, &up);
    check(snisnet_068_client_get_message(client, ship.id, SNISNET_068_UPDATE_SHIP, &update));
    nudge(client, SNISNET_068_REQUEST_YAW, left, update.body.ship.yaw_velocity);
    nudge(client, SNISNET_068_REQUEST_PITCH, up, update.body.ship.pitch_velocity);

    int has_arrived = distance < ARRIVED_WITHIN;
    uint32_t throttle = !has_arrived && hypot(left, up) < 20 * DEGREE ? 255 : 0;
    if (ship.throttle != throttle)
        check(snisnet_client_request(client, SNISNET_068_SET_THROTTLE, throttle));
    if (has_arrived || tick % TICKS_BETWEEN_REPORTS == 0)
        report(client, has_arrived ? "Arrived at" : "Making for", &base, distance);
    return has_arrived;
}

int main(int argc, char **argv)
{
    if (argc < 2) {
        fprintf(stderr, "usage: pilot SHIP [PASSWORD [LOBBY_HOST [LOBBY_PORT]]]\n");
        return 2;
    }
    snisnet_client *client = join(argc, argv);
    int is_accepted = 0, has_world = 0, has_arrived = 0;
    for (unsigned tick = 0; !has_arrived;) {
        check(snisnet_client_service(client, -1));
        int has_ticked = 0;
        snisnet_client_event event = { .struct_size = sizeof event };
        while (snisnet_client_next_event(client, &event) == SNISNET_OK) {
            switch (event.kind) {
            case SNISNET_CLIENT_ACCEPTED: is_accepted = 1; break;
            case SNISNET_CLIENT_WORLD_COMPLETE: has_world = 1; break;
            case SNISNET_CLIENT_END_OF_PASS: has_ticked = 1; break;
            case SNISNET_CLIENT_MOVING:
                printf("%s\n", event.reason);
                is_accepted = has_world = 0;
                break;
            case SNISNET_CLIENT_ENDED: check(snisnet_client_status(client));
            }
        }
        if (has_ticked && is_accepted && has_world)
            has_arrived = fly(client, tick++);
    }
    snisnet_client_free(client);
    return 0;
}
