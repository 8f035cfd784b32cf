/* Measures a server that echoes 32-byte messages to 500 clients, on snisnet and on ENet. The server
 * is a separate process, and this process drives the clients of either library in the same way. The
 * clients send in turn, and each has at most one message in flight. */

#include "echo.h"

#include <signal.h>
#include <sys/epoll.h>
#include <sys/resource.h>
#include <sys/wait.h>

enum { ROUNDS = 7, LIBRARIES = 2, PATTERNS = 2, MOST_ECHOES = 1 << 20, MOST_DESCRIPTORS = 4096 };
/* Every client is serviced this often, whatever its descriptor says, so that its timers run. */
static const double SWEEP_SECONDS = 0.1, MEASURED_SECONDS = 0.7;
static const int IN_FLIGHT[PATTERNS] = { CLIENTS, 1 };

struct trial {
    const struct library *library;
    pid_t server;
    int poller;
    void *clients[CLIENTS];
};

union message {
    double sent;
    char bytes[MESSAGE_SIZE];
};

static double round_trips[MOST_ECHOES];

static void start(struct trial *trial)
{
    int report[2];
    uint16_t port;
    CHECK(pipe(report) == 0 && (trial->server = fork()) >= 0);
    if (trial->server == 0) {
        port = trial->library->listen();
        CHECK(write(report[1], &port, sizeof port) == sizeof port);
        trial->library->serve();
    }
    close(report[1]);
    CHECK(read(report[0], &port, sizeof port) == sizeof port);
    close(report[0]);
    CHECK((trial->poller = epoll_create1(0)) >= 0);
    for (int index = 0, descriptor; index < CLIENTS; index++) {
        struct epoll_event interest = { .events = EPOLLIN, .data.u32 = index };
        trial->clients[index] = trial->library->connect(port, index, &descriptor);
        CHECK(epoll_ctl(trial->poller, EPOLL_CTL_ADD, descriptor, &interest) == 0);
    }
}

static void stop(struct trial *trial)
{
    CHECK(kill(trial->server, SIGKILL) == 0 && waitpid(trial->server, NULL, 0) == trial->server);
    for (int index = 0; index < CLIENTS; index++)
        trial->library->close(trial->clients[index]);
    close(trial->poller);
}

static void send_from(const struct trial *trial, int index)
{
    union message message = { .bytes = { 0 } };
    message.sent = seconds(CLOCK_MONOTONIC);
    trial->library->send(trial->clients[index], &message);
}

/* Keeps `in_flight` messages in flight for a fixed time, and returns how many were echoed. */
static size_t exchange(const struct trial *trial, int in_flight)
{
    double now = seconds(CLOCK_MONOTONIC), end = now + MEASURED_SECONDS, swept = now;
    size_t sent = 0, echoes = 0;
    while (sent < (size_t)in_flight)
        send_from(trial, sent++);
    while (echoes < sent) {
        struct epoll_event ready[CLIENTS];
        int count = epoll_wait(trial->poller, ready, CLIENTS, SWEEP_SECONDS * 1e3);
        if ((now = seconds(CLOCK_MONOTONIC)) > swept + SWEEP_SECONDS)
            for (swept = now, count = 0; count < CLIENTS; count++)
                ready[count].data.u32 = count;
        for (int at = 0; at < count; at++) {
            int index = ready[at].data.u32;
            union message message;
            if (!trial->library->receive(trial->clients[index], &message))
                continue;
            round_trips[echoes++] = seconds(CLOCK_MONOTONIC) - message.sent;
            if (now < end && sent < MOST_ECHOES)
                sent++, send_from(trial, (index + in_flight) % CLIENTS);
        }
    }
    return echoes;
}

int main(void)
{
    const struct library *libraries[LIBRARIES] = { &snisnet, &enet };
    double rates[PATTERNS][LIBRARIES][ROUNDS], delays[PATTERNS][LIBRARIES][ROUNDS];
    CHECK(setrlimit(RLIMIT_NOFILE, &(struct rlimit){ MOST_DESCRIPTORS, MOST_DESCRIPTORS }) == 0);
    for (int round = 0; round < ROUNDS; round++) {
        for (int side = 0; side < LIBRARIES; side++) {
            struct trial trial = { .library = libraries[side] };
            clockid_t server_clock;
            alarm(MOST_SECONDS);
            start(&trial);
            exchange(&trial, CLIENTS); /* This lets every connection settle. */
            CHECK(clock_getcpuclockid(trial.server, &server_clock) == 0);
            for (int pattern = 0; pattern < PATTERNS; pattern++) {
                double before = seconds(server_clock);
                size_t echoes = exchange(&trial, IN_FLIGHT[pattern]);
                rates[pattern][side][round] = echoes / (seconds(server_clock) - before);
                delays[pattern][side][round] = median(round_trips, echoes) * 1e6;
            }
            stop(&trial);
        }
    }

    printf("\nEchoes of %d bytes, %d clients: medians of %d rounds.\n", MESSAGE_SIZE, CLIENTS, ROUNDS);
    printf("           a second of server CPU      round trip, microseconds\n");
    printf("in flight  %8s %8s  ratio    %8s %8s  ratio\n", snisnet.name, enet.name, snisnet.name,
           enet.name);
    for (int pattern = 0; pattern < PATTERNS; pattern++) {
        double rate[LIBRARIES], delay[LIBRARIES];
        for (int side = 0; side < LIBRARIES; side++) {
            rate[side] = median(rates[pattern][side], ROUNDS);
            delay[side] = median(delays[pattern][side], ROUNDS);
        }
        printf("%9d  %8.0f %8.0f %6.2f    %8.1f %8.1f %6.2f\n", IN_FLIGHT[pattern], rate[0], rate[1],
               rate[0] / rate[1], delay[0], delay[1], delay[0] / delay[1]);
    }
}
