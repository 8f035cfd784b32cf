/* Typed messages, against streams recorded from the original game. */

#include "check.h"

#include <snisnet/codec.h>

/* Decodes a capture in pieces, and checks that encoding each message gives the same bytes. */
static size_t relay(const char *name, uint32_t sender, size_t piece)
{
    size_t length, count = 0, at = sender == SNISNET_FROM_CLIENT ? 7 : 0;
    unsigned char *stream = read_data(name, &length);
    snisnet_message *message = malloc(sizeof *message); /* so that a tool would see an overrun */
    snisnet_decoder *decoder;
    OK(snisnet_decoder_new(sender, &decoder));
    for (size_t fed = 0; fed < length; fed += piece) {
        OK(snisnet_decoder_feed(decoder, stream + fed, piece < length - fed ? piece : length - fed));
        snisnet_status status;
        for (; (status = snisnet_decoder_next(decoder, message)) == SNISNET_OK; count++) {
            unsigned char bytes[SNISNET_MAX_MESSAGE_LENGTH];
            size_t size;
            OK(snisnet_message_encode(message, bytes, sizeof bytes, &size));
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

static snisnet_message decode_at(const char *name, size_t offset)
{
    size_t length, used;
    unsigned char *stream = read_data(name, &length);
    snisnet_message message;
    OK(snisnet_message_decode(stream + offset, length - offset, &message, &used));
    free(stream);
    return message;
}

static void captures_relay(void)
{
    static const struct {
        const char *name;
        size_t requests, updates;
    } captures[] = { { "tour", 63, 8105 },     { "mainscreen", 1, 2586 }, { "death", 4, 5730 },
                     { "attacker", 42, 6465 }, { "respawn", 1, 4796 },    { "hunt", 41, 3686 } };
    for (size_t i = 0; i < sizeof captures / sizeof *captures; i++) {
        char name[64];
        snprintf(name, sizeof name, "snis001/%s.c2s.bin", captures[i].name);
        CHECK(relay(name, SNISNET_FROM_CLIENT, 1) == captures[i].requests);
        snprintf(name, sizeof name, "snis001/%s.s2c.bin", captures[i].name);
        CHECK(relay(name, SNISNET_FROM_SERVER, 1000 + i) == captures[i].updates);
    }
}

static void fields_are_where_the_header_says(void)
{
    snisnet_message message = decode_at("snis001/attacker.s2c.bin", 380);
    const snisnet_computer_ship *ship = &message.body.computer_ship;
    CHECK(message.opcode == SNISNET_OP_ECON_UPDATE_SHIP && ship->id == 37 && ship->victim == 23);
    CHECK(ship->x == 81944.39582617227 && ship->heading == 1.871401789102564);
    CHECK(message.raw[0] == 87987125 && message.raw[3] == 22326693);

    message = decode_at("snis001/tour.c2s.bin", 335);
    const snisnet_demon_command *order = &message.body.demon_command;
    CHECK(order->n_attackers == 10 && order->attackers[9] == 67 && order->victims[6] == 69);

    message = decode_at("snis001/attacker.c2s.bin", 83);
    CHECK(strcmp(message.body.comms.text, "Stand and deliver") == 0);
    message = decode_at("snis001/attacker.c2s.bin", 7);
    CHECK(strcmp(message.body.login.password, "arr") == 0);
}

static void messages_are_built_and_described(void)
{
    snisnet_message message = { .opcode = SNISNET_OP_UPDATE_PLANET, .body.place = { 7, 1e6, -2e6 } };
    unsigned char bytes[14];
    size_t length;
    OK(snisnet_message_encode(&message, bytes, sizeof bytes, &length));
    CHECK(length == 14 && memcmp(bytes, "\0\x6b\0\0\0\7\x3f\xff\xff\xff\x80\0\0\1", 14) == 0);

    char line[64];
    OK(snisnet_message_set_comms(&message, "hi\033"));
    OK(snisnet_message_describe(&message, line, sizeof line, NULL));
    CHECK(strcmp(line, "COMMS_TRANSMISSION length=3 text=\"hi\\u{1b}\"") == 0);
    FAILS(snisnet_message_describe(&message, line, 4, &length), SNISNET_ERR_BUFFER_TOO_SMALL, "44");
    CHECK(length == strlen(line) + 1);

    CHECK(strcmp(snisnet_opcode_name(SNISNET_OP_POS_LASER), "POS_LASER") == 0);
    CHECK(!snisnet_opcode_name(99) && !snisnet_opcode_name(65536 + 100));
}

static void bad_input_is_named_and_writes_nothing(void)
{
    snisnet_message message = { .opcode = SNISNET_OP_UPDATE_SHIP };
    unsigned char bytes[70], untouched[70];
    memset(bytes, 0xAA, sizeof bytes);
    memcpy(untouched, bytes, sizeof bytes);
    size_t length = 0;
    FAILS(snisnet_message_encode(&message, bytes, 70, &length), SNISNET_ERR_BUFFER_TOO_SMALL,
          "UPDATE_SHIP (100) needs 71 bytes");
    CHECK(length == 71 && memcmp(bytes, untouched, sizeof bytes) == 0);
    const snisnet_status invalid = SNISNET_ERR_INVALID_ARGUMENT;
    FAILS(snisnet_message_encode(NULL, bytes, 70, &length), invalid, "message is NULL");
    FAILS(snisnet_message_encode(&message, NULL, 71, &length), invalid, "buffer is NULL");
    FAILS(snisnet_message_encode(&message, bytes, 70, NULL), invalid, "length is NULL");
    message.opcode = SNISNET_OP_ACK_PLAYER;
    FAILS(snisnet_message_encode(&message, bytes, 70, &length), invalid, "never sent");
    message.opcode = 65536 + SNISNET_OP_UPDATE_SHIP;
    FAILS(snisnet_message_encode(&message, bytes, 70, &length), invalid, "unknown opcode 65636");

    CHECK(snisnet_message_decode("\0\x6a\0", 3, &message, &length) == SNISNET_AGAIN);
    CHECK(snisnet_message_decode(NULL, 0, &message, &length) == SNISNET_AGAIN);
    CHECK(message.opcode == 65636 && length == 71);
    FAILS(snisnet_message_decode("ww", 2, &message, &length), SNISNET_ERR_PROTOCOL, "30583");
    char text[257] = { 0 };
    memset(text, 'x', 256);
    FAILS(snisnet_message_set_comms(&message, text), invalid, "256 bytes long; the limit is 255");

    snisnet_decoder *decoder = NULL;
    FAILS(snisnet_decoder_new(0, &decoder), invalid, "sender is 0");
    OK(snisnet_decoder_new(SNISNET_FROM_SERVER, &decoder));
    OK(snisnet_decoder_feed(decoder, "\xff\xff\0", 3));
    FAILS(snisnet_decoder_next(decoder, NULL), invalid, "message is NULL");
    OK(snisnet_decoder_next(decoder, &message));
    FAILS(snisnet_decoder_finish(decoder), SNISNET_ERR_TRUNCATED, "at offset 2");
    OK(snisnet_decoder_feed(decoder, "\1", 1));
    FAILS(snisnet_decoder_next(decoder, &message), SNISNET_ERR_PROTOCOL, "opcode 1 at offset 2");
    snisnet_decoder_free(decoder);
    snisnet_decoder_free(NULL);
}

int main(void)
{
    captures_relay();
    fields_are_where_the_header_says();
    messages_are_built_and_described();
    bad_input_is_named_and_writes_nothing();
    return 0;
}
