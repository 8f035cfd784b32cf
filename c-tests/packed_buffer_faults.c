/* Overflows, short messages, bad formats and NULLs each give an error and a message, and corrupt no
 * memory. */

#include "packed_buffer.h"
#include <snisnet/packed_buffer.h>

static int is_dropped(struct packed_buffer *pb)
{
    return pb->buffer_size == 0 && packed_buffer_length(pb) == 0;
}

static void an_overflow_drops_the_whole_message(void)
{
    struct packed_buffer_queue queue = {0};
    packed_buffer_queue_add(&queue, packed_buffer_new("b", 'A'), NULL);

    struct packed_buffer *pb = packed_buffer_allocate(24);
    int result;
    CHECK(packed_buffer_append(pb, "qq", UINT64_C(1), UINT64_C(2)) == 0);
    CAPTURE(stderr, result = packed_buffer_append(pb, "wbw", 3, 4, 5));
    FAILS(result, -ENOBUFS, "no room in the buffer: 'w' at offset 2 of format \"wbw\"");
    CHECK(strstr(printed, "dropped a message of over 24 bytes") && is_dropped(pb));

    /* The game ignores the error, and goes on appending. */
    CAPTURE(stderr, result = packed_buffer_append_u8(pb, 6));
    CHECK(result == -ENOBUFS && !printed[0]);
    packed_buffer_queue_prepend(&queue, packed_buffer_copy(pb), NULL);
    packed_buffer_queue_add(&queue, pb, NULL);
    packed_buffer_queue_add(&queue, packed_buffer_new("b", 'B'), NULL);
    pb = packed_buffer_queue_combine(&queue, NULL);
    HOLDS(pb, "AB");
    packed_buffer_free(pb);
}

#define EVERY_LETTER "bhwqrsSURQB2"
#define EVERY_LETTER_SIZE 43

static int append_every_letter(struct packed_buffer *pb)
{
    return packed_buffer_append(pb, EVERY_LETTER, 1, 1, 1, UINT64_C(1), "raw", 3, "ab", 1.0, 5, 1.0,
                                5, 1.0, (float[]){1, 1, 1, 1}, 1, 1);
}

static void no_append_writes_past_any_end(void)
{
    unsigned char bytes[EVERY_LETTER_SIZE];
    for (int size = 0; size < EVERY_LETTER_SIZE; size++) {
        struct packed_buffer pb = {memset(bytes, 0xa5, sizeof bytes), size, 0};
        int result;
        CAPTURE(stderr, result = append_every_letter(&pb));
        CHECK(result == -ENOBUFS && is_dropped(&pb));
        for (int i = size; i < EVERY_LETTER_SIZE; i++)
            CHECK(bytes[i] == 0xa5);
    }
}

static void fields_past_any_end_are_zero(void)
{
    struct packed_buffer *whole = packed_buffer_allocate(EVERY_LETTER_SIZE);
    CHECK(append_every_letter(whole) == 0 && whole->buffer_cursor == EVERY_LETTER_SIZE);
    for (int size = 0; size < EVERY_LETTER_SIZE; size++) {
        struct packed_buffer pb = {memcpy(malloc(size + !size), whole->buffer, size), size, 0};
        uint8_t b = 9, bits[2] = {9, 9};
        uint16_t h = 9;
        uint32_t w = 9;
        uint64_t q = 9;
        char r[] = "999", s[] = "999";
        double S = 9, U = 9, R = 9;
        float Q[4] = {9, 9, 9, 9};
        FAILS(packed_buffer_extract(&pb, EVERY_LETTER, &b, &h, &w, &q, r, 3, s, 4, &S, 5, &U, 5, &R,
                                    Q, bits, bits + 1),
              -EBADMSG, "ends too soon");
        CHECK(b == (size >= 1) && h == (size >= 3) && w == (size >= 7) && q == (size >= 15));
        CHECK(!memcmp(r, size >= 18 ? "raw" : "\0\0", 3) && !strcmp(s, size >= 22 ? "ab" : ""));
        CHECK(!S == (size < 26) && !U == (size < 30) && !R == (size < 34));
        CHECK(Q[0] == (size >= 42) && Q[3] == Q[0] && !bits[0] && !bits[1]);
        CHECK(pb.buffer_cursor == size);
        free(pb.buffer);
    }
    packed_buffer_free(whole);
}

static void a_false_length_is_an_error(void)
{
    unsigned char bytes[] = "\377\377lie";
    char text[8] = "old";
    float turn[4] = {1, 1, 1, 1};
    struct packed_buffer pb = {bytes, 5, 0};
    FAILS(packed_buffer_extract_string(&pb, text, sizeof text), -EBADMSG, "ends too soon");
    CHECK(text[0] == 0);

    /* What follows a bad field is not taken for the next one. */
    CHECK(!packed_buffer_extract_u8(&pb) && !packed_buffer_extract_u16(&pb));
    CHECK(!packed_buffer_extract_u32(&pb) && !packed_buffer_extract_u64(&pb));
    CHECK(!packed_buffer_extract_ds32(&pb, 5) && !packed_buffer_extract_du32(&pb, 5));
    CHECK(packed_buffer_extract_raw(&pb, text, 3) == -EBADMSG && !memcmp(text, "\0\0", 3));
    packed_buffer_extract_quat(&pb, turn);
    CHECK(!turn[0] && !turn[3]);
    CHECK(packed_buffer_unpack_raw(bytes, -1, "b", text) == -EBADMSG);
}

static void a_bad_format_stops_where_it_is_bad(void)
{
    unsigned char bytes[32] = {1, 2}, first = 0, second = 9;
    struct packed_buffer pb = {bytes, sizeof bytes, 0};
    FAILS(packed_buffer_extract(&pb, "bxb", &first, &second), -22,
          "unknown format letter: 'x' at offset 1 of format \"bxb\"");
    CHECK(first == 1 && second == 9 && pb.buffer_cursor == 1);
    FAILS(packed_buffer_extract(&pb, "B"), -22, "B needs a digit after it: 'B' at offset 0");
    FAILS(packed_buffer_unpack(bytes, "r", bytes, 1), -22, "no fixed size");

    int result;
    CAPTURE(stderr, result = packed_buffer_append(&pb, "wd", 1, 1.0));
    FAILS(result, -22, "'d' at offset 1");
    CHECK(is_dropped(&pb) && !printed[0]);

    FAILS(packed_buffer_new("bb\033", 1, 2), NULL, "'\\x1b' at offset 2");
    FAILS(packed_buffer_new("bs", 1, "text"), NULL, "no fixed size: 's' at offset 1");
    FAILS(calculate_buffer_size("wwr"), -1, "no fixed size: 'r' at offset 2");
    FAILS(calculate_buffer_size("wBb"), -1, "'B' at offset 1");
}

static void a_string_too_long_for_its_length_is_refused(void)
{
    char *text = memset(calloc(65537, 1), 'x', 65536);
    struct packed_buffer *pb = packed_buffer_allocate(200000);
    CHECK(packed_buffer_append(pb, "s", text + 1) == 0 && pb->buffer_cursor == 65537);
    FAILS(packed_buffer_append(pb, "s", text), -EINVAL, "longer than 65535 bytes");
    CHECK(is_dropped(pb));
    packed_buffer_free(pb);
    free(text);
}

#define FRESH (&(struct packed_buffer){(uint8_t[32]){0}, 32, 0})

static void nulls_and_nonsense_are_refused(void)
{
    uint8_t byte = 0;
    FAILS(packed_buffer_append(NULL, "b", 1), -EINVAL, "NULL");
    FAILS(packed_buffer_append(FRESH, NULL), -EINVAL, "NULL");
    FAILS(packed_buffer_append(FRESH, "br", 1, NULL, 1), -EINVAL, "NULL: 'r' at offset 1");
    FAILS(packed_buffer_append(FRESH, "s", NULL), -EINVAL, "NULL: 's' at offset 0");
    FAILS(packed_buffer_append_quat(FRESH, NULL), -EINVAL, "NULL");
    FAILS(packed_buffer_append_raw(FRESH, NULL, 1), -EINVAL, "NULL");
    FAILS(packed_buffer_append_string(FRESH, NULL, 1), -EINVAL, "NULL");
    CHECK(!packed_buffer_append(FRESH, "r", NULL, 0));
    CHECK(!packed_buffer_append_string(FRESH, NULL, 0));
    FAILS(packed_buffer_new("Q", NULL), NULL, "NULL: 'Q' at offset 0");
    FAILS(packed_buffer_new(NULL), NULL, "NULL");
    FAILS(calculate_buffer_size(NULL), -1, "NULL");

    FAILS(packed_buffer_extract(NULL, "b", &byte), -EINVAL, "NULL");
    FAILS(packed_buffer_extract(FRESH, NULL), -EINVAL, "NULL");
    FAILS(packed_buffer_extract(FRESH, "bbS", &byte, &byte, NULL, 5), -EINVAL, "'S' at offset 2");
    FAILS(packed_buffer_extract_raw(FRESH, NULL, 1), -EINVAL, "NULL");
    FAILS(packed_buffer_extract_string(FRESH, NULL, 1), -EINVAL, "NULL");
    FAILS(packed_buffer_unpack_raw(NULL, 4, "b", &byte), -EINVAL, "NULL");
    packed_buffer_extract_quat(FRESH, NULL);
    CHECK(packed_buffer_extract_u32(NULL) == 0 && packed_buffer_length(NULL) == 0);

    struct packed_buffer after_end = {&byte, 1, 2}, before_start = {&byte, 1, -1};
    FAILS(packed_buffer_extract(&after_end, "b", &byte), -EINVAL, "cursor");
    FAILS(packed_buffer_append(&before_start, "b", 1), -EINVAL, "cursor");
    FAILS(packed_buffer_allocate(-1), NULL, "negative: -1");
    FAILS(packed_buffer_copy(NULL), NULL, "NULL");
    packed_buffer_init(NULL, &byte, 1);
    packed_buffer_free(NULL);

    struct packed_buffer_queue queue = {0};
    packed_buffer_queue_init(NULL);
    packed_buffer_queue_print(NULL);
    packed_buffer_queue_add(&queue, NULL, NULL);
    packed_buffer_queue_prepend(&queue, NULL, NULL);
    CHECK(!packed_buffer_queue_combine(&queue, NULL) && !packed_buffer_queue_combine(NULL, NULL));
    CHECK(packed_buffer_queue_length(NULL, NULL) == 0);
    CAPTURE(stderr, packed_buffer_queue_add(NULL, packed_buffer_new("b", 1), NULL));
    CHECK(strstr(printed, "dropped a message"));
}

int main(void)
{
    an_overflow_drops_the_whole_message();
    no_append_writes_past_any_end();
    fields_past_any_end_are_zero();
    a_false_length_is_an_error();
    a_bad_format_stops_where_it_is_bad();
    a_string_too_long_for_its_length_is_refused();
    nulls_and_nonsense_are_refused();
    return 0;
}
