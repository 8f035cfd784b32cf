/* Buffers and fields, used as the game uses them. */

#include "packed_buffer.h"
#include <snisnet/packed_buffer.h>
#include <stddef.h>

static void layouts_are_the_games(void)
{
    CHECK(offsetof(struct packed_buffer, buffer_size) == sizeof(void *));
    CHECK(offsetof(struct packed_buffer, buffer_cursor) == sizeof(void *) + 4);
    CHECK(sizeof(struct packed_buffer) == sizeof(void *) + 8);
    CHECK(sizeof(struct packed_buffer_queue) == 2 * sizeof(void *));
}

/* docs/drop-in.md quotes this. */
static void a_message_goes_there_and_back(void)
{
    struct packed_buffer *pb = packed_buffer_new("bwS", 7, 1234, 250.0, 1000);

    uint8_t opcode;
    uint32_t id;
    double x;
    int result = packed_buffer_unpack_raw(pb->buffer, packed_buffer_length(pb), "bwS",
                                          &opcode, &id, &x, 1000);
    packed_buffer_free(pb);

    CHECK(result == 0 && opcode == 7 && id == 1234 && x > 249.999 && x <= 250);
}

static void allocation_is_zeroed_and_never_useless(void)
{
    struct packed_buffer *pb = packed_buffer_allocate(300);
    CHECK(pb->buffer_size == 300 && pb->buffer_cursor == 0);
    CHECK(memcmp(pb->buffer, (char[300]){0}, 300) == 0);
    packed_buffer_free(pb);

    pb = packed_buffer_allocate(0);
    CHECK(pb && pb->buffer && packed_buffer_length(pb) == 0 && packed_buffer_append(pb, "") == 0);
    packed_buffer_free(pb);
    pb = packed_buffer_new("");
    CHECK(pb && pb->buffer && pb->buffer_size == 0 && calculate_buffer_size("") == 0);
    packed_buffer_free(pb);
}

static void a_copy_is_deep(void)
{
    struct packed_buffer *pb = packed_buffer_allocate(40);
    packed_buffer_append(pb, "br", 1, "text", (size_t)4);
    struct packed_buffer *copy = packed_buffer_copy(pb);
    copy->buffer[1] = 'n';
    HOLDS(pb, "\1text");
    packed_buffer_free(pb);
    CHECK(copy->buffer_size == 40 && packed_buffer_append_u8(copy, '!') == 0);
    HOLDS(copy, "\1next!");
    packed_buffer_free(copy);
}

/* The original packed_buffer_free accepts any struct and bytes that came from malloc. */
static void a_buffer_from_malloc_can_be_freed(void)
{
    struct packed_buffer *pb = malloc(sizeof *pb);
    packed_buffer_init(pb, malloc(8), 8);
    CHECK(packed_buffer_append_u64(pb, 1) == 0);
    packed_buffer_free(pb);
}

/* The game sends a ship's cargo as one buffer nested in another, and reads it through a struct that
 * it fills in by hand. */
static void nested_strings_keep_their_last_character(void)
{
    struct packed_buffer *inner = packed_buffer_allocate(100), *outer = packed_buffer_allocate(100);
    CHECK(packed_buffer_append(inner, "sss", "Gold", "", "12.5") == 0);
    CHECK(packed_buffer_append(outer, "wr", inner->buffer_cursor, inner->buffer,
                               inner->buffer_cursor) == 0);
    HOLDS(outer, "\0\0\0\16\0\4Gold\0\0\0\00412.5");

    struct packed_buffer by_hand;
    by_hand.buffer = outer->buffer + 4;
    by_hand.buffer_size = 14;
    by_hand.buffer_cursor = 0;
    char name[5], empty[4] = "abc", amount[40];
    CHECK(packed_buffer_extract(&by_hand, "s", name, sizeof name) == 0);
    CHECK(packed_buffer_extract(&by_hand, "ss", empty + 1, 2, amount, sizeof amount) == 0);
    CHECK(!strcmp(name, "Gold") && !memcmp(empty, "a\0c", 4) && !strcmp(amount, "12.5"));
    CHECK(by_hand.buffer_cursor == 14);
    packed_buffer_free(inner);
    packed_buffer_free(outer);
}

static void strings_are_binary_safe_and_cut_to_fit(void)
{
    struct packed_buffer *pb = packed_buffer_allocate(64);
    for (int i = 0; i < 5; i++)
        CHECK(packed_buffer_append_string(pb, (const uint8_t *)"a\0\377b", 4) == 0);
    CHECK(pb->buffer_cursor == 30 && memcmp(pb->buffer, "\0\4a\0\377b", 6) == 0);

    char text[] = "-------";
    pb->buffer_cursor = 0;
    CHECK(packed_buffer_extract_string(pb, text, 0) == 0 && text[0] == '-');
    CHECK(packed_buffer_extract_string(pb, text, -1) == 0 && text[0] == '-');
    CHECK(packed_buffer_extract_string(pb, NULL, 0) == 0);
    CHECK(packed_buffer_extract_string(pb, text, 4) == 4 && !memcmp(text, "a\0\377\0-", 5));
    CHECK(packed_buffer_extract_string(pb, text, 7) == 4 && !memcmp(text, "a\0\377b\0-", 6));
    CHECK(pb->buffer_cursor == 30);
    packed_buffer_free(pb);
}

/* The library has special code for short copies. */
static void raw_data_of_every_short_length(void)
{
    char source[80], target[81];
    for (int i = 0; i < 80; i++)
        source[i] = (char)(i + 1);
    for (int length = 0; length <= 80; length++) {
        struct packed_buffer *pb = packed_buffer_allocate(160);
        CHECK(packed_buffer_append_raw(pb, source, length) == 0);
        CHECK(packed_buffer_append(pb, "r", source, 65536 + length) == 0);
        CHECK(pb->buffer_cursor == 2 * length && !memcmp(pb->buffer + length, source, length));
        pb->buffer_cursor = 0;
        memset(target, 0, sizeof target);
        CHECK(packed_buffer_extract_raw(pb, target, length) == 0);
        CHECK(!memcmp(target, source, length) && target[length] == 0);
        packed_buffer_free(pb);
    }
}

static void single_fields_match_their_letters(void)
{
    float turn[4] = {0.5f, -0.25f, 1.5f, 0}, back[4], by_letter[4];
    struct packed_buffer *want =
        packed_buffer_new("bhwqSUQ", 1, 515, 7u, UINT64_C(1) << 40, -3.25, 5, 90.5, 360, turn);
    struct packed_buffer *pb = packed_buffer_allocate(31);
    CHECK(!packed_buffer_append_u8(pb, 1) && !packed_buffer_append_u16(pb, 515));
    CHECK(!packed_buffer_append_u32(pb, 7) && !packed_buffer_append_u64(pb, UINT64_C(1) << 40));
    CHECK(!packed_buffer_append_ds32(pb, -3.25, 5) && !packed_buffer_append_du32(pb, 90.5, 360));
    CHECK(!packed_buffer_append_quat(pb, turn));
    CHECK(pb->buffer_cursor == 31 && memcmp(pb->buffer, want->buffer, 31) == 0);

    double position, heading;
    CHECK(!packed_buffer_unpack(want->buffer + 15, "SUQ", &position, 5, &heading, 360, by_letter));
    CHECK(s32tod(dtos32(-3.25, 5), 5) == position && u32tod(dtou32(90.5, 360), 360) == heading);
    pb->buffer_cursor = 0;
    CHECK(packed_buffer_extract_u8(pb) == 1 && packed_buffer_extract_u16(pb) == 515);
    CHECK(packed_buffer_extract_u32(pb) == 7 && packed_buffer_extract_u64(pb) == UINT64_C(1) << 40);
    CHECK(packed_buffer_extract_ds32(pb, 5) == position);
    CHECK(packed_buffer_extract_du32(pb, 360) == heading);
    packed_buffer_extract_quat(pb, back);
    CHECK(memcmp(back, by_letter, sizeof back) == 0);
    packed_buffer_free(pb);
    packed_buffer_free(want);
}

/* Real numbers run out of registers first here, and then share the stack with the integers. */
static void arguments_spill_in_either_order(void)
{
    const char *format = "RRRRRRRRRRbbbbRbbRqb";
    struct packed_buffer *pb =
        packed_buffer_new(format, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0, 9.0, 10.0, 1, 2, 3, 4,
                          11.0, 5, 6, 12.0, UINT64_C(0x100000007), 8);
    int angles = 0, integers = 0;
    pb->buffer_cursor = 0;
    for (const char *letter = format; *letter; letter++) {
        if (*letter == 'R')
            CHECK((int32_t)packed_buffer_extract_u32(pb) == dtos32(++angles, 68));
        else if (*letter == 'b')
            CHECK(packed_buffer_extract_u8(pb) == ++integers);
        else
            CHECK(packed_buffer_extract_u64(pb) == UINT64_C(0x100000000) + ++integers);
    }
    packed_buffer_free(pb);
}

/* Where a va_list is an array, the callee moves the caller's own, as in the original. */
static void in_parts(int (*function)(struct packed_buffer *, const char *, va_list),
                     struct packed_buffer *pb, const char *const *formats, ...)
{
    va_list list;
    va_start(list, formats);
    for (; *formats; formats++)
        CHECK(function(pb, *formats, list) == 0);
    va_end(list);
}

static void a_second_call_goes_on_in_the_list(void)
{
#ifdef __x86_64__
    const char *const parts[] = {"b", "Rb", "bbRb", "h", "bb", NULL};
    struct packed_buffer *pb = packed_buffer_allocate(32);
    in_parts(packed_buffer_append_va, pb, parts, 1, 68.0, 2, 3, 4, 0.0, 5, 6, 7, 8);
    HOLDS(pb, "\1\177\377\377\377\2\3\4\0\0\0\0\5\0\6\7\10");

    uint8_t b[7];
    uint16_t h;
    double r[2];
    pb->buffer_cursor = 0;
    in_parts(packed_buffer_extract_va, pb, parts, b, r, b + 1, b + 2, b + 3, r + 1, b + 4, &h, b + 5,
             b + 6);
    CHECK(memcmp(b, "\1\2\3\4\5\7\10", 7) == 0 && h == 6 && r[0] == 68 && r[1] == 0);
    packed_buffer_free(pb);
#else
    (void)in_parts;
#endif
}

/* The game's structs are packed, so its targets are not aligned. */
static void targets_need_no_alignment(void)
{
    _Alignas(16) unsigned char targets[32];
    CHECK(packed_buffer_unpack((char[16]){0, 0, 0, 9}, "wRQ", targets + 1, targets + 5,
                               targets + 13) == 0);
    CHECK(memcmp(targets + 1, &(uint32_t){9}, 4) == 0 && !memcmp(targets + 5, (char[24]){0}, 24));
}

static void appending_matches_making_anew(void)
{
    const char *letters = "bhw";
    for (int first = 0; first < 3; first++) {
        for (int second = 0; second < 4; second++) {
            char format[3] = {letters[first], letters[second]};
            struct packed_buffer *want = packed_buffer_new(format, 0x01020304, 0x05060708);
            unsigned char bytes[8], back[2][4];
            struct packed_buffer pb = {bytes, want->buffer_size, 0};
            CHECK(packed_buffer_append(&pb, format, 0x01020304, 0x05060708) == 0);
            CHECK(pb.buffer_cursor == want->buffer_cursor);
            CHECK(memcmp(bytes, want->buffer, want->buffer_size) == 0);
            CHECK(packed_buffer_unpack(bytes, format, back[0], back[1]) == 0 && back[0][0] == 4);
            CHECK(second == 3 || back[1][0] == 8);
            packed_buffer_free(want);
        }
    }
}

static void bit_counts_outside_1_to_8_mean_1(void)
{
    struct packed_buffer *pb = packed_buffer_new("B0B9b", 5, 256, 7);
    HOLDS(pb, "\1\0\7");
    packed_buffer_free(pb);
}

static void printing_stays_inside(void)
{
    struct packed_buffer *pb = packed_buffer_new("qqb", UINT64_C(1), UINT64_C(2), 255);
    CAPTURE(stderr, packed_buffer_print("label", pb));
    CHECK(!strcmp(printed, "label: 17 bytes, cursor at 17\n"
                           "  00 00 00 00 00 00 00 01 00 00 00 00 00 00 00 02\n  ff\n"));
    CAPTURE(stderr, packed_buffer_print(NULL, NULL));
    CHECK(!strcmp(printed, ": NULL\n"));
    packed_buffer_free(pb);
}

int main(void)
{
    layouts_are_the_games();
    a_message_goes_there_and_back();
    allocation_is_zeroed_and_never_useless();
    a_copy_is_deep();
    a_buffer_from_malloc_can_be_freed();
    nested_strings_keep_their_last_character();
    strings_are_binary_safe_and_cut_to_fit();
    raw_data_of_every_short_length();
    single_fields_match_their_letters();
    arguments_spill_in_either_order();
    a_second_call_goes_on_in_the_list();
    targets_need_no_alignment();
    appending_matches_making_anew();
    bit_counts_outside_1_to_8_mean_1();
    printing_stays_inside();
    return 0;
}
