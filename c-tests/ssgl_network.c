/* This machine's address, and listening for lobbies, on networks with no route out. */

#include "lobby_namespace.h"
#include "lobby_sockets.h"

#include <snisnet/ssgl.h>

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
static int calls;

static void remember(char *names, const struct ssgl_lobby_descriptor *list, int count)
{
    CHECK(count <= 2);
    pthread_mutex_lock(&lock);
    calls++;
    names[0] = 0;
    for (int i = 0; i < count; i++) {
        CHECK(list[i].ipaddr == inet_addr("10.77.0.1") && list[i].port == htons(2914));
        strcat(strcat(names, list[i].hostname), ",");
    }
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

static int both_heard(const char *names)
{
    pthread_mutex_lock(&lock);
    int both = strcmp(heard[0], names) == 0 && strcmp(heard[1], names) == 0;
    pthread_mutex_unlock(&lock);
    return both;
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

    capture silent = load("v2_broadcast"), live = silent, other = silent;
    memset(live.bytes + 6, 'x', 32);
    memset(other.bytes + 6, 'o', 40);
    broadcast(other.bytes, 0);
    broadcast(other.bytes, 37);
    broadcast(other.bytes, 39);
    broadcast(silent.bytes, silent.length);
    UNTIL(both_heard("lobbyhost," LONG_NAME ",")) broadcast(live.bytes, live.length);
    UNTIL(both_heard(LONG_NAME ",")) broadcast(live.bytes, live.length);
    /* Each station heard of three changes at most, in eleven seconds of repeats. */
    CHECK(calls <= 6);
}

int main(void)
{
    enter_namespace("ssgl_network");
    the_primary_address_needs_no_route();
    lobbies_come_and_the_silent_one_goes();
    return 0;
}
