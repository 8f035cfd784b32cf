/* pthread_cancel: the game's blocking functions can be cancelled while they wait, as the originals
 * can. Every other function finishes before the thread is cancelled. */

#include "game.h"
#include "lobby_sockets.h"

#include <fcntl.h>
#include <poll.h>
#include <snisnet/packed_buffer.h>
#include <snisnet/socket_io.h>
#include <snisnet/ssgl.h>
#include <sys/syscall.h>

static int pair[2], listener, cleaned_up, returned;
static char bytes[1 << 22];

static void note_cleanup(void *unused)
{
    (void)unused;
    cleaned_up = 1;
}

struct call {
    void (*function)(void);
    int cancel_first;
    /* The kernel's id of the thread, once that is about to make the call. */
    _Atomic long thread_id;
};

static int is_waiting(const struct call *call)
{
    char path[64], state = 0;
    snprintf(path, sizeof path, "/proc/self/task/%ld/stat", call->thread_id);
    FILE *stat = fopen(path, "r");
    if (stat)
        CHECK(fscanf(stat, "%*d (%*[^)]) %c", &state) == 1 && fclose(stat) == 0);
    return state == 'S';
}

static void *run(void *argument)
{
    struct call *call = argument;
    pthread_cleanup_push(note_cleanup, NULL);
    if (call->cancel_first)
        pthread_cancel(pthread_self());
    call->thread_id = syscall(SYS_gettid);
    call->function();
    returned = 1;
    pthread_testcancel();
    pthread_cleanup_pop(0);
    return NULL;
}

static int open_descriptors(void)
{
    int count = 0;
    for (int fd = 0; fd < 256; fd++)
        count += fcntl(fd, F_GETFD) >= 0;
    return count;
}

/* Cancels a thread, before its call or while that waits, and says whether the call returned. */
static int returns_when_cancelled(void (*function)(void), int cancel_first)
{
    pthread_t thread;
    void *result;
    struct call call = {function, cancel_first, 0};
    int descriptors = open_descriptors();
    cleaned_up = returned = 0;
    CHECK(socketpair(AF_UNIX, SOCK_STREAM, 0, pair) == 0);
    CHECK(pthread_create(&thread, NULL, run, &call) == 0);
    if (!cancel_first) {
        UNTIL(is_waiting(&call)) usleep(1000);
        CHECK(pthread_cancel(thread) == 0);
    }
    CHECK(pthread_join(thread, &result) == 0 && result == PTHREAD_CANCELED && cleaned_up);
    close(pair[0]);
    close(pair[1]);
    CHECK(open_descriptors() == descriptors);
    return returned;
}

static void snis_read(void) { snis_readsocket(pair[0], bytes, 1); }
static void snis_write(void) { snis_writesocket(pair[0], bytes, sizeof bytes); }
static void ssgl_read(void) { ssgl_readsocket(pair[0], bytes, 1); }
static void ssgl_write(void) { ssgl_writesocket(pair[0], bytes, sizeof bytes); }
static void sleep_seconds(void) { ssgl_sleep(1000); }
static void sleep_milliseconds(void) { ssgl_msleep(1000000); }
static void connect_client(void) { ssgl_gameclient_connect_to_lobby("127.0.0.1"); }
static void connect_server(void) { ssgl_gameserver_connect_to_lobby_port("127.0.0.1", -1); }

static void await_count(void)
{
    /* These are static because AddressSanitizer does not clear its guard zones around the locals of
     * a frame that is unwound. */
    static struct ssgl_client_filter all = {"*"};
    static struct ssgl_game_server *list;
    static int count;
    ssgl_recv_game_servers(pair[0], &list, &count, &all);
}

static void await_records(void)
{
    put(pair[1], "\0\0\0\2", 4);
    await_count();
}

/* A listener whose queue is full leaves the next caller waiting. */
static void fill_the_lobbys_queue(void)
{
    listener = bound_socket(SOCK_STREAM, "127.0.0.1", 0);
    CHECK(listen(listener, 0) == 0);
    set_number("SSGL_PORT", port_of(listener));
    CHECK(ssgl_gameclient_connect_to_lobby("127.0.0.1") >= 0);
    CHECK(poll(&(struct pollfd){.fd = listener, .events = POLLIN}, 1, -1) == 1);
}

static void waits_are_cancelled(void)
{
    void (*const waits[])(void) = {snis_read,      snis_write,         ssgl_read,   ssgl_write,
                                   sleep_seconds,  sleep_milliseconds, await_count, await_records,
                                   connect_client, connect_server};
    fill_the_lobbys_queue();
    for (size_t i = 0; i < sizeof waits / sizeof *waits; i++)
        CHECK(!returns_when_cancelled(waits[i], 0) && !returns_when_cancelled(waits[i], 1));
}

static void use_the_inherited_functions(void)
{
    struct packed_buffer_queue queue = {0};
    struct packed_buffer pb;
    uint32_t address;
    packed_buffer_queue_print(&queue);
    packed_buffer_init(&pb, bytes, 1);
    CHECK(packed_buffer_append(&pb, "w", 1) < 0);
    packed_buffer_print("dropped", &pb);
    CHECK(ssgl_open_logfile_2013("/dev/null") == 0);
    ssgl_set_log_level(SSGL_INFO);
    ssgl_log(SSGL_ERROR, "%d\n", 1);
    ssgl_close_logfile();
    CHECK(ssgl_get_primary_host_ip_addr(&address) == 0 && ssgl_get_gamelobby_port("udp"));
    CHECK(snis_create_unix_dgram_socket("/dev/null/nowhere") < 0);
}

static void log_slowly(void *lines, uint32_t level, const char *line)
{
    (void)level, (void)line;
    usleep(1);
    ++*(int *)lines;
}

static void use_the_handles(void)
{
    int lines = 0;
    snisnet_server_config config = quiet_server(SNISNET_SIMULATION_BUILT_IN);
    snisnet_server *server;
    OK(snisnet_server_new(&config, &server));
    OK(snisnet_server_set_log(server, log_slowly, &lines));
    snisnet_client *client = connect_to(server, "Kite", SNISNET_ROLE_ALL);
    UNTIL(lines && snisnet_client_status(client) == SNISNET_OK) {
        OK(snisnet_server_service(server, 1));
        OK(snisnet_client_service(client, 0));
    }
    OK(snisnet_client_say(client, "goodbye"));
    OK(snisnet_server_wake(server));
    snisnet_client_free(client);
    snisnet_server_free(server);

    snisnet_discovery_config lan;
    snisnet_discovery *discovery;
    uint32_t service, search;
    OK(snisnet_discovery_config_init(&lan, sizeof lan));
    lan.loopback_only = 1;
    lan.port = (uint32_t)port_of(listener);
    OK(snisnet_discovery_new(&lan, &discovery));
    OK(snisnet_discovery_advertise(discovery, "cancel", "Kite", 1, 0, &service));
    OK(snisnet_discovery_find(discovery, "cancel", 0, 0, &search));
    OK(snisnet_discovery_add_host(discovery, search, "localhost", 0));
    OK(snisnet_discovery_service(discovery, 1));
    OK(snisnet_discovery_rename(discovery, service, "Hawk"));
    OK(snisnet_discovery_remove_host(discovery, search, "localhost", 0));
    OK(snisnet_discovery_stop(discovery, service));
    snisnet_discovery_free(discovery);

    snisnet_lobby_query_config asking;
    snisnet_lobby_query *query;
    OK(snisnet_lobby_query_config_init(&asking, sizeof asking));
    asking.lobby_port = lan.port;
    OK(snisnet_lobby_query_new(&asking, &query));
    OK(snisnet_lobby_query_service(query, 0));
    OK(snisnet_lobby_query_restart(query));
    snisnet_lobby_query_free(query);
}

static void the_rest_runs_to_its_end(void)
{
    CHECK(returns_when_cancelled(use_the_handles, 1));
    int quiet = open("/dev/null", O_WRONLY), out = dup(STDOUT_FILENO), err = dup(STDERR_FILENO);
    setvbuf(stdout, NULL, _IONBF, 0);
    dup2(quiet, STDOUT_FILENO);
    dup2(quiet, STDERR_FILENO);
    int finished = returns_when_cancelled(use_the_inherited_functions, 1);
    dup2(out, STDOUT_FILENO);
    dup2(err, STDERR_FILENO);
    CHECK(finished);
}

static int threads(void)
{
    int count = 0;
    FILE *status = fopen("/proc/self/status", "r");
    for (char line[256]; fgets(line, sizeof line, status);)
        sscanf(line, "Threads: %d", &count);
    fclose(status);
    return count;
}

static void the_registration_thread_is_cancelled(void)
{
    pthread_t thread;
    struct ssgl_game_server server = {.game_type = "SNIS"};
    CHECK(listen(listener, 8) == 0 && accept(listener, NULL, NULL) >= 0);
    CHECK(ssgl_register_gameserver("127.0.0.1", &server, &thread, NULL) == 0);
    CHECK(accept(listener, NULL, NULL) >= 0);
    int running = threads();
    CHECK(pthread_cancel(thread) == 0);
    UNTIL(threads() < running) usleep(1000);
}

int main(void)
{
    waits_are_cancelled();
    the_rest_runs_to_its_end();
    the_registration_thread_is_cancelled();
    return 0;
}
