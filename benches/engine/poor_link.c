/* Measures how old a client's state is on a poor link, and what that costs in bytes, on snisnet and on
 * ENet. One server process sends each tick with both, and one client process looks at both in each
 * frame and sends a reliable command with both. All rows run at the same time, each on its own link. */

#include "link.h"

#include <math.h>
#include <snisnet/own.h>
#include <sys/mman.h>
#include <sys/wait.h>

enum { MOST_FRAMES = 4096, LEVEL_SIZE = 4000000, MOST_LINES = 256, LEVEL = 1, LINE };
static const double WARM_UP_SECONDS = 4, MEASURED_SECONDS = 40;

/* An object is its tick's time, some floats that vary smoothly, and bytes that do not change. */
static const struct row {
    size_t objects, size, floats;
    struct link link;
} rows[] = {
    { 300, 24, 4, { 0, 0, 0 } },  { 300, 24, 4, { 0, 2, 0 } },  { 300, 24, 4, { 0, 5, 0 } },
    { 300, 24, 4, { 30, 0, 0 } }, { 300, 24, 4, { 30, 1, 0 } }, { 300, 24, 4, { 30, 2, 0 } },
    { 300, 24, 4, { 30, 5, 0 } }, { 300, 24, 4, { 60, 2, 0 } }, { 30, 24, 4, { 30, 2, 0 } },
    { 300, 64, 2, { 30, 0, 0 } }, { 300, 64, 2, { 30, 2, 0 } }, { 300, 24, 4, { 30, 0, 200 } },
};
enum { ROWS = sizeof rows / sizeof *rows };
static const struct link CHAT_LINK = { 30, 2, 0 };

/* The processes share these. */
static struct results {
    struct {
        double median_ms[LIBRARIES], worst_ms[LIBRARIES], bytes[LIBRARIES][2];
    } rows[ROWS + 1];
    double line_median_ms, line_worst_ms, level_seconds;
} *results;
static const struct row *row;
static double start, end;

static uint32_t microseconds(void)
{
    return (uint32_t)(uint64_t)(seconds(CLOCK_MONOTONIC) * 1e6);
}

static void serve_objects(void)
{
    struct world world = make_world(row->objects, row->size);
    memset(world.objects, 0x5a, world.count * world.size);
    for (int side = 0; side < LIBRARIES; side++)
        libraries[side]->listen(SERVER_ADDRESS, FIRST_PORT + side, &world);
    for (unsigned tick = 0;; tick++) {
        libraries[0]->await_tick();
        uint32_t time = microseconds();
        for (size_t index = 0; index < world.count; index++) {
            float values[4];
            for (size_t at = 0; at < row->floats; at++)
                values[at] = 1000 * sinf(tick * (0.002f + index * 1e-5f) + index + at * 1.7f);
            memcpy(object_at(&world, index), &time, sizeof time);
            memcpy((char *)object_at(&world, index) + sizeof time, values, row->floats * sizeof *values);
        }
        /* Each library goes first at every other tick. */
        for (int turn = 0; turn < LIBRARIES; turn++)
            libraries[(tick + turn) % LIBRARIES]->publish(&world, NULL, world.count);
    }
}

static double stalest_ms(const struct world *copy, uint32_t now)
{
    uint32_t stalest = 0, time;
    for (size_t index = 0; index < copy->count; index++) {
        memcpy(&time, object_at(copy, index), sizeof time);
        stalest = now - time > stalest ? now - time : stalest;
    }
    return stalest / 1e3;
}

static void watch_objects(void)
{
    static double ages[LIBRARIES][MOST_FRAMES];
    struct world copies[LIBRARIES];
    void *clients[LIBRARIES];
    size_t samples = 0;
    double frame = start - WARM_UP_SECONDS + 1;
    sleep_until(frame);
    for (int side = 0; side < LIBRARIES; side++) {
        copies[side] = make_world(row->objects, row->size);
        clients[side] = libraries[side]->connect(SERVER_ADDRESS, FIRST_PORT + side, 0);
    }
    for (unsigned count = 0; frame < end; count++, frame += FRAME_SECONDS) {
        sleep_until(frame);
        for (int turn = 0; turn < LIBRARIES; turn++) {
            int side = (count + turn) % LIBRARIES;
            libraries[side]->receive(clients[side], &copies[side]);
        }
        uint32_t now = microseconds();
        for (int side = 0; side < LIBRARIES; side++) {
            ages[side][samples] = stalest_ms(&copies[side], now);
            libraries[side]->command(clients[side]);
        }
        samples += frame >= start;
    }
    for (int side = 0; side < LIBRARIES; side++) {
        results->rows[row - rows].median_ms[side] = median(ages[side], samples);
        results->rows[row - rows].worst_ms[side] = percentile(ages[side], samples, 99);
    }
}

/* Sends a newcomer a level as a transfer, and a chat line at every fourth tick. */
static void serve_chat(void)
{
    snisnet_server_config config;
    snisnet_server_event event = { .struct_size = sizeof event };
    snisnet_server *server;
    OK(snisnet_own_server_config_init(&config, sizeof config, "Bench", "1"));
    config.bind_address = SERVER_ADDRESS;
    config.port = FIRST_PORT;
    config.advertise = 0;
    OK(snisnet_server_new(&config, &server));
    for (void *level = calloc(1, LEVEL_SIZE);;) {
        OK(snisnet_server_service(server, -1));
        while (snisnet_server_next_event(server, &event) == SNISNET_OK) {
            double now = seconds(CLOCK_MONOTONIC);
            if (event.kind == SNISNET_SERVER_CLIENT_JOINED)
                OK(snisnet_own_server_send_client_as(server, event.client, SNISNET_TRANSFER, LEVEL, level, LEVEL_SIZE));
            if (event.kind == SNISNET_SERVER_TICK && event.tick % 4 == 0)
                OK(snisnet_own_server_send_all(server, LINE, &now, sizeof now));
        }
    }
}

static void read_chat(void)
{
    snisnet_client_event event = { .struct_size = sizeof event };
    double waits[MOST_LINES], sent, frame = start;
    size_t lines = 0;
    sleep_until(frame);
    snisnet_client *client = snisnet_replication.connect(SERVER_ADDRESS, FIRST_PORT, 0);
    for (; !results->level_seconds && frame < end; frame += FRAME_SECONDS) {
        sleep_until(frame);
        OK(snisnet_client_service(client, 0));
        while (snisnet_client_next_event(client, &event) == SNISNET_OK) {
            if (event.kind == SNISNET_CLIENT_MESSAGE && event.number == LEVEL)
                results->level_seconds = frame - start;
            if (event.kind == SNISNET_CLIENT_MESSAGE && event.number == LINE && lines < MOST_LINES) {
                memcpy(&sent, event.data, sizeof sent);
                waits[lines++] = (seconds(CLOCK_MONOTONIC) - sent) * 1e3;
            }
        }
    }
    CHECK(results->level_seconds && lines > 0);
    results->line_median_ms = median(waits, lines);
    results->line_worst_ms = waits[lines - 1];
}

static void report(void)
{
    printf("\nThe age of the stalest object in ms, as median/99th percentile, and kB a second, for %.0f s.\n",
           MEASURED_SECONDS);
    printf("objects bytes  trip loss kB/s      snisnet          ENet   to the client  ratio   from it\n");
    for (size_t at = 0; at < ROWS; at++) {
        const struct row *row = &rows[at];
        const typeof(results->rows[0]) *seen = &results->rows[at];
        const double scale = 1e3 * MEASURED_SECONDS;
        printf("%7zu %5zu %5.0f %3.0f%% %4.0f", row->objects, row->size, row->link.round_trip_ms,
               row->link.loss_percent, row->link.kilobytes_per_second);
        for (int side = 0; side < LIBRARIES; side++)
            printf(" %6.1f/%6.1f", seen->median_ms[side], seen->worst_ms[side]);
        printf("  %6.1f %6.1f  %5.2f  %4.1f %4.1f\n", seen->bytes[0][TO_CLIENT] / scale,
               seen->bytes[1][TO_CLIENT] / scale, seen->bytes[0][TO_CLIENT] / seen->bytes[1][TO_CLIENT],
               seen->bytes[0][TO_SERVER] / scale, seen->bytes[1][TO_SERVER] / scale);
    }
    printf("At %.0f ms and %.0f%% loss, a transfer of %d MB takes %.1f s. Meanwhile a chat line takes %.0f ms "
           "at the median, and %.0f at most.\n",
           CHAT_LINK.round_trip_ms, CHAT_LINK.loss_percent, LEVEL_SIZE / 1000000, results->level_seconds,
           results->line_median_ms, results->line_worst_ms);
}

int main(void)
{
    if (!enter_sandbox()) {
        puts("SKIPPED the poor link: it needs user namespaces and /dev/net/tun");
        return 0;
    }
    results = mmap(NULL, sizeof *results, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    CHECK(results != MAP_FAILED);
    start = seconds(CLOCK_MONOTONIC) + WARM_UP_SECONDS;
    end = start + MEASURED_SECONDS;
    for (size_t at = 0; at <= ROWS; at++) {
        pid_t process = fork();
        CHECK(process >= 0);
        if (process == 0 && at == ROWS)
            run_over(CHAT_LINK, serve_chat, read_chat, start, results->rows[at].bytes);
        else if (process == 0)
            row = &rows[at], run_over(row->link, serve_objects, watch_objects, start, results->rows[at].bytes);
        if (process == 0)
            return 0;
    }
    for (int status; wait(&status) > 0;)
        CHECK(status == 0);
    report();
}
