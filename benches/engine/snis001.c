/* A SNIS001 server whose simulation is written in C, with as many moving objects as the built-in
 * game: 50 computer ships, the crews' ships and their lasers. It applies each request as it
 * arrives. */

#include "server.h"

#include <math.h>

enum { COMPUTER_SHIPS = 50, PLANETS = 35, MOST_CREWS = 256, LASER_TICKS = 30 };
enum { CENTRE_X = 50000, CENTRE_Y = 37500 };

static snisnet_message computer_ships[COMPUTER_SHIPS];
static struct crew {
    snisnet_message ship, laser;
    double speed;
    int laser_ticks;
} crews[MOST_CREWS];
static size_t crew_count;

static void launch(snisnet_server *server, uint32_t ship_id)
{
    CHECK(crew_count < MOST_CREWS);
    crews[crew_count++].ship = (snisnet_message){
        .opcode = SNISNET_OP_UPDATE_SHIP,
        .body.ship = { .id = ship_id, .alive = 1, .x = CENTRE_X, .y = CENTRE_Y },
    };
    OK(snisnet_server_set_object(server, &crews[crew_count - 1].ship));
}

static void fire(snisnet_server *server, struct crew *crew)
{
    const snisnet_ship *ship = &crew->ship.body.ship;
    if (crew->laser_ticks > 0)
        return;
    crew->laser_ticks = LASER_TICKS;
    crew->laser = (snisnet_message){
        .opcode = SNISNET_OP_UPDATE_LASER,
        .body.shot = { .ship_id = ship->id, .x = ship->x, .y = ship->y, .vx = 40 },
    };
    OK(snisnet_server_add_object(server, &crew->laser, SNISNET_EVERY_CREW,
                                 &crew->laser.body.shot.id));
}

static void obey(snisnet_server *server, uint32_t ship_id, const snisnet_message *request)
{
    struct crew *crew = crews;
    while (crew->ship.body.ship.id != ship_id)
        CHECK(++crew < crews + crew_count);
    snisnet_ship *ship = &crew->ship.body.ship;
    double turn = request->body.nudge.direction == SNISNET_RIGHT ? 0.1 : -0.1;
    switch (request->opcode) {
    case SNISNET_OP_REQUEST_LASER: fire(server, crew); return;
    case SNISNET_OP_REQUEST_THRUST: crew->speed += 10 * turn; return;
    case SNISNET_OP_REQUEST_YAW: ship->heading += turn; return;
    case SNISNET_OP_REQUEST_GUNYAW: ship->gun_heading += turn; return;
    case SNISNET_OP_REQUEST_SCIYAW: ship->sci_heading += turn; return;
    case SNISNET_OP_REQUEST_THROTTLE: ship->throttle = request->body.setting.value; break;
    case SNISNET_OP_REQUEST_SCIZOOM: ship->scizoom = request->body.setting.value; break;
    case SNISNET_OP_REQUEST_COMMS_PWR: ship->pwr_comms = request->body.setting.value; break;
    default: return;
    }
    /* Set the ship now, so that the crew sees its slider move before the next tick. */
    OK(snisnet_server_set_object(server, &crew->ship));
}

static void fly(snisnet_server *server, struct crew *crew)
{
    snisnet_ship *ship = &crew->ship.body.ship;
    ship->x += ship->vx = crew->speed * sin(ship->heading);
    ship->y += ship->vy = -crew->speed * cos(ship->heading);
    OK(snisnet_server_set_object(server, &crew->ship));
    if (crew->laser_ticks == 0)
        return;
    crew->laser.body.shot.x += crew->laser.body.shot.vx;
    OK(--crew->laser_ticks > 0 ? snisnet_server_set_object(server, &crew->laser)
                               : snisnet_server_delete_object(server, crew->laser.body.shot.id));
}

static void tick(snisnet_server *server)
{
    for (size_t at = 0; at < COMPUTER_SHIPS; at++) {
        snisnet_computer_ship *ship = &computer_ships[at].body.computer_ship;
        ship->heading += 0.01;
        ship->x += ship->speed * sin(ship->heading);
        ship->y -= ship->speed * cos(ship->heading);
        OK(snisnet_server_set_object(server, &computer_ships[at]));
    }
    for (size_t at = 0; at < crew_count; at++)
        fly(server, &crews[at]);
}

static void handle(snisnet_server *server, const snisnet_server_event *event)
{
    switch (event->kind) {
    case SNISNET_SERVER_TICK: tick(server); break;
    case SNISNET_SERVER_CREW_FORMED: launch(server, event->ship_id); break;
    case SNISNET_SERVER_REQUEST: obey(server, event->ship_id, event->message); break;
    }
}

int main(void)
{
    snisnet_server_config config;
    uint16_t port;
    OK(snisnet_server_config_init(&config, sizeof config));
    config.simulation = SNISNET_SIMULATION_OWN;
    snisnet_server *server = open_on_loopback(&config, &port);
    for (int at = 0; at < PLANETS; at++) {
        snisnet_message planet = { .opcode = SNISNET_OP_UPDATE_PLANET,
                                   .body.place = { .x = 2000 * at, .y = CENTRE_Y } };
        OK(snisnet_server_add_object(server, &planet, SNISNET_EVERY_CREW, NULL));
    }
    for (int at = 0; at < COMPUTER_SHIPS; at++) {
        snisnet_message *ship = &computer_ships[at];
        ship->opcode = SNISNET_OP_ECON_UPDATE_SHIP;
        ship->body.computer_ship = (snisnet_computer_ship){
            .alive = 1, .x = CENTRE_X, .y = 1000 * at, .speed = 10, .victim = SNISNET_NO_ID
        };
        OK(snisnet_server_add_object(server, ship, SNISNET_EVERY_CREW,
                                     &ship->body.computer_ship.id));
    }
    announce(port);
    host(server, handle);
}
