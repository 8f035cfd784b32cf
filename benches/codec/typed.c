/* Compares the shared library's typed messages with packed_buffer calls for the same bytes. Those
 * calls are snisnet's, unless another implementation is linked first. They use a buffer on the
 * stack, which is their best case, since the game allocates one for each message. */

#include <snisnet/codec.h>
#include <snisnet/packed_buffer.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { CALLS = 1000, ROUNDS = 40000, COORD = 2000000, ANGLE = 360 };

static unsigned char wire[128];
static snisnet_message in, out;

static void encode_typed(void)
{
    size_t length;
    snisnet_message_encode(&in, wire, sizeof wire, &length);
}

static void decode_typed(void)
{
    size_t used;
    snisnet_message_decode(wire, sizeof wire, &out, &used);
}

/* Each macro expands to the arguments for appending a message, or for extracting it if `at` is
 * &. */
#define COMPUTER_SHIP(at, m)                                                                       \
    at m.id, at m.alive, at m.x, COORD, at m.y, COORD, at m.speed, COORD, at m.heading, ANGLE,     \
        at m.victim
#define SHOT(at, m)                                                                                \
    at m.id, at m.ship_id, at m.x, COORD, at m.y, COORD, at m.vx, COORD, at m.vy, COORD
#define SHIP(at, m)                                                                                \
    at m.id, at m.alive, at m.x, COORD, at m.y, COORD, at m.vx, COORD, at m.vy, COORD,             \
        at m.heading, ANGLE, at m.torpedoes, at m.power, at m.gun_heading, ANGLE,                  \
        at m.sci_heading, ANGLE, at m.sci_beam_width, ANGLE, at m.tubes, at m.throttle, at m.rpm,  \
        at m.fuel, at m.temp, &m.pwr_maneuvering, 7, at m.scizoom, at m.warpdrive,                 \
        at m.requested_warpdrive, at m.requested_shield, at m.phaser_charge, at m.phaser_wavelength

#define BY_FORMAT(member, format, FIELDS)                                                          \
    static void append_##member(void)                                                              \
    {                                                                                              \
        struct packed_buffer pb = { wire, sizeof wire, 0 };                                        \
        packed_buffer_append(&pb, "h" format, in.opcode, FIELDS(, in.body.member));                \
    }                                                                                              \
    static void extract_##member(void)                                                             \
    {                                                                                              \
        struct packed_buffer pb = { wire, sizeof wire, 0 };                                        \
        uint16_t opcode;                                                                           \
        packed_buffer_extract(&pb, "h" format, &opcode, FIELDS(&, out.body.member));               \
    }
BY_FORMAT(computer_ship, "wwSSUUw", COMPUTER_SHIP)
BY_FORMAT(shot, "wwSSSS", SHOT)
BY_FORMAT(ship, "wwSSSSUwwUUUbbbwbrbbbbbb", SHIP)

static double nanoseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1e9 + now.tv_nsec;
}

static void compare(const char *verb, void (*typed)(void), void (*by_format)(void))
{
    void (*volatile sides[2])(void) = { typed, by_format };
    double best[2] = { 1e9, 1e9 };
    for (int round = 0; round < 2 * ROUNDS; round++) {
        void (*side)(void) = sides[round % 2];
        double start = nanoseconds();
        for (int call = 0; call < CALLS; call++)
            side();
        double time = (nanoseconds() - start) / CALLS;
        best[round % 2] = time < best[round % 2] ? time : best[round % 2];
    }
    printf("%s %-37s %9.1f %9.1f %8.2fx\n", verb, snisnet_opcode_name(in.opcode), best[0], best[1],
           best[1] / best[0]);
}

static void measure(void (*append)(void), void (*extract)(void))
{
    unsigned char typed_bytes[sizeof wire];
    encode_typed();
    memcpy(typed_bytes, wire, sizeof wire);
    memset(&out, 0, sizeof out);
    decode_typed();
    snisnet_message typed_fields = out;
    append();
    extract();
    if (memcmp(typed_bytes, wire, sizeof wire) || memcmp(&typed_fields, &out, sizeof out)) {
        fprintf(stderr, "the two sides disagree on %s\n", snisnet_opcode_name(in.opcode));
        exit(1);
    }
    compare("encode", encode_typed, append);
    compare("decode", decode_typed, extract);
}

int main(int argc, char **argv)
{
    printf("\n%-44s %9s %9s %9s\n", "ns per message", "typed", argv[argc - 1], "speed-up");
    in.opcode = SNISNET_OP_ECON_UPDATE_SHIP;
    in.body.computer_ship = (snisnet_computer_ship){ 37, 1, 81944.4, 3393.2, 9, 1.87, 23 };
    measure(append_computer_ship, extract_computer_ship);
    in.opcode = SNISNET_OP_UPDATE_LASER;
    in.body.shot = (snisnet_shot){ 70000, 85, 81944.4, 3393.2, 141.4, -141.4 };
    measure(append_shot, extract_shot);
    in.opcode = SNISNET_OP_UPDATE_SHIP;
    in.body.ship = (snisnet_ship){ .id = 85, .x = 81944.4, .y = 3393.2, .vx = 3, .heading = 1.87 };
    measure(append_ship, extract_ship);
    return 0;
}
