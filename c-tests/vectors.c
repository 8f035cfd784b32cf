/* Every vector of tests/data/marshal through every variadic and va_list function. The calls, in
 * vectors.inc, are written by xtask/src/vectors.rs. */

#include "check.h"
#include <math.h>
#include <snisnet/packed_buffer.h>

#define MOST_BYTES 1024
#define MOST_OUTPUTS 80
#define UNTOUCHED 0xa5

struct vector {
    int id;
    const char *bytes;
    int length;
    void (*run)(void);
};

static const struct vector *current;
static struct packed_buffer pb;

/* Each output, with one more byte to show that nothing was written after it. */
static unsigned char targets[MOST_OUTPUTS][MOST_BYTES + 1], expected[MOST_OUTPUTS][MOST_BYTES + 1];
static size_t lengths[MOST_OUTPUTS], outputs;

static int append_through_list(struct packed_buffer *into, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    int result = packed_buffer_append_va(into, format, values);
    va_end(values);
    return result;
}

static int extract_through_list(struct packed_buffer *from, const char *format, ...)
{
    va_list pointers;
    va_start(pointers, format);
    int result = packed_buffer_extract_va(from, format, pointers);
    va_end(pointers);
    return result;
}

static int has_fixed_size(const char *format)
{
    return !strpbrk(format, "rs");
}

static void check_appended(int result)
{
    CHECK(result == 0 && pb.buffer_cursor == current->length);
    CHECK(memcmp(pb.buffer, current->bytes, current->length) == 0);
    memset(pb.buffer, UNTOUCHED, current->length);
    pb.buffer_cursor = 0;
}

static void check_new(struct packed_buffer *made, const char *format, ...)
{
    CHECK(calculate_buffer_size(format) == (has_fixed_size(format) ? current->length : -1));
    CHECK(!!made == has_fixed_size(format));
    if (made) {
        CHECK(made->buffer_cursor == current->length && (int)made->buffer_size == current->length);
        CHECK(memcmp(made->buffer, current->bytes, current->length) == 0);
    }
    packed_buffer_free(made);
}

#define APPENDS(format, ...)                                                                       \
    check_appended(packed_buffer_append(&pb, format, ##__VA_ARGS__));                              \
    check_appended(append_through_list(&pb, format, ##__VA_ARGS__));                               \
    check_new(packed_buffer_new(format, ##__VA_ARGS__), format)

#define SCALAR(type, value) &(type){value}, sizeof(type)

static void expect(const void *bytes, size_t length)
{
    CHECK(outputs < MOST_OUTPUTS && length <= MOST_BYTES);
    memcpy(expected[outputs], bytes, length);
    expected[outputs][length] = UNTOUCHED;
    lengths[outputs++] = length + 1;
}

static void prepare_extract(void)
{
    memcpy(pb.buffer, current->bytes, current->length);
    pb.buffer_cursor = 0;
    for (size_t i = 0; i < outputs; i++)
        memset(targets[i], UNTOUCHED, lengths[i]);
}

static void check_extracted(int result, int cursor)
{
    CHECK(result == 0 && pb.buffer_cursor == cursor);
    for (size_t i = 0; i < outputs; i++)
        CHECK(memcmp(targets[i], expected[i], lengths[i]) == 0);
    prepare_extract();
}

#define EXTRACTS(format, ...)                                                                      \
    prepare_extract();                                                                             \
    check_extracted(packed_buffer_extract(&pb, format, ##__VA_ARGS__), current->length);           \
    check_extracted(extract_through_list(&pb, format, ##__VA_ARGS__), current->length);            \
    check_extracted(packed_buffer_unpack_raw(pb.buffer, pb.buffer_size, format, ##__VA_ARGS__), 0);\
    if (has_fixed_size(format))                                                                    \
        check_extracted(packed_buffer_unpack(pb.buffer, format, ##__VA_ARGS__), 0)

/* Optimising ten thousand calls would only slow the build. */
#if !defined(__clang__)
#pragma GCC optimize("O0")
#endif
#include "vectors.inc"

static void name_the_failed_vector(void)
{
    if (current)
        fprintf(stderr, "  in vector %d\n", current->id);
}

int main(void)
{
    size_t count = sizeof vectors / sizeof *vectors;
    CHECK(count == 1492);
    atexit(name_the_failed_vector);
    for (current = vectors; current < vectors + count; current++) {
        /* Exactly as long as the message, so that a memory checker sees any overrun. */
        void *bytes = malloc(current->length ? current->length : 1);
        packed_buffer_init(&pb, bytes, current->length);
        outputs = 0;
        current->run();
        free(bytes);
    }
    current = NULL;
    return 0;
}
