/* The blocking socket helpers, on socket pairs. */

#include "packed_buffer.h"
#include <pthread.h>
#include <signal.h>
#include <snisnet/socket_io.h>
#include <sys/socket.h>
#include <sys/un.h>

#define LARGE (1 << 20)
#define WRITERS 4
#define WRITES 500

static int near, far;

static void connect_pair(void)
{
    int pair[2];
    CHECK(socketpair(AF_UNIX, SOCK_STREAM, 0, pair) == 0);
    near = pair[0];
    far = pair[1];
}

static void transfers_are_exact(void)
{
    char bytes[8] = {0};
    CHECK(snis_readsocket(near, NULL, 0) == 0 && snis_writesocket(near, NULL, 0) == 0);
    CHECK(snis_writesocket(far, "abcde", 5) == 0 && snis_readsocket(near, bytes, 2) == 0);
    CHECK(recv(near, bytes + 2, 6, MSG_DONTWAIT) == 3 && strcmp(bytes, "abcde") == 0);
}

static void on_signal(int number)
{
    (void)number;
}

static void *write_large(void *bytes)
{
    CHECK(snis_writesocket(far, bytes, LARGE) == 0);
    return NULL;
}

static void *read_large(void *bytes)
{
    CHECK(snis_readsocket(near, bytes, LARGE) == 0);
    return NULL;
}

/* Signals a thread that is blocked in `waiting` until `releasing` is called. */
static void interrupt(void *(*waiting)(void *), void *its, void *(*releasing)(void *), void *ours)
{
    pthread_t thread;
    CHECK(pthread_create(&thread, NULL, waiting, its) == 0);
    for (int i = 0; i < 20; i++)
        CHECK(usleep(1000) == 0 && pthread_kill(thread, SIGUSR1) == 0);
    releasing(ours);
    CHECK(pthread_join(thread, NULL) == 0 && memcmp(its, ours, LARGE) == 0);
}

static void signals_do_not_end_a_transfer(void)
{
    static unsigned char sent[LARGE], received[LARGE];
    for (int i = 0; i < LARGE; i++)
        sent[i] = (unsigned char)(i % 251);
    CHECK(sigaction(SIGUSR1, &(struct sigaction){.sa_handler = on_signal}, NULL) == 0);
    interrupt(read_large, received, write_large, sent);
    interrupt(write_large, sent, read_large, memset(received, 0, LARGE));
}

static void the_last_read_is_kept_while_debugging(void)
{
    unsigned char bytes[150] = {0xab, 0xcd};
    char want[64];
    CAPTURE(stderr, snis_print_last_buffer("title", near));
    CHECK(!printed[0]);

    snis_protocol_debugging(1);
    snis_protocol_debugging(1);
    CHECK(snis_writesocket(far, bytes, 2) == 0 && snis_readsocket(near, bytes, 2) == 0);
    CAPTURE(stderr, snis_print_last_buffer("title", near));
    snprintf(want, sizeof want, "title: last read on socket %d: 2 bytes\n  ab cd\n", near);
    CHECK(strcmp(printed, want) == 0);

    /* Each datagram arrives in a separate read. */
    int pair[2];
    CHECK(socketpair(AF_UNIX, SOCK_DGRAM, 0, pair) == 0);
    CHECK(snis_writesocket(pair[1], bytes, 147) == 0 && snis_writesocket(pair[1], bytes, 3) == 0);
    CHECK(snis_readsocket(pair[0], bytes, 150) == 0);
    CAPTURE(stderr, snis_print_last_buffer(NULL, pair[0]));
    CHECK(strstr(printed, ": 100 bytes\n  ab cd 00"));
    CHECK(close(pair[0]) == 0 && close(pair[1]) == 0);

    CHECK(dup2(near, 100) == 100 && snis_writesocket(far, bytes, 1) == 0);
    CHECK(snis_readsocket(100, bytes, 1) == 0 && close(100) == 0);
    CAPTURE(stderr, (snis_print_last_buffer("title", 100), snis_print_last_buffer("title", -1)));
    CHECK(!printed[0]);
    snis_protocol_debugging(0);
    CAPTURE(stderr, snis_print_last_buffer("title", near));
    CHECK(!printed[0]);
}

static void *write_many(void *unused)
{
    for (int i = 0; i < WRITES; i++)
        CHECK(snis_writesocket(far, "xyz", 3) == 0);
    return unused;
}

static void every_thread_is_counted(void)
{
    struct network_stats stats = {9, 9, {0, 0}, 7, 8};
    pthread_t writers[WRITERS];
    char bytes[3];
    time_t before = time(NULL);
    snis_collect_netstats(&stats);
    CHECK(!stats.bytes_sent && !stats.bytes_recd && stats.start.tv_sec >= before);
    for (int i = 0; i < WRITERS; i++)
        CHECK(pthread_create(&writers[i], NULL, write_many, NULL) == 0);
    for (int i = 1; i < WRITERS * WRITES; i++)
        CHECK(snis_readsocket(near, bytes, 3) == 0);
    for (int i = 0; i < WRITERS; i++)
        CHECK(pthread_join(writers[i], NULL) == 0);
    snis_collect_netstats(NULL);
    CHECK(snis_readsocket(near, bytes, 3) == 0);
    CHECK(stats.bytes_sent == 3 * WRITERS * WRITES && stats.bytes_recd == stats.bytes_sent - 3);
    CHECK(stats.nobjects == 7 && stats.nships == 8);
}

/* 32-bit x86 aligns the struct to 4 bytes only. */
static void counters_need_no_alignment_to_8_bytes(void)
{
    _Alignas(8) unsigned char memory[4 + sizeof(struct network_stats)];
    struct network_stats stats;
    pthread_t writers[WRITERS];
    char bytes[3];
    snis_collect_netstats((struct network_stats *)(void *)(memory + 4));
    for (int i = 0; i < WRITERS; i++)
        CHECK(pthread_create(&writers[i], NULL, write_many, NULL) == 0);
    for (int i = 0; i < WRITERS * WRITES; i++)
        CHECK(snis_readsocket(near, bytes, 3) == 0);
    for (int i = 0; i < WRITERS; i++)
        CHECK(pthread_join(writers[i], NULL) == 0);
    snis_collect_netstats(NULL);
    memcpy(&stats, memory + 4, sizeof stats);
    CHECK(stats.bytes_sent == 3 * WRITERS * WRITES && stats.bytes_recd == stats.bytes_sent);
}

static void failures_set_errno(void)
{
    char bytes[4];
    CHECK(snis_readsocket(-1, bytes, 1) == -1 && errno == EBADF);
    CHECK(snis_readsocket(near, bytes, -1) == -1 && errno == EINVAL);
    CHECK(snis_readsocket(near, NULL, 1) == -1 && errno == EFAULT);
    CHECK(snis_writesocket(near, "a", -1) == -1 && errno == EINVAL);
    CHECK(snis_writesocket(near, NULL, 1) == -1 && errno == EFAULT);

    CHECK(snis_writesocket(far, "ab", 2) == 0 && close(far) == 0);
    errno = EDOM;
    CHECK(snis_readsocket(near, bytes, 4) == -1 && errno == EDOM);
    ignore_sigpipe();
    CHECK(snis_writesocket(near, "a", 1) == -1 && errno == EPIPE);
}

static void a_datagram_socket_replaces_what_is_at_its_path(void)
{
    struct sockaddr_un address = {AF_UNIX, "/tmp/snisnet-XXXXXX"};
    char byte, too_long[sizeof address.sun_path + 1] = {0};
    CHECK(close(mkstemp(address.sun_path)) == 0);
    int bound = snis_create_unix_dgram_socket(address.sun_path);
    CHECK(bound >= 0 && sendto(bound, "!", 1, 0, (struct sockaddr *)&address, sizeof address) == 1);
    CHECK(recv(bound, &byte, 1, 0) == 1 && byte == '!');
    CHECK(close(bound) == 0 && unlink(address.sun_path) == 0);

    strcat(address.sun_path, "/below");
    CHECK(snis_create_unix_dgram_socket(address.sun_path) == -1 && errno == ENOENT);
    CHECK(snis_create_unix_dgram_socket(NULL) == -1 && errno == EINVAL);
    CHECK(snis_create_unix_dgram_socket("") == -1 && errno == EINVAL);
    memset(too_long, 'x', sizeof too_long - 1);
    CHECK(snis_create_unix_dgram_socket(too_long) == -1 && errno == ENAMETOOLONG);
    CHECK(dup(near) == bound); /* No failure kept a descriptor. */
}

int main(void)
{
    connect_pair();
    transfers_are_exact();
    signals_do_not_end_a_transfer();
    the_last_read_is_kept_while_debugging();
    every_thread_is_counted();
    counters_need_no_alignment_to_8_bytes();
    failures_set_errno();
    a_datagram_socket_replaces_what_is_at_its_path();
    return 0;
}
