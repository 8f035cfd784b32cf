/* This machine's address, and listening for lobbies, on networks with no route out. */

#include "lobby_namespace.h"
#include "lobby_sockets.h"

#include <snisnet/ssgl.h>
#include <sys/syscall.h>

_Static_assert(sizeof(struct ssgl_lobby_descriptor) == 38, "the struct is the wire form");

static int primary_is(const char *ip)
{
    uint32_t found;
    return ssgl_get_primary_host_ip_addr(&found) == 0 && found == inet_addr(ip);
}

static void the_primary_address_needs_no_route(void)
{
    unsetenv("SSGL_PRIMARY_IP_PROBE_ADDR");
    CHECK(primary_is("127.0.0.1"));
    add_network("lo:1", "10.0.255.1");
    add_network("lo:2", "10.77.0.1");
    add_network("lo:3", "10.88.0.1");
    CHECK(primary_is("10.77.0.1"));
    setenv("SSGL_PRIMARY_IP_PROBE_ADDR", "10.88.0.1", 1);
    CHECK(primary_is("10.88.0.1"));
}

/* Each listener's latest list, as its host names with a comma after each. */
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static char heard[2][256];

static _Atomic int skipped_seconds;

/* Replaces the C library's function, so that the test can move the clock on. On 32-bit systems the
 * library calls another function, and the test then waits for the real time to pass. */
int clock_gettime(clockid_t clock, struct timespec *now)
{
    int result = (int)syscall(SYS_clock_gettime, clock, now);
    now->tv_sec += clock == CLOCK_MONOTONIC ? skipped_seconds : 0;
    return result;
}

static void remember(char *names, const struct ssgl_lobby_descriptor *list, int count)
{
    char latest[sizeof heard[0]] = "";
    CHECK(count <= 3);
    for (int i = 0; i < count; i++) {
        CHECK(list[i].ipaddr == inet_addr("10.77.0.1") && list[i].port == htons(2914));
        strcat(strcat(latest, list[i].hostname), ",");
    }
    pthread_mutex_lock(&lock);
    /* A listener is told only of changes. */
    CHECK(strcmp(names, latest) != 0);
    strcpy(names, latest);
    pthread_mutex_unlock(&lock);
}

static void first_station(struct ssgl_lobby_descriptor *list, int count)
{
    remember(heard[0], list, count);
}

static void second_station(struct ssgl_lobby_descriptor *list, int count)
{
    remember(heard[1], list, count);
}

/* How many of the two listeners have this lobby in their lists. */
static int listeners_of(const char *name)
{
    pthread_mutex_lock(&lock);
    int count = !!strstr(heard[0], name) + !!strstr(heard[1], name);
    pthread_mutex_unlock(&lock);
    return count;
}

static void broadcast(const void *bytes, size_t length)
{
    int fd = socket(AF_INET, SOCK_DGRAM, 0), on = 1;
    struct sockaddr_in everyone = endpoint("10.77.0.255", 2914);
    CHECK(setsockopt(fd, SOL_SOCKET, SO_BROADCAST, &on, sizeof on) == 0);
    CHECK(sendto(fd, bytes, length, 0, (struct sockaddr *)&everyone, sizeof everyone) >= 0);
    close(fd);
    ssgl_msleep(20);
}

#define LONG_NAME "xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx"

static void lobbies_come_and_the_silent_one_goes(void)
{
    unsetenv("SSGL_PORT");
    CHECK(ssgl_register_for_bcast_packets(first_station) == 0);
    CHECK(ssgl_register_for_bcast_packets(second_station) == 0);

    capture silent = load("v2_broadcast"), live = silent, late = silent, other = silent;
    memset(live.bytes + 6, 'x', 32);
    memcpy(late.bytes + 6, "late", 5);
    memset(other.bytes + 6, 'o', 40);
    broadcast(other.bytes, 0);
    broadcast(other.bytes, 37);
    broadcast(other.bytes, 39);
    UNTIL(listeners_of("lobbyhost,") == 2 && listeners_of(LONG_NAME ",") == 2) {
        broadcast(silent.bytes, silent.length);
        broadcast(live.bytes, live.length);
    }
    CHECK(listeners_of("ooo") == 0);

    /* A lobby is dropped after 11 seconds of silence. */
    skipped_seconds += 6;
    UNTIL(listeners_of("late,") == 2) {
        broadcast(live.bytes, live.length);
        broadcast(late.bytes, late.length);
    }
    skipped_seconds += 6;
    UNTIL(listeners_of("lobbyhost,") == 0 && listeners_of(LONG_NAME ",") == 2)
        broadcast(live.bytes, live.length);
}

int main(void)
{
    enter_namespace("ssgl_network");
    the_primary_address_needs_no_route();
    lobbies_come_and_the_silent_one_goes();
    return 0;
}
