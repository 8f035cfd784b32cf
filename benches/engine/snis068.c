/* A SNIS068 server on 127.0.0.1 that runs for at most a minute: `snis068 OBJECTS NEAR`. The crews
 * and five objects in six move in every tick, and all are spread through a universe of the game's
 * size. */

#include <snisnet/snisnet.h>
#include <stdio.h>
#include <stdlib.h>

enum { MOST_TICKS = 600, MOST_MOVERS = 5000 };

static snisnet_server *server;
static struct mover { uint32_t type, id; double x, y, z; } movers[MOST_MOVERS];
static int mover_count;

static void check(snisnet_status status)
{
    if (status < 0) {
        fprintf(stderr, "%s\n", snisnet_last_error());
        exit(1);
    }
}

static struct mover somewhere(uint32_t type, uint32_t id)
{
    return (struct mover){ type, id, 7e5 * (drand48() - 0.5), 7e5 * (drand48() - 0.5),
                           7e5 * (drand48() - 0.5) };
}

static const snisnet_068_message *update_of(const struct mover *it)
{
    static snisnet_068_message update;
    update.type = it->type;
    if (it->type == SNISNET_068_UPDATE_SHIP)
        update.body.ship = (snisnet_068_ship){ .id = it->id, .alive = 1, .x = it->x, .y = it->y,
                                               .z = it->z, .orientation = { 1 } };
    else if (it->type == SNISNET_068_ECON_UPDATE_SHIP)
        update.body.computer_ship = (snisnet_068_computer_ship){
            .id = it->id, .x = it->x, .y = it->y, .z = it->z, .orientation = { 1 } };
    else
        update.body.place = (snisnet_068_place){ .id = it->id, .x = it->x, .y = it->y, .z = it->z };
    return &update;
}

static void populate(int objects)
{
    for (int number = 0; number < objects; number++) {
        uint32_t type = number % 2 ? SNISNET_068_UPDATE_ASTEROID : SNISNET_068_ECON_UPDATE_SHIP;
        struct mover it = somewhere(type, 0);
        check(snisnet_068_server_add_object(server, update_of(&it), SNISNET_EVERY_CREW, &it.id));
        snisnet_068_message scan = { .type = SNISNET_068_SHIP_SDATA, .body.scan.id = it.id };
        check(snisnet_068_server_set_object(server, &scan));
        if (number % 6 != 5)
            movers[mover_count++] = it;
    }
}

int main(int argc, char **argv)
{
    if (argc != 3)
        return 2;
    snisnet_server_config config;
    check(snisnet_server_config_init(&config, sizeof config));
    config.protocol = SNISNET_PROTOCOL_SNIS068;
    config.simulation = SNISNET_SIMULATION_OWN;
    config.bind_address = "127.0.0.1";
    config.advertise = config.use_lobby = 0;
    check(snisnet_server_new(&config, &server));
    double near = atof(argv[2]);
    check(snisnet_068_server_set_interest(server, near, near > 2e5 ? near : 2e5, 20));
    populate(atoi(argv[1]));

    snisnet_address address;
    check(snisnet_server_address(server, &address));
    printf("listening on %s:%u\n", address.host, (unsigned)address.port);
    fflush(stdout);
    for (int ticks = 0; ticks < MOST_TICKS;) {
        check(snisnet_server_service(server, -1));
        snisnet_server_event event = { .struct_size = sizeof event };
        while (snisnet_server_next_event(server, &event) == SNISNET_OK) {
            if (event.kind == SNISNET_SERVER_CREW_FORMED && mover_count < MOST_MOVERS) {
                movers[mover_count] = somewhere(SNISNET_068_UPDATE_SHIP, event.ship_id);
                check(snisnet_068_server_set_object(server, update_of(&movers[mover_count++])));
            }
            if (event.kind != SNISNET_SERVER_TICK)
                continue;
            ticks++;
            for (struct mover *it = movers; it < movers + mover_count; it++) {
                it->x += 30;
                check(snisnet_068_server_set_object(server, update_of(it)));
            }
        }
    }
    snisnet_server_free(server);
    return 0;
}
