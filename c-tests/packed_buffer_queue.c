/* Queues: order, sizes, and producers and a consumer on different threads. */

#include "packed_buffer.h"
#include <sched.h>
#include <snisnet/packed_buffer.h>

#define PRODUCERS 3
#define MESSAGES 4000

static struct packed_buffer_queue queue;
static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;

static void messages_leave_in_order_without_their_spare_room(void)
{
    CHECK(packed_buffer_queue_combine(&queue, &mutex) == NULL);
    packed_buffer_queue_add(&queue, packed_buffer_allocate(10), &mutex);
    CHECK(packed_buffer_queue_combine(&queue, &mutex) == NULL);

    struct packed_buffer *roomy = packed_buffer_allocate(100);
    packed_buffer_append(roomy, "bb", 'c', 'd');
    packed_buffer_queue_prepend(&queue, packed_buffer_new("b", 'b'), &mutex);
    packed_buffer_queue_add(&queue, roomy, &mutex);
    packed_buffer_queue_add(&queue, packed_buffer_new(""), NULL);
    packed_buffer_queue_add(&queue, packed_buffer_new("b", 'e'), NULL);
    packed_buffer_queue_prepend(&queue, packed_buffer_new("b", 'a'), NULL);
    CHECK(packed_buffer_queue_length(&queue, &mutex) == 5);
    CAPTURE(stdout, packed_buffer_queue_print(&queue));
    CHECK(strcmp(printed, "queue: 5 bytes\n  61 62 63 64 65\n") == 0);

    struct packed_buffer *combined = packed_buffer_queue_combine(&queue, &mutex);
    HOLDS(combined, "abcde");
    CHECK(combined->buffer_size == 5 && !queue.head && !queue.tail);

    packed_buffer_queue_add(&queue, combined, &mutex);
    combined = packed_buffer_queue_combine(&queue, &mutex);
    HOLDS(combined, "abcde");
    CHECK(combined->buffer_size == 5 && packed_buffer_queue_length(&queue, NULL) == 0);
    packed_buffer_free(combined);
}

static void init_does_not_trust_what_was_there(void)
{
    memset(&queue, 0xa5, sizeof queue);
    packed_buffer_queue_init(&queue);
    CHECK(!queue.head && !queue.tail);
}

static void small_and_huge_messages_combine_whole(void)
{
    uint32_t words = 0;
    for (int length = 1; length < 50000; length += length / 4 + 1) {
        struct packed_buffer *pb = packed_buffer_allocate(4 * length);
        for (int i = 0; i < length; i++)
            packed_buffer_append_u32(pb, words++);
        packed_buffer_queue_add(&queue, pb, &mutex);
    }
    struct packed_buffer *combined = packed_buffer_queue_combine(&queue, &mutex);
    CHECK(combined->buffer_size == 4 * words && combined->buffer_cursor == (int)(4 * words));
    combined->buffer_cursor = 0;
    for (uint32_t i = 0; i < words; i++)
        CHECK(packed_buffer_extract_u32(combined) == i);
    packed_buffer_free(combined);
}

/* A message is its producer and a count. The last producer prepends, and sends no count. */
static void *produce(void *argument)
{
    int producer = (int)(intptr_t)argument;
    for (int count = 0; count < MESSAGES; count++) {
        if (producer == PRODUCERS - 1)
            packed_buffer_queue_prepend(&queue, packed_buffer_new("b", producer), &mutex);
        else
            packed_buffer_queue_add(&queue, packed_buffer_new("bw", producer, count), &mutex);
        if (count % 500 == 0)
            sched_yield();
    }
    return NULL;
}

static void threads_lose_and_reorder_nothing(void)
{
    pthread_t producers[PRODUCERS];
    for (intptr_t i = 0; i < PRODUCERS; i++)
        CHECK(pthread_create(&producers[i], NULL, produce, (void *)i) == 0);

    uint32_t counts[PRODUCERS] = {0}, received = 0;
    UNTIL(received == PRODUCERS * MESSAGES) {
        int waiting = packed_buffer_queue_length(&queue, &mutex);
        struct packed_buffer *combined = packed_buffer_queue_combine(&queue, &mutex), reader;
        CHECK(packed_buffer_length(combined) >= waiting);
        if (!combined) {
            usleep(100);
            continue;
        }
        packed_buffer_init(&reader, combined->buffer, combined->buffer_size);
        for (; reader.buffer_cursor < combined->buffer_cursor; received++) {
            uint8_t producer = packed_buffer_extract_u8(&reader);
            CHECK(producer < PRODUCERS);
            if (producer != PRODUCERS - 1)
                CHECK(packed_buffer_extract_u32(&reader) == counts[producer]++);
        }
        packed_buffer_free(combined);
    }
    for (int i = 0; i < PRODUCERS; i++)
        CHECK(pthread_join(producers[i], NULL) == 0);
    CHECK(counts[0] == MESSAGES && counts[1] == MESSAGES && !queue.head);
}

int main(void)
{
    messages_leave_in_order_without_their_spare_room();
    init_does_not_trust_what_was_there();
    small_and_huge_messages_combine_whole();
    threads_lose_and_reorder_nothing();
    return 0;
}
