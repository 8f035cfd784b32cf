/* SNIS068's typed messages, against streams recorded from the original game. */

#include "check.h"

#include <snisnet/snis068.h>

#define LOGIN_OFFSET 8

/* Decodes a capture in pieces, and checks that encoding each message gives the same bytes. */
static size_t relay(const char *name, uint32_t sender, size_t piece)
{
    size_t length, count = 0, at = sender == SNISNET_FROM_CLIENT ? LOGIN_OFFSET : 0;
    unsigned char *stream = read_data(name, &length);
    snisnet_068_message *message = malloc(sizeof *message); /* so that a tool sees an overrun */
    snisnet_decoder *decoder;
    OK(snisnet_068_decoder_new(sender, &decoder));
    for (size_t fed = 0; fed < length; fed += piece) {
        OK(snisnet_decoder_feed(decoder, stream + fed, piece < length - fed ? piece : length - fed));
        snisnet_status status;
        for (; (status = snisnet_068_decoder_next(decoder, message)) == SNISNET_OK; count++) {
            unsigned char bytes[SNISNET_068_MAX_MESSAGE_LENGTH];
            size_t size;
            OK(snisnet_068_message_encode(message, bytes, sizeof bytes, &size));
            CHECK(memcmp(bytes, stream + at, size) == 0);
            at += size;
        }
        CHECK(status == SNISNET_AGAIN);
    }
    OK(snisnet_decoder_finish(decoder));
    CHECK(at == length);
    snisnet_decoder_free(decoder);
    free(message);
    free(stream);
    return count;
}

static void captures_relay(void)
{
    static const struct {
        const char *name;
        size_t requests, updates;
    } captures[] = { { "full", 273, 5681 },    { "stations", 1214, 9464 },
                     { "combat", 1043, 8966 }, { "demon", 557, 2589 },
                     { "crew-b", 1975, 3435 }, { "gate-out", 391, 3160 },
                     { "refused-wrongpw", 266, 596 } };
    for (size_t i = 0; i < sizeof captures / sizeof *captures; i++) {
        char name[64];
        snprintf(name, sizeof name, "snis068/%s.c2s.bin", captures[i].name);
        CHECK(relay(name, SNISNET_FROM_CLIENT, 1) == captures[i].requests);
        snprintf(name, sizeof name, "snis068/%s.s2c.bin", captures[i].name);
        CHECK(relay(name, SNISNET_FROM_SERVER, 1000 + i) == captures[i].updates);
    }
}

static snisnet_068_message decode_at(const char *name, size_t offset)
{
    size_t length, used;
    unsigned char *stream = read_data(name, &length);
    uint32_t sender = strstr(name, "c2s") ? SNISNET_FROM_CLIENT : SNISNET_FROM_SERVER;
    snisnet_068_message message;
    OK(snisnet_068_message_decode(sender, stream + offset, length - offset, &message, &used));
    free(stream);
    return message;
}

static void fields_are_where_the_header_says(void)
{
    snisnet_068_message message = decode_at("snis068/combat.s2c.bin", 892);
    const snisnet_068_ship *ship = &message.body.ship;
    CHECK(message.type == SNISNET_068_UPDATE_SHIP && ship->id == 1046 && ship->alive == 1);
    CHECK(ship->y == 216935.46037046958 && ship->orientation[2] == 0.7071049213409424f);
    CHECK(ship->ship_class == SNISNET_068_SHIP_CLASS_WOMBAT && ship->viewpoint_object == 1046);
    CHECK(ship->flags == SNISNET_068_SHIP_FLAGS_EXTERIOR_LIGHTS && message.raw[1] == 194110564);

    message = decode_at("snis068/combat.s2c.bin", 1032);
    CHECK(message.body.power.life_support.allocation == 230 && message.body.power.voltage == 254);
    message = decode_at("snis068/combat.s2c.bin", 56709);
    CHECK(message.body.cargo.bay_count == 1 && message.body.cargo.bays[0].item == 9);
    CHECK(message.body.cargo.bays[0].quantity == 90.99999446934089);
    message = decode_at("snis068/gate-out.s2c.bin", 107928);
    CHECK(strcmp(message.body.destination.location, "SECOND") == 0);

    message = decode_at("snis068/combat.c2s.bin", 5106);
    CHECK(message.type == SNISNET_068_COMMS_SAY && message.body.spoken_line.id == 1046);
    CHECK(strcmp(message.body.spoken_line.text, "/HAIL MINING-BOT") == 0);
    message = decode_at("snis068/demon.c2s.bin", 3460);
    CHECK(message.body.demon_command.victims[1] == 827);
    message = decode_at("snis068/crew-b.c2s.bin", 4709);
    CHECK(message.body.voice.length == 251 && message.body.voice.data[250] == 0xf9);
}

static void check_bytes(const snisnet_068_message *message, const char *expected, size_t size)
{
    unsigned char bytes[SNISNET_068_MAX_MESSAGE_LENGTH];
    size_t length;
    OK(snisnet_068_message_encode(message, bytes, sizeof bytes, &length));
    CHECK(length == size && memcmp(bytes, expected, size) == 0);
}

static void messages_are_built_and_described(void)
{
    snisnet_068_message throttle = { .type = SNISNET_068_SET_THROTTLE, .body.setting = { 7, 200 } };
    check_bytes(&throttle, "\x8b\3\0\0\0\7\xc8", 7);

    snisnet_068_message message = { .type = SNISNET_068_COMMS_SAY, .body.spoken_line.id = 7 };
    OK(snisnet_068_message_set_text(&message, "All stop"));
    OK(snisnet_068_message_set_text(&message, message.body.spoken_line.text + 4));
    check_bytes(&message, "\x8f\0\4\0\0\0\7stop", 11);
    message = (snisnet_068_message){ .type = SNISNET_068_TEXTSCREEN_TEXT, .body.timed_text.seconds = 9 };
    OK(snisnet_068_message_set_text(&message, "hi\033"));
    check_bytes(&message, "\xe9\1\0\4\0\x09hi\033\0", 10);

    char line[64];
    OK(snisnet_068_message_describe(&message, line, sizeof line, NULL));
    CHECK(strcmp(line, "TEXTSCREEN_TEXT length=4 seconds=9 text=\"hi\\u{1b}\"") == 0);

    message = decode_at("snis068/gate-out.s2c.bin", 107928);
    OK(snisnet_068_message_set_text(&message, "SOL"));
    check_bytes(&message, "\xe3\1SOL\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0", 22);

    CHECK(strcmp(snisnet_068_type_name(SNISNET_068_WAYPOINT_ROW), "WAYPOINT_ROW") == 0);
    CHECK(!snisnet_068_type_name(SNISNET_OP_UPDATE_SHIP));
}

static void bad_messages_are_refused(void)
{
    const snisnet_status invalid = SNISNET_ERR_INVALID_ARGUMENT;
    unsigned char bytes[139];
    size_t length;
    snisnet_068_message message = { .type = SNISNET_068_UPDATE_SHIP };
    FAILS(snisnet_068_message_encode(&message, bytes, sizeof bytes, &length),
          SNISNET_ERR_BUFFER_TOO_SMALL, "UPDATE_SHIP (100) needs 140 bytes");
    FAILS(snisnet_068_message_set_text(&message, "x"), invalid, "exactly one text");
    message.type = SNISNET_068_UPDATE_PLAYER;
    FAILS(snisnet_068_message_set_text(&message, "x"), invalid, "exactly one text");
    message.type = SNISNET_068_SWITCH_SERVER;
    FAILS(snisnet_068_message_set_text(&message, "01234567890123456789"), invalid, "limit is 19");
    FAILS(snisnet_068_message_set_text(&message, NULL), invalid, "text is NULL");
    FAILS(snisnet_068_message_set_text(NULL, "x"), invalid, "message is NULL");
    message.type = SNISNET_OP_UPDATE_SHIP;
    FAILS(snisnet_068_message_encode(&message, bytes, sizeof bytes, &length), invalid, "SNIS068");
    message.type = SNISNET_068_UPDATE_SHIP_CARGO_INFO;
    message.body.cargo.bay_count = 9;
    FAILS(snisnet_068_message_encode(&message, bytes, sizeof bytes, &length), invalid, "limit of 8");

    const uint32_t server = SNISNET_FROM_SERVER;
    FAILS(snisnet_068_message_decode(0, "\xff", 1, &message, &length), invalid, "sender is 0");
    CHECK(snisnet_068_message_decode(server, "\x8f", 1, &message, &length) == SNISNET_AGAIN);
    CHECK(message.type == SNISNET_068_UPDATE_SHIP_CARGO_INFO);
    FAILS(snisnet_068_message_decode(server, "\x8f\x09", 2, &message, &length),
          SNISNET_ERR_PROTOCOL, "sub-code 9");
    OK(snisnet_068_message_decode(server, "\x8f\0\0", 3, &message, &length));
    CHECK(length == 3 && message.body.line.length == 0 && message.body.line.text[0] == '\0');
}

/* Each stream is a NOOP and then the fault. */
static void bad_streams_give_the_cause_and_the_offset(void)
{
    static const struct {
        const char *bytes;
        size_t length;
        snisnet_status status;
        const char *words;
    } faults[] = {
        { "\xff\x07", 2, SNISNET_ERR_PROTOCOL, "unknown opcode 7 at offset 1" },
        { "\xff\x6c", 2, SNISNET_ERR_PROTOCOL, "(108) is not sent by a server at offset 1" },
        { "\xff\xf0\x04", 3, SNISNET_ERR_PROTOCOL, "sub-code 4 of SET_WAYPOINT (240) at offset 1" },
        { "\xff\x9e\x01\x01", 4, SNISNET_ERR_PROTOCOL, "257, over the limit of 256 at offset 1" },
        { "\xff\xf0", 2, SNISNET_ERR_TRUNCATED, "inside SET_WAYPOINT (240) at offset 1" },
        { "\xff\x8f\0\2x", 5, SNISNET_ERR_TRUNCATED, "inside COMMS_HEARD (143/0) at offset 1" },
    };
    for (size_t i = 0; i < sizeof faults / sizeof *faults; i++) {
        snisnet_decoder *decoder;
        snisnet_068_message message;
        OK(snisnet_068_decoder_new(SNISNET_FROM_SERVER, &decoder));
        OK(snisnet_decoder_feed(decoder, faults[i].bytes, faults[i].length));
        OK(snisnet_068_decoder_next(decoder, &message));
        snisnet_status status = snisnet_068_decoder_next(decoder, &message);
        FAILS(status == SNISNET_AGAIN ? snisnet_decoder_finish(decoder) : status, faults[i].status,
              faults[i].words);
        snisnet_decoder_free(decoder);
    }
}

static void the_other_generation_is_named(void)
{
    snisnet_decoder *old, *new;
    snisnet_message old_message;
    snisnet_068_message message;
    OK(snisnet_decoder_new(SNISNET_FROM_SERVER, &old));
    OK(snisnet_decoder_feed(old, "\xff\xff", 2));
    FAILS(snisnet_068_decoder_next(old, &message), SNISNET_ERR_INVALID_ARGUMENT, "reads SNIS001");
    OK(snisnet_decoder_next(old, &old_message));

    OK(snisnet_068_decoder_new(SNISNET_FROM_CLIENT, &new));
    FAILS(snisnet_decoder_next(new, &old_message), SNISNET_ERR_INVALID_ARGUMENT, "reads SNIS068");
    OK(snisnet_decoder_feed(new, SNISNET_GAME_TYPE, 7));
    FAILS(snisnet_068_decoder_next(new, &message), SNISNET_ERR_PROTOCOL,
          "expected \"" SNISNET_068_GAME_TYPE "\" but found \"SNIS001\"");
    snisnet_decoder_free(old);
    snisnet_decoder_free(new);
}

int main(void)
{
    captures_relay();
    fields_are_where_the_header_says();
    messages_are_built_and_described();
    bad_messages_are_refused();
    bad_streams_give_the_cause_and_the_offset();
    the_other_generation_is_named();
    return 0;
}
