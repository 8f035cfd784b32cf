/* The registration thread outlasts a lobby that starts late, and one that restarts. */

#include "lobby_sockets.h"

#include <semaphore.h>
#include <snisnet/ssgl.h>

static int connections = 3;

static sem_t asleep, awake;
static time_t sleep_seconds;

/* Replaces the C library's function, so that the test decides when the thread's sleep is over. */
int nanosleep(const struct timespec *duration, struct timespec *left)
{
    (void)left;
    sleep_seconds = duration->tv_sec;
    CHECK(sem_post(&asleep) == 0);
    return sem_wait(&awake);
}

/* Waits until the thread has finished an attempt, and returns for how long it means to sleep. */
static time_t await_sleep(void)
{
    CHECK(sem_wait(&asleep) == 0);
    return sleep_seconds;
}

static time_t next_attempt(void)
{
    CHECK(sem_post(&awake) == 0);
    return await_sleep();
}

/* The host and the record are gone once this returns, as they are in the game. */
static void register_from_the_stack(void)
{
    char host[] = "127.0.0.1";
    struct ssgl_game_server server = {
        .ipaddr = inet_addr("192.168.1.20"),
        .port = htons(45000),
        .game_type = "SNIS",
        .game_instance = "0.0 0.0 0.0",
        .server_nickname = "nick",
        .protocol_version = "SNIS068",
        .location = "DEFAULT",
    };
    pthread_t thread = pthread_self();
    CHECK(ssgl_register_gameserver(host, &server, &thread, &connections) == 0);
    CHECK(!pthread_equal(thread, pthread_self()));
    memset(host, 0, sizeof host);
    memset(&server, 0, sizeof server);
}

int main(void)
{
    /* The library's complaints come down a pipe, so that the test can read them. */
    int complaints[2], real_stderr = dup(STDERR_FILENO);
    CHECK(pipe(complaints) == 0);
    FILE *heard = fdopen(complaints[0], "r");
    char line[128];
    CHECK(sem_init(&asleep, 0, 0) == 0 && sem_init(&awake, 0, 0) == 0);

    /* Both sockets share a port, so that it stays ours while no lobby listens there. */
    int on = 1, holder = bound_socket(SOCK_STREAM, "127.0.0.1", 0);
    CHECK(setsockopt(holder, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on) == 0);
    set_number("SSGL_PORT", port_of(holder));
    capture registration = load("v2_register_snis");

    dup2(complaints[1], STDERR_FILENO);
    register_from_the_stack();
    for (int start = 0; start < 2; start++) {
        time_t after_failure = start ? next_attempt() : await_sleep();
        time_t after_second_failure = next_attempt();
        int lobby = bound_socket(SOCK_STREAM, "127.0.0.1", port_of(holder));
        CHECK(listen(lobby, 8) == 0);
        time_t after_success = next_attempt();
        dup2(real_stderr, STDERR_FILENO);

        CHECK(after_failure == 2 && after_second_failure == 2 && after_success == 10);
        expect_connection(lobby, registration.bytes, registration.length);
        CHECK(fgets(line, sizeof line, heard) && strstr(line, "cannot reach the lobby at 127.0"));
        CHECK(fgets(line, sizeof line, heard) && strstr(line, "reached the lobby"));

        __atomic_store_n(&connections, 4, __ATOMIC_RELAXED);
        registration.bytes[registration.length - 1] = 4;
        dup2(complaints[1], STDERR_FILENO);
        close(lobby);
    }
    dup2(real_stderr, STDERR_FILENO);
    return 0;
}
