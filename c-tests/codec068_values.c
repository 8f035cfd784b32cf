/* Every expected value of tests/data/snis068, read from the header's structs. The checks, in
 * captures.inc, are written by xtask/src/captures.rs. */

#include "check.h"

#include <snisnet/snis068.h>

static const char *capture;
static unsigned char *stream;
static size_t stream_length, offset, decoded;
static snisnet_068_message message;

static void open_capture(const char *name)
{
    free(stream);
    stream = read_data(capture = name, &stream_length);
}

static void decode(size_t at, size_t length, uint32_t type)
{
    uint32_t sender = strstr(capture, "c2s") ? SNISNET_FROM_CLIENT : SNISNET_FROM_SERVER;
    size_t used;
    offset = at;
    memset(&message, 0xa5, sizeof message);
    OK(snisnet_068_message_decode(sender, stream + at, stream_length - at, &message, &used));
    CHECK(used == length && message.type == type);
    decoded++;
}

static void expect(int is_right, const char *place)
{
    if (!is_right) {
        fprintf(stderr, "%s at %zu: %s is wrong\n", capture, offset, place);
        exit(1);
    }
}

static int has_bytes(const unsigned char *bytes, const char *hex)
{
    for (unsigned byte; sscanf(hex, "%2x", &byte) == 1; hex += 2)
        if (*bytes++ != byte)
            return 0;
    return 1;
}

/* The cast drops the extra precision that x87 gives a constant. */
#define IS(place, value) expect((double)(place) == (double)(value), #place)
#define HAS_BYTES(place, hex) expect(has_bytes((const unsigned char *)(place), hex), #place)

/* Optimising thousands of calls would only slow the build. */
#if !defined(__clang__)
#pragma GCC optimize("O0")
#endif

int main(void)
{
#include "captures.inc"
    CHECK(decoded == 1180);
    free(stream);
    return 0;
}
