/* The game's 2013 code has its own declarations, with a 16-bit size. Only the Cflags of
 * snisnet-2013 adapt it to the library. */

#include "packed_buffer.h"
#include <pthread.h>

struct packed_buffer {
    unsigned char *buffer;
    uint16_t buffer_size;
    int buffer_cursor;
};

struct packed_buffer_queue {
    void *head, *tail;
};

struct packed_buffer *packed_buffer_allocate(int size);
void packed_buffer_free(struct packed_buffer *pb);
void packed_buffer_init(struct packed_buffer *pb, void *buffer, int size);
int packed_buffer_append(struct packed_buffer *pb, const char *format, ...);
int packed_buffer_extract(struct packed_buffer *pb, const char *format, ...);
struct packed_buffer *packed_buffer_copy(struct packed_buffer *pb);
int packed_buffer_append_u8(struct packed_buffer *pb, uint8_t value);
int packed_buffer_append_u16(struct packed_buffer *pb, uint16_t value);
int packed_buffer_append_u32(struct packed_buffer *pb, uint32_t value);
int packed_buffer_append_u64(struct packed_buffer *pb, uint64_t value);
int packed_buffer_append_ds32(struct packed_buffer *pb, double value, int32_t scale);
int packed_buffer_append_du32(struct packed_buffer *pb, double value, uint32_t scale);
int packed_buffer_append_raw(struct packed_buffer *pb, const char *bytes, unsigned short length);
int packed_buffer_append_string(struct packed_buffer *pb, void *bytes, unsigned short length);
uint8_t packed_buffer_extract_u8(struct packed_buffer *pb);
uint16_t packed_buffer_extract_u16(struct packed_buffer *pb);
uint32_t packed_buffer_extract_u32(struct packed_buffer *pb);
uint64_t packed_buffer_extract_u64(struct packed_buffer *pb);
double packed_buffer_extract_ds32(struct packed_buffer *pb, int32_t scale);
double packed_buffer_extract_du32(struct packed_buffer *pb, uint32_t scale);
int packed_buffer_extract_raw(struct packed_buffer *pb, char *target, unsigned short length);
int packed_buffer_extract_string(struct packed_buffer *pb, char *target, int size);
void packed_buffer_queue_add(struct packed_buffer_queue *queue, struct packed_buffer *pb,
                             pthread_mutex_t *mutex);
struct packed_buffer *packed_buffer_queue_combine(struct packed_buffer_queue *queue,
                                                  pthread_mutex_t *mutex);

static struct packed_buffer_queue queue;
static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;

static void check_that_nothing_is_queued(void)
{
    struct packed_buffer *combined = packed_buffer_queue_combine(&queue, &mutex);
    CHECK(combined && !combined->buffer && !combined->buffer_size && !combined->buffer_cursor);
    packed_buffer_free(combined);
}

static void the_explosion_outgrows_its_allocation_and_is_sent(void)
{
    struct packed_buffer *pb = packed_buffer_allocate(14);
    CHECK(packed_buffer_append(pb, "hwSShhh", 1, 2, 0.0, 100, 100.0, 100, 3, 4, 5) == 0);
    packed_buffer_queue_add(&queue, packed_buffer_allocate(8), &mutex);
    packed_buffer_queue_add(&queue, pb, &mutex);
    packed_buffer_queue_add(&queue, packed_buffer_allocate(0), &mutex);

    pb = packed_buffer_queue_combine(&queue, &mutex);
    HOLDS(pb, "\0\1\0\0\0\2\0\0\0\0\177\377\377\377\0\3\0\4\0\5");
    CHECK(pb->buffer_size == 20);
    packed_buffer_free(pb);
}

static void init_covers_the_padding_after_the_size(void)
{
    struct packed_buffer pb;
    uint16_t value;
    memset(&pb, 0xff, sizeof pb);
    packed_buffer_init(&pb, (char[]){1, 2}, 2);
    CHECK(pb.buffer_size == 2 && packed_buffer_extract(&pb, "h", &value) == 0 && value == 258);
    CHECK(packed_buffer_extract(&pb, "h", &value) == -EBADMSG);
}

static unsigned char bytes[32];

/* Three fields assigned by hand, over whatever the memory held. */
static struct packed_buffer *by_hand(uint16_t size)
{
    static struct packed_buffer pb;
    memset(&pb, 1, sizeof pb);
    pb.buffer = bytes;
    pb.buffer_size = size;
    pb.buffer_cursor = 0;
    return &pb;
}

static void appending_takes_no_padding_for_size(void)
{
    int result;
    CAPTURE(stderr, result = packed_buffer_append(by_hand(4), "wwww", 1, 2, 3, 4));
    CHECK(result == -ENOBUFS && !bytes[7]);
    CHECK(packed_buffer_append_u8(by_hand(0), 1) == -ENOBUFS);
    CHECK(packed_buffer_append_u16(by_hand(0), 1) == -ENOBUFS);
    CHECK(packed_buffer_append_u32(by_hand(0), 1) == -ENOBUFS);
    CHECK(packed_buffer_append_u64(by_hand(0), 1) == -ENOBUFS);
    CHECK(packed_buffer_append_ds32(by_hand(0), 1, 2) == -ENOBUFS);
    CHECK(packed_buffer_append_du32(by_hand(0), 1, 2) == -ENOBUFS);
    CHECK(packed_buffer_append_raw(by_hand(0), "a", 1) == -ENOBUFS);
    CHECK(packed_buffer_append_string(by_hand(0), "a", 1) == -ENOBUFS);
    CHECK(packed_buffer_append_string(by_hand(3), "a", 1) == 0 && !memcmp(bytes, "\0\1a", 3));
}

static void extracting_takes_no_padding_for_size(void)
{
    char text[8];
    uint32_t word;
    memcpy(bytes, "\0\2abcdef", 8);
    CHECK(packed_buffer_extract(by_hand(3), "w", &word) == -EBADMSG);
    CHECK(!packed_buffer_extract_u16(by_hand(1)) && packed_buffer_extract_u16(by_hand(2)) == 2);
    CHECK(!packed_buffer_extract_u32(by_hand(3)) && !packed_buffer_extract_u64(by_hand(7)));
    CHECK(!packed_buffer_extract_ds32(by_hand(3), 9) && !packed_buffer_extract_du32(by_hand(3), 9));
    CHECK(packed_buffer_extract_raw(by_hand(3), text, 4) == -EBADMSG);
    CHECK(packed_buffer_extract_string(by_hand(3), text, sizeof text) == -EBADMSG);
    bytes[0] = 9;
    CHECK(!packed_buffer_extract_u8(by_hand(0)) && packed_buffer_extract_u8(by_hand(1)) == 9);

    struct packed_buffer *copy = packed_buffer_copy(by_hand(3));
    CHECK(packed_buffer_extract(copy, "w", &word) == -EBADMSG);
    packed_buffer_free(copy);
}

static void any_number_of_large_buffers_keep_their_size(void)
{
    enum { COUNT = 200, SIZE = 0x10002 };
    static unsigned char stream[SIZE + COUNT];
    struct packed_buffer *allocated[COUNT], views[COUNT];
    uint32_t word;
    for (int i = 0; i < COUNT; i++) {
        allocated[i] = packed_buffer_allocate(SIZE);
        packed_buffer_init(&views[i], stream + i, SIZE);
    }
    /* The low 16 bits of the size leave no room for a word. */
    for (int i = 0; i < COUNT; i++) {
        CHECK(packed_buffer_append(allocated[i], "w", 1) == 0);
        CHECK(packed_buffer_extract(&views[i], "w", &word) == 0);
        packed_buffer_free(allocated[i]);
    }
}

/* Queues `count` messages of `words` numbered words, and checks that they all leave in order, in
 * `combines` pieces that end at a multiple of `unit` bytes. */
static void check_backlog(int count, int words, int combines, int unit)
{
    uint32_t sent = 0, received = 0, word;
    for (int message = 0; message < count; message++) {
        struct packed_buffer *pb = packed_buffer_allocate(4 * words);
        for (int i = 0; i < words; i++)
            packed_buffer_append(pb, "w", sent++);
        packed_buffer_queue_add(&queue, pb, &mutex);
    }

    unsigned char *stream = malloc(4 * sent);
    while (combines--) {
        struct packed_buffer *combined = packed_buffer_queue_combine(&queue, &mutex);
        CHECK(combined->buffer_size == combined->buffer_cursor && combined->buffer_size > 0);
        CHECK(combined->buffer_size % unit == 0 && received + combined->buffer_size <= 4 * sent);
        memcpy(stream + received, combined->buffer, combined->buffer_size);
        received += combined->buffer_size;
        packed_buffer_free(combined);
    }
    CHECK(received == 4 * sent);
    check_that_nothing_is_queued();

    struct packed_buffer reader;
    packed_buffer_init(&reader, stream, received);
    for (uint32_t i = 0; i < sent; i++)
        CHECK(packed_buffer_extract(&reader, "w", &word) == 0 && word == i);
    free(stream);
}

int main(void)
{
    check_that_nothing_is_queued();
    the_explosion_outgrows_its_allocation_and_is_sent();
    init_covers_the_padding_after_the_size();
    appending_takes_no_padding_for_size();
    extracting_takes_no_padding_for_size();
    any_number_of_large_buffers_keep_their_size();
    check_backlog(16383, 1, 1, 4);
    check_backlog(16384, 1, 2, 4);
    check_backlog(80, 250, 2, 1000);
    check_backlog(3, 10000, 3, 40000);
    /* A message of over 65535 bytes is taken from the queue in parts. */
    check_backlog(1, 40000, 3, 1);
    return 0;
}
