/* A simulation that makes random calls with random values. With no arguments, it runs briefly with
 * a client of its own, which must stay connected. `server068_random PORT SECONDS SEED` serves any
 * client on 127.0.0.1, and fails if that client leaves. */

#include "game.h"

#include <math.h>

#define COUNT(array) (sizeof array / sizeof *array)

enum { CALLS_A_TICK = 60, OWN_TICKS = 40, USUAL_OBJECTS = 120, MOST_OBJECTS = 4500 };

static snisnet_server *server;
static uint32_t types[512], type_count, ship = SNISNET_NO_ID, robot;
static uint64_t viewer, dice = 1;
static struct { uint32_t id, type; } objects[MOST_OBJECTS + 200];
static uint32_t object_count, wanted_objects = USUAL_OBJECTS;
static unsigned long accepted, refused;
static int is_for_the_game;

static uint32_t roll(uint32_t sides)
{
    dice = dice * 6364136223846793005u + 1442695040888963407u;
    return (uint32_t)(dice >> 32) % sides;
}

static void list_types(void)
{
    for (uint32_t type = 680000000; type < 683000000; type += type % 1000 == 32 ? 968 : 1)
        if (snisnet_068_type_name(type))
            types[type_count++] = type;
    CHECK(type_count > 200);
}

static const char *random_text(void)
{
    static const char *const pieces[] = {
        "a", "WORD ", "%s%n", "\n", "\t", "\x1b[2J", "\xff", "caf\xc3\xa9", "../", "/", "'; x '", "-",
        "default", "image", "TX/RX INITIATED ON CHANNEL ", "ABCDEFGHIJKLMNOPQRSTUVWXYZ", "\x7f", ": ",
    };
    static char text[1100];
    size_t longest = (size_t[]){ 8, 15, 19, 26, 80, 254, 1022 }[roll(7)];
    const char *favourite = pieces[roll(COUNT(pieces))];
    for (text[0] = 0; strlen(text) < longest && roll(longest + 1);)
        strcat(text, roll(2) ? favourite : pieces[roll(COUNT(pieces))]);
    text[longest] = 0;
    return text;
}

/* Decoding random bytes gives every field a random value. Most bytes are small, because otherwise
 * few messages would be accepted, and few objects would be in sight. */
static snisnet_068_message random_message(uint32_t type)
{
    static uint8_t wire[SNISNET_068_MAX_MESSAGE_LENGTH];
    snisnet_068_message message = { .type = type };
    size_t length, head = type % 1000 ? 2 : 1;
    OK(snisnet_068_message_encode(&message, wire, sizeof wire, &length));
    uint32_t wildness = 2 + roll(30);
    for (size_t at = head; at < 300; at++)
        wire[at] = roll(wildness) == 0 ? (roll(3) ? roll(256) : 255) : roll(2) ? 0 : roll(6);
    uint32_t sender = type < 681000000 ? SNISNET_FROM_CLIENT : SNISNET_FROM_SERVER;
    (void)snisnet_068_message_decode(sender, wire, sizeof wire, &message, &length);
    (void)snisnet_068_message_set_text(&message, random_text());
    if (roll(20) == 0) {
        double odd = (double[]){ NAN, INFINITY, -1e300, 1e-300, -1e-9, 2 * M_PI, 2.4e6 }[roll(7)];
        memcpy((char *)&message.body + 8 * roll(16), &odd, sizeof odd);
    }
    return message;
}

static uint32_t random_id(void)
{
    if (roll(8) == 0 || object_count == 0)
        return (uint32_t[]){ ship, ship, ship, robot, 0, SNISNET_NO_ID, roll(5000) }[roll(7)];
    return objects[roll(object_count)].id;
}

static int tally(snisnet_status status)
{
    CHECK(status != SNISNET_ERR_PANIC);
    CHECK(status == SNISNET_OK || *snisnet_last_error());
    return status == SNISNET_OK ? ++accepted, 1 : (++refused, 0);
}

static void add(snisnet_068_message *update)
{
    uint32_t id, crew = roll(4) ? SNISNET_EVERY_CREW : ship;
    if (object_count < wanted_objects &&
        tally(snisnet_068_server_add_object(server, update, crew, &id))) {
        objects[object_count].type = update->type;
        objects[object_count++].id = id;
    }
}

static void change_or_delete(void)
{
    uint32_t at = roll(object_count);
    if (roll(4) == 0 || object_count > wanted_objects) {
        tally(snisnet_server_delete_object(server, objects[at].id));
        objects[at] = objects[--object_count];
        return;
    }
    snisnet_068_message update = random_message(objects[at].type);
    update.body.target.id = objects[at].id;
    tally(snisnet_068_server_set_object(server, &update));
}

/* These messages are meant to end the game or to cover the screen, which would hide the effect of
 * the others. */
static int is_held_back(snisnet_068_message *message)
{
    switch (message->type) {
    case SNISNET_068_SWITCH_SERVER:
        return 1;
    /* The game's client writes a byte past a variable for any voice packet, from any server. */
    case SNISNET_068_OPUS_AUDIO_DATA:
        return is_for_the_game;
    case SNISNET_068_PERMIT_ROLES:
        message->body.roles.roles |= message->body.roles.roles & 0xff ? 0xff : 0;
        return 0;
    case SNISNET_068_WARP_LIMBO:
    case SNISNET_068_WORMHOLE_LIMBO:
    case SNISNET_068_TERMINAL_REBOOT:
    case SNISNET_068_ROLE_ONSCREEN:
    case SNISNET_068_LOAD_SKYBOX:
    case SNISNET_068_SET_SOLARSYSTEM:
    case SNISNET_068_RTS_ENABLE:
    case SNISNET_068_TEXTSCREEN_MENU:
        return roll(20) != 0;
    }
    return 0;
}

static void try_everything(snisnet_068_message *message)
{
    add(message);
    tally(roll(2) ? snisnet_068_server_send_all(server, message)
                  : roll(2) ? snisnet_068_server_send_client(server, viewer, message)
                            : snisnet_068_server_send_crew(server, ship, roll(4096), message));
    if (message->type != SNISNET_068_SET_SOLARSYSTEM && roll(4) == 0)
        tally(snisnet_068_server_overrule(server, ship, message));
    /* Every message about an object starts with the object's id. */
    for (int i = 0; i < 4; i++) {
        message->body.target.id = random_id();
        tally(snisnet_068_server_set_object(server, message));
    }
    if (message->type == SNISNET_068_DETONATE || message->type == SNISNET_068_ADD_WARP_EFFECT)
        tally(snisnet_068_server_send_all(server, message));
}

static void tick(unsigned long number)
{
    /* One minute in four, the world fills up. */
    wanted_objects = number / 600 % 4 == 1 ? MOST_OBJECTS : USUAL_OBJECTS;
    for (int call = 0; call < CALLS_A_TICK * (wanted_objects == MOST_OBJECTS ? 4 : 1); call++) {
        snisnet_068_message message = random_message(types[roll(type_count)]);
        if (!is_held_back(&message))
            try_everything(&message);
        if (object_count > 0 && (roll(8) == 0 || object_count > wanted_objects))
            change_or_delete();
    }
    if (number % 5 == 0) {
        snisnet_068_message scan = random_message(SNISNET_068_SHIP_SDATA);
        snisnet_068_message choice = { .type = SNISNET_068_SCI_SELECT_TARGET };
        choice.body.selection.selection_type = SNISNET_068_SELECTION_TYPE_OBJECT;
        choice.body.selection.target = scan.body.scan.id = random_id();
        tally(snisnet_068_server_set_object(server, &scan));
        tally(snisnet_068_server_send_all(server, &choice));
    }
    snisnet_068_message own;
    OK(snisnet_068_server_get_message(server, ship, 0, &own));
    own.body.ship.alive = number % 100 != 0;
    own.body.ship.flags &= number % 300 < 30 ? 0xff : ~SNISNET_068_SHIP_FLAGS_RTS_MODE;
    if (number % 10 == 0)
        own.body.ship.x = own.body.ship.y = own.body.ship.z = roll(3000);
    OK(snisnet_068_server_set_object(server, &own));
}

static unsigned long take_messages(snisnet_client *client)
{
    unsigned long count = 0;
    snisnet_client_event event = { .struct_size = sizeof event };
    OK(snisnet_client_service(client, 0));
    for (; snisnet_client_next_event(client, &event) == SNISNET_OK; count++)
        CHECK(event.kind != SNISNET_CLIENT_ENDED && event.kind != SNISNET_CLIENT_LOST);
    return count;
}

int main(int argc, char **argv)
{
    snisnet_server_config config = quiet_server(SNISNET_SIMULATION_OWN);
    unsigned long ticks = 0, last_tick = OWN_TICKS, heard = 0;
    config.protocol = SNISNET_PROTOCOL_SNIS068;
    if ((is_for_the_game = argc == 4)) {
        config.port = (uint32_t)atoi(argv[1]);
        last_tick = 10 * strtoul(argv[2], NULL, 10);
        dice = strtoull(argv[3], NULL, 10);
        /* A client with a sanitizer, in a full world, reads very slowly. */
        config.stall_timeout_ms = 300000;
        config.max_queued_bytes = 64 << 20;
    }
    OK(snisnet_server_new(&config, &server));
    list_types();

    snisnet_client *client = NULL;
    if (!is_for_the_game) {
        snisnet_address address;
        OK(snisnet_server_address(server, &address));
        snisnet_client_config joining = client_of(address.host, address.port, "Dice");
        joining.protocol = SNISNET_PROTOCOL_SNIS068;
        OK(snisnet_client_new(&joining, &client));
    }
    for (time_t give_up = time(NULL) + 200 + last_tick; ticks < last_tick;) {
        check_time(give_up, __FILE__, __LINE__);
        OK(snisnet_server_service(server, client ? 5 : 100));
        snisnet_server_event event = { .struct_size = sizeof event };
        while (snisnet_server_next_event(server, &event) == SNISNET_OK) {
            if (event.kind == SNISNET_SERVER_CREW_FORMED)
                ship = event.ship_id, robot = event.robot_id;
            if (event.kind == SNISNET_SERVER_CLIENT_JOINED)
                viewer = event.client;
            if (event.kind == SNISNET_SERVER_TICK && viewer)
                tick(++ticks);
            if (event.kind == SNISNET_SERVER_CLIENT_LEFT && event.client == viewer) {
                fprintf(stderr, "the client left at tick %lu: %s\n", ticks, event.reason);
                return 1;
            }
        }
        heard += client ? take_messages(client) : 0;
    }
    CHECK(accepted > 10 * ticks && refused > 10 * ticks && (!client || heard > 5 * ticks));
    if (!client)
        printf("%lu ticks: %lu calls accepted, %lu refused\n", ticks, accepted, refused);
    snisnet_client_free(client);
    snisnet_server_free(server);
    return 0;
}
