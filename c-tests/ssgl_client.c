/* Connecting to a lobby and fetching its list, as the game's SNIS068 client does. */

#include "lobby_sockets.h"

#include <errno.h>
#include <netdb.h>
#include <signal.h>
#include <snisnet/ssgl.h>
#include <sys/time.h>

_Static_assert(sizeof(struct ssgl_game_server) == 93, "the struct is the wire form");

static struct ssgl_game_server *list;
static int count;

/* Asks once, of a lobby that sends these bytes and closes the connection. */
static int fetch(const void *reply, size_t length)
{
    static struct ssgl_game_server stale;
    struct ssgl_client_filter filter = {"*"};
    int pair[2];
    CHECK(socketpair(AF_UNIX, SOCK_STREAM, 0, pair) == 0);
    put(pair[1], reply, length);
    shutdown(pair[1], SHUT_WR);
    list = &stale;
    count = 99;
    int result = ssgl_recv_game_servers(pair[0], &list, &count, &filter);
    close(pair[0]);
    close(pair[1]);
    return result;
}

static void a_query_is_the_captured_one(void)
{
    int listener = bound_socket(SOCK_STREAM, "127.0.0.1", 0);
    CHECK(listen(listener, 8) == 0);
    int fd = ssgl_gameclient_connect_to_lobby_port("localhost", port_of(listener));
    int lobby = accept(listener, NULL, NULL);

    capture request = load("v2_query_snis.request"), reply = load("v2_query_snis.response");
    struct ssgl_client_filter filter = {"SNIS\0rubbish"};
    for (int round = 0; round < 2; round++) {
        put(lobby, reply.bytes, reply.length);
        CHECK(ssgl_recv_game_servers(fd, &list, &count, &filter) == 0 && count == 1);
        CHECK(list->ipaddr == inet_addr("192.168.1.20") && list->port == htons(45000));
        CHECK(list->real_ipaddr == inet_addr("10.77.0.2") && list->nconnections == 3);
        CHECK(!strcmp(list->game_type, "SNIS") && !strcmp(list->game_instance, "0.0 0.0 0.0"));
        CHECK(!strcmp(list->server_nickname, "nick") && !strcmp(list->location, "DEFAULT"));
        CHECK(!strcmp(list->protocol_version, "SNIS068"));
        free(list);
    }
    expect(lobby, request.bytes, request.length);
    expect(lobby, request.bytes + HELLO_LENGTH, FILTER_LENGTH);
    close(lobby);
    close(fd);

    capture registration = load("v2_register_snis");
    set_number("SSGL_PORT", port_of(listener));
    CHECK(ssgl_get_gamelobby_port("tcp") == htons(port_of(listener)));
    CHECK(ssgl_get_gamelobby_port("udp") == htons(port_of(listener)));
    close(ssgl_gameclient_connect_to_lobby("127.0.0.1"));
    expect_connection(listener, request.bytes, HELLO_LENGTH);
    close(ssgl_gameclient_connect_to_lobby_port("127.0.0.1", -1));
    expect_connection(listener, request.bytes, HELLO_LENGTH);
    close(ssgl_gameserver_connect_to_lobby("127.0.0.1"));
    expect_connection(listener, registration.bytes, HELLO_LENGTH);
    set_number("SSGL_PORT", 65536);
    CHECK(ssgl_get_gamelobby_port("tcp") == htons(2914));
    close(ssgl_gameserver_connect_to_lobby_port("127.0.0.1", port_of(listener)));
    expect_connection(listener, registration.bytes, HELLO_LENGTH);
    close(listener);
}

static void without_servers_the_list_is_null_and_the_count_zero(void)
{
    capture empty = load("v2_query_empty.response"), both = load("v2_query_all.response");
    CHECK(fetch(empty.bytes, empty.length) == 0 && !list && count == 0);
    for (size_t cut = 0; cut < both.length; cut++)
        CHECK(fetch(both.bytes, cut) == -1 && errno == ECONNRESET && !list && count == 0);
    uint32_t too_many = htonl(5001);
    CHECK(fetch(&too_many, 4) == -1 && errno == EPROTO && !list && count == 0);
}

static void a_record_with_a_255_costs_only_itself(void)
{
    capture both = load("v2_query_all.response");
    both.bytes[4 + 2] = 255;
    CHECK(fetch(both.bytes, both.length) == 0 && count == 1);
    CHECK(strcmp(list->game_type, "SNIS-MVERSE") == 0);
    free(list);
}

static void records_are_sanitized(void)
{
    struct ssgl_game_server server;
    memset(&server, 'x', sizeof server);
    server.location[1] = 0;
    server.nconnections = htonl(7);
    CHECK(ssgl_sanitize_game_server_entry(&server) == 0 && server.nconnections == 7);
    CHECK(strlen(server.game_type) == 14 && strlen(server.protocol_version) == 8);
    CHECK(server.location[0] == 'x' && server.location[2] == 0);
    server.ipaddr = inet_addr("10.0.255.1");
    CHECK(ssgl_sanitize_game_server_entry(&server) == -1);
}

static void a_failed_connection_names_its_cause_and_leaks_nothing(void)
{
    int deaf = bound_socket(SOCK_STREAM, "127.0.0.1", 0), lowest_free = dup(deaf);
    close(lowest_free);
    CHECK(ssgl_gameclient_connect_to_lobby_port("127.0.0.1", port_of(deaf)) == -1);
    CHECK(errno == ECONNREFUSED && dup(deaf) == lowest_free);

    /* The resolver refuses this without asking a name server. */
    struct addrinfo ipv4 = {.ai_family = AF_INET}, *found;
    int code = getaddrinfo("::1", NULL, &ipv4, &found);
    errno = EBADF;
    CHECK(code < 0 && ssgl_gameclient_connect_to_lobby("::1") == code && errno == 0);
}

static void a_closed_lobby_raises_no_sigpipe(void)
{
    struct ssgl_client_filter filter = {"*"};
    int pair[2];
    signal(SIGPIPE, SIG_DFL);
    CHECK(socketpair(AF_UNIX, SOCK_STREAM, 0, pair) == 0 && close(pair[1]) == 0);
    CHECK(ssgl_writesocket(pair[0], "x", 1) == -1 && errno == EPIPE);
    CHECK(ssgl_recv_game_servers(pair[0], &list, &count, &filter) == -1 && errno == EPIPE);
}

static int drip_to;

static void drip(int signal_number)
{
    (void)signal_number;
    send(drip_to, "x", 1, MSG_DONTWAIT);
}

static double seconds_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

/* With a signal every 10 ms, a sleep that started afresh each time would never end. */
static void signals_spoil_neither_a_read_nor_a_sleep(void)
{
    int pair[2];
    char bytes[5];
    CHECK(socketpair(AF_UNIX, SOCK_STREAM, 0, pair) == 0);
    drip_to = pair[1];
    sigaction(SIGALRM, &(struct sigaction){.sa_handler = drip}, NULL);
    setitimer(ITIMER_REAL, &(struct itimerval){{0, 10000}, {0, 10000}}, NULL);
    CHECK(ssgl_readsocket(pair[0], bytes, 5) == 0 && memcmp(bytes, "xxxxx", 5) == 0);
    double start = seconds_now();
    ssgl_msleep(200);
    CHECK(seconds_now() - start >= 0.2);
    ssgl_sleep(1);
    CHECK(seconds_now() - start >= 1.2);
    setitimer(ITIMER_REAL, &(struct itimerval){{0, 0}, {0, 0}}, NULL);
}

static void bad_arguments_fail_at_once(void)
{
    struct ssgl_client_filter filter = {"*"};
    ssgl_sleep(-1);
    ssgl_msleep(-1);
    CHECK(ssgl_gameclient_connect_to_lobby(NULL) == -1 && errno == EINVAL);
    CHECK(ssgl_recv_game_servers(-1, &list, &count, &filter) == -1 && errno == EBADF);
    CHECK(ssgl_recv_game_servers(-1, NULL, &count, &filter) == -1 && errno == EINVAL);
    CHECK(ssgl_recv_game_servers(-1, &list, &count, NULL) == -1 && errno == EINVAL);
    CHECK(ssgl_readsocket(-1, NULL, 1) == -1 && errno == EINVAL);
    CHECK(ssgl_writesocket(-1, "x", -1) == -1 && errno == EINVAL);
    CHECK(ssgl_writesocket(-1, NULL, 0) == 0);
    CHECK(ssgl_sanitize_game_server_entry(NULL) == -1);
    CHECK(ssgl_get_primary_host_ip_addr(NULL) == -1);
    CHECK(ssgl_register_for_bcast_packets(NULL) == -1);
    CHECK(ssgl_register_gameserver("127.0.0.1", NULL, NULL, NULL) == EINVAL);
}

int main(void)
{
    a_query_is_the_captured_one();
    without_servers_the_list_is_null_and_the_count_zero();
    a_record_with_a_255_costs_only_itself();
    records_are_sanitized();
    a_failed_connection_names_its_cause_and_leaks_nothing();
    a_closed_lobby_raises_no_sigpipe();
    signals_spoil_neither_a_read_nor_a_sleep();
    bad_arguments_fail_at_once();
    return 0;
}
