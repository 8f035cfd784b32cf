/* Measures a server of 10,000 objects of 32 bytes with 64 clients, on snisnet and on ENet. Sixty times
 * a second a different tenth of the objects move, scattered over the whole world. The server is a
 * separate process. This one services the clients in turn, each once a frame, as if each had a machine. */

#include "replication.h"

#include <signal.h>
#include <sys/wait.h>

enum { OBJECTS = 10000, MOVING = OBJECTS / 10, ROUNDS = 5 };
/* The stride shares no factor with OBJECTS, so every object moves in turn. */
enum { STRIDE = 3571 };
static const double WARM_UP_SECONDS = 1.5, MEASURED_SECONDS = 1.5;

struct thing {
    float position[3], orientation[4], health;
};

static _Noreturn void serve(const struct replication *library, int report)
{
    struct world world = make_world(OBJECTS, sizeof(struct thing));
    uint16_t port = library->listen("127.0.0.1", 0, &world), changed[MOVING], next = 0;
    CHECK(write(report, &port, sizeof port) == sizeof port);
    for (alarm(MOST_SECONDS);;) {
        library->await_tick();
        for (int at = 0; at < MOVING; at++) {
            struct thing *thing = object_at(&world, changed[at] = next = (next + STRIDE) % OBJECTS);
            for (int axis = 0; axis < 3; axis++)
                thing->position[axis] += 0.0137f * (1 + axis + next % 97);
        }
        library->publish(&world, changed, MOVING);
    }
}

/* Returns how many objects the clients have received. */
static size_t play(const struct replication *library, void **clients, struct world *copy, double duration)
{
    size_t received = 0;
    double start = seconds(CLOCK_MONOTONIC);
    for (size_t turn = 0; seconds(CLOCK_MONOTONIC) < start + duration; turn++) {
        sleep_until(start + turn * FRAME_SECONDS / MOST_CLIENTS);
        received += library->receive(clients[turn % MOST_CLIENTS], copy);
    }
    return received;
}

/* Returns the server's microseconds for each client and second, and stores the share of the changes
 * that arrived. */
static double measure(const struct replication *library, struct world *copy, double *delivered)
{
    int report[2];
    uint16_t port;
    pid_t server;
    clockid_t server_clock;
    void *clients[MOST_CLIENTS];
    CHECK(pipe(report) == 0 && (server = fork()) >= 0);
    if (server == 0)
        serve(library, report[1]);
    close(report[1]);
    CHECK(read(report[0], &port, sizeof port) == sizeof port && clock_getcpuclockid(server, &server_clock) == 0);
    close(report[0]);
    for (int index = 0; index < MOST_CLIENTS; index++)
        clients[index] = library->connect("127.0.0.1", port, index);

    play(library, clients, copy, WARM_UP_SECONDS);
    double before = seconds(server_clock), client_seconds = MOST_CLIENTS * MEASURED_SECONDS;
    *delivered = play(library, clients, copy, MEASURED_SECONDS) / (client_seconds * TICK_RATE * MOVING);
    double used = seconds(server_clock) - before;

    CHECK(kill(server, SIGKILL) == 0 && waitpid(server, NULL, 0) == server);
    for (int index = 0; index < MOST_CLIENTS; index++)
        library->close(clients[index]);
    return used * 1e6 / client_seconds;
}

int main(void)
{
    struct world copy = make_world(OBJECTS, sizeof(struct thing));
    double costs[LIBRARIES][ROUNDS], delivered[LIBRARIES][ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        for (int side = 0; side < LIBRARIES; side++) {
            alarm(MOST_SECONDS);
            costs[side][round] = measure(libraries[side], &copy, &delivered[side][round]);
        }
    }
    printf("\n%d objects, a tenth changing, %d clients: medians of %d rounds.\n", OBJECTS, MOST_CLIENTS, ROUNDS);
    printf("         server microseconds a client-second  changes that arrived\n");
    for (int side = 0; side < LIBRARIES; side++)
        printf("%-8s %35.0f %20.0f%%\n", libraries[side]->name, median(costs[side], ROUNDS),
               100 * median(delivered[side], ROUNDS));
    printf("ratio    %35.2f\n", median(costs[0], ROUNDS) / median(costs[1], ROUNDS));
}
