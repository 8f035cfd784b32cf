/* A decoded message holds no byte of the stack, nor of what its memory held before. */

#include <snisnet/snisnet.h>
#include <stddef.h>

#include "check.h"

static unsigned char wire[SNISNET_068_MAX_MESSAGE_LENGTH];

__attribute__((noinline)) static void fill_stack(int byte)
{
    volatile unsigned char stack[64 * 1024];
    for (size_t at = 0; at < sizeof stack; at++)
        stack[at] = (unsigned char)byte;
}

static int all_are(int byte, const void *start, size_t from, size_t to)
{
    while (from < to && ((const unsigned char *)start)[from] == byte)
        from++;
    return from == to;
}

/* Two messages stand for any sub-code that no other message uses. Their first byte is that
 * sub-code, so it cannot be 0. */
static unsigned char first_body_byte(uint32_t code)
{
    return code == SNISNET_068_PRESS_OTHER_BUTTON || code == SNISNET_068_DEMON_OTHER_ROT ? 99 : 0;
}

/* A message whose fields are 0 is decoded over other bytes. Up to the end of its body it must be
 * what was encoded, and the rest of the union must be untouched. */
#define CHECK_DECODING(message_type, selector, code, body_size, encode, decoding)                  \
    message_type sent, message;                                                                    \
    size_t length, used, end = offsetof(message_type, body) + body_size;                           \
    memset(&sent, 0, sizeof sent);                                                                 \
    sent.selector = code;                                                                          \
    *(unsigned char *)&sent.body = first_body_byte(code);                                          \
    OK(encode(&sent, wire, sizeof wire, &length));                                                 \
    memset(&message, 0xaa, sizeof message);                                                        \
    fill_stack(0x55);                                                                              \
    OK(decoding);                                                                                  \
    CHECK(used == length && !memcmp(&message, &sent, end));                                        \
    CHECK(all_are(0xaa, &message, end, offsetof(message_type, raw)))

static void check_001(uint32_t opcode, size_t body_size)
{
    CHECK_DECODING(snisnet_message, opcode, opcode, body_size, snisnet_message_encode,
                   snisnet_message_decode(wire, length, &message, &used));
}

static snisnet_status decode_068(uint32_t type, size_t length, snisnet_068_message *message,
                                 size_t *used)
{
    static snisnet_068_message probe;
    int is_servers = !snisnet_068_message_decode(SNISNET_FROM_SERVER, wire, length, &probe, used) &&
                     probe.type == type;
    uint32_t sender = is_servers ? SNISNET_FROM_SERVER : SNISNET_FROM_CLIENT;
    fill_stack(0x55);
    return snisnet_068_message_decode(sender, wire, length, message, used);
}

static void check_068(uint32_t type, size_t body_size)
{
    CHECK_DECODING(snisnet_068_message, type, type, body_size, snisnet_068_message_encode,
                   decode_068(type, length, &message, &used));
}

#define CHECK_001(opcode, member) check_001(opcode, sizeof((snisnet_message *)0)->body.member);
#define CHECK_068(type, member) check_068(type, sizeof((snisnet_068_message *)0)->body.member);

int main(void)
{
    SNISNET_FOR_EACH_BODY(CHECK_001)
    SNISNET_068_FOR_EACH_BODY(CHECK_068)
    return 0;
}
