/* Runs one round of the codec benchmark for one implementation. For each case it prints the
 * implementation's name, the operation, the format, the nanoseconds per message, and a checksum on
 * which all implementations must agree. */

#include <pthread.h>
#include <semaphore.h>
#include <stdatomic.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "fields.h"
#include "formats.h"

#define MIX_LENGTH 20000
#define CALLS_PER_FORMAT 500
#define MESSAGES_PER_COMBINE 200
#define TRIES 2

static pthread_mutex_t queue_mutex = PTHREAD_MUTEX_INITIALIZER;

#include SIDE

FORMATS(DEFINE_WORK)

enum direction { APPEND, EXTRACT };

static struct format {
    const char *letters;
    long calls_in_game[2];
    int (*run[2])(unsigned char *bytes, struct fields *f);
    void (*send)(struct fields *f, int in_steps);
    unsigned char bytes[LARGEST_MESSAGE];
} formats[] = {
#define ENTRY(format, appends, extracts, fixed_size)                                               \
    {#format, {appends, extracts}, {append_##format, extract_##format}, send_##format, {0}},
    FORMATS(ENTRY)
};

#define FORMAT_COUNT (sizeof formats / sizeof *formats)

static struct fields values = {
    7, 515, 123456, 1234567890123, 654321.125, 1.25, {0.5f, -0.1f, 0.7f, -0.5f}, "raw", "Dilithium",
};
static struct format *sequence[MIX_LENGTH];
static const char *side;

static double nanoseconds(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return now.tv_sec * 1e9 + now.tv_nsec;
}

static void report(const char *work, const char *format, double time, unsigned checksum)
{
    printf("%s\t%s\t%s\t%.3f\t%u\n", side, work, format, time, checksum);
}

static unsigned hash(unsigned sum, const void *bytes, size_t length)
{
    for (size_t i = 0; i < length; i++)
        sum = sum * 31 + ((const unsigned char *)bytes)[i];
    return sum;
}

/* Picks formats at random, as often as the game uses each, in the same order for every
 * implementation. */
static void draw_mix(enum direction direction)
{
    unsigned short seed[3] = {1, 2, 3};
    long total = 0;
    for (size_t i = 0; i < FORMAT_COUNT; i++)
        total += formats[i].calls_in_game[direction];
    for (int i = 0; i < MIX_LENGTH; i++) {
        struct format *format = formats;
        for (long draw = nrand48(seed) % total; (draw -= format->calls_in_game[direction]) >= 0;)
            format++;
        sequence[i] = format;
    }
}

static void time_codec(enum direction direction, const char *name, int count)
{
    static struct fields targets;
    struct fields *fields = direction == APPEND ? &values : memset(&targets, 0, sizeof targets);
    unsigned length = 0;
    for (int attempt = 0; attempt < TRIES; attempt++) {
        double start = nanoseconds(CLOCK_MONOTONIC);
        for (int i = 0; i < count; i++)
            length += sequence[i]->run[direction](sequence[i]->bytes, fields);
        double time = (nanoseconds(CLOCK_MONOTONIC) - start) / count;
        /* The checksum leaves out the string, because the original drops its last character. */
        unsigned sum = hash(length / (attempt + 1), fields, offsetof(struct fields, string));
        report(direction == APPEND ? "append" : "extract", name, time,
               hash(sum, sequence[0]->bytes, LARGEST_MESSAGE));
    }
}

static void time_pipeline(const char *work, int in_steps)
{
    size_t length = 0;
    double start = nanoseconds(CLOCK_THREAD_CPUTIME_ID);
    for (int i = 0; i < MIX_LENGTH; i++) {
        sequence[i]->send(&values, in_steps);
        if ((i + 1) % MESSAGES_PER_COMBINE == 0)
            length += drain();
    }
    report(work, "mix", (nanoseconds(CLOCK_THREAD_CPUTIME_ID) - start) / MIX_LENGTH, length);
}

static atomic_bool producing;
static sem_t batch_is_ready;

struct consumer {
    /* If set, the consumer is woken for each batch. Otherwise it polls with a short sleep, and
     * finds thousands of messages each time. */
    int is_woken;
    size_t length;
};

static void *consume(void *argument)
{
    struct consumer *consumer = argument;
    while (producing) {
        if (consumer->is_woken)
            sem_wait(&batch_is_ready);
        else
            nanosleep(&(struct timespec){0, 200000}, NULL);
        consumer->length += drain();
    }
    consumer->length += drain();
    return NULL;
}

/* Counts the processor time of both threads. */
static void time_two_threads(const char *work, int is_woken)
{
    struct consumer consumer = {is_woken, 0};
    pthread_t thread;
    producing = 1;
    if (sem_init(&batch_is_ready, 0, 0) || pthread_create(&thread, NULL, consume, &consumer))
        exit(1);
    double start = nanoseconds(CLOCK_PROCESS_CPUTIME_ID);
    for (int i = 0; i < MIX_LENGTH; i++) {
        sequence[i]->send(&values, 0);
        if ((i + 1) % MESSAGES_PER_COMBINE == 0)
            sem_post(&batch_is_ready);
    }
    producing = 0;
    sem_post(&batch_is_ready);
    pthread_join(thread, NULL);
    double time = (nanoseconds(CLOCK_PROCESS_CPUTIME_ID) - start) / MIX_LENGTH;
    sem_destroy(&batch_is_ready);
    report(work, "mix", time, consumer.length);
}

int main(int argc, char **argv)
{
    side = argv[argc - 1];

    /* Run the two-thread cases first. Until a process has started a thread, the C library skips its
     * atomic operations. */
    draw_mix(APPEND);
    for (int attempt = 0; attempt < TRIES; attempt++) {
        time_two_threads("pipeline,two-threads,woken", 1);
        time_two_threads("pipeline,two-threads,polling", 0);
        time_pipeline("pipeline", 0);
        time_pipeline("pipeline,allocate+append_va", 1);
    }

    for (size_t i = 0; i < FORMAT_COUNT; i++) {
        for (int call = 0; call < CALLS_PER_FORMAT; call++)
            sequence[call] = &formats[i];
        time_codec(APPEND, formats[i].letters, CALLS_PER_FORMAT);
        time_codec(EXTRACT, formats[i].letters, CALLS_PER_FORMAT);
    }

    for (enum direction direction = APPEND; direction <= EXTRACT; direction++) {
        draw_mix(direction);
        time_codec(direction, "mix", MIX_LENGTH);
    }
    return 0;
}
