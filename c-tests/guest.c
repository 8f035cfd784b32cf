/* The library does not disturb its process: it prints nothing, starts no thread and raises no
 * SIGPIPE. Another thread can wake it. */

#include "game.h"

#include <dirent.h>
#include <pthread.h>
#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>

static int count_entries(const char *path)
{
    int count = 0;
    DIR *directory = opendir(path);
    CHECK(directory);
    while (readdir(directory))
        count++;
    closedir(directory);
    return count;
}

struct log {
    snisnet_server *server;
    char text[4096];
};

static void keep_line(void *user, uint32_t level, const char *line)
{
    struct log *log = user;
    size_t used = strlen(log->text);
    snprintf(log->text + used, sizeof log->text - used, "%u %s\n", level, line);
    snisnet_address address;
    OK(snisnet_server_address(log->server, &address)); /* a hook may use the handle */
}

/* Each side in turn vanishes while the other is still writing to it. */
static void play_and_hang_up(void)
{
    snisnet_server_config config = quiet_server(SNISNET_SIMULATION_BUILT_IN);
    struct log log = { 0 };
    OK(snisnet_server_new(&config, &log.server));
    OK(snisnet_server_set_log(log.server, keep_line, &log));
    snisnet_client *leaves = connect_to(log.server, "Kite", SNISNET_ROLE_ALL);
    snisnet_client *stays = connect_to(log.server, "Hawk", SNISNET_ROLE_ALL);
    OK(snisnet_client_set_log(stays, keep_line, &log));
    UNTIL(snisnet_client_status(leaves) == SNISNET_OK && snisnet_client_status(stays) == SNISNET_OK) {
        OK(snisnet_server_service(log.server, 1));
        OK(snisnet_client_service(leaves, 0));
        OK(snisnet_client_service(stays, 0));
    }
    snisnet_client_free(leaves);
    UNTIL(strstr(log.text, "left \"Kite\"")) OK(snisnet_server_service(log.server, 1));
    CHECK(strstr(log.text, "1 connected to 127.0.0.1") && strstr(log.text, "joined \"Hawk\""));

    OK(snisnet_client_set_log(stays, NULL, NULL));
    snisnet_server_free(log.server);
    UNTIL(snisnet_client_say(stays, "anyone?") != SNISNET_OK) OK(snisnet_client_service(stays, 1));
    snisnet_client_free(stays);
}

static void leaves_no_trace(void)
{
    FILE *output = tmpfile();
    int saved[] = { -1, dup(STDOUT_FILENO), dup(STDERR_FILENO) };
    dup2(fileno(output), STDOUT_FILENO);
    dup2(fileno(output), STDERR_FILENO);
    signal(SIGPIPE, SIG_DFL);
    int descriptors = count_entries("/proc/self/fd"), threads = count_entries("/proc/self/task");

    play_and_hang_up();

    int descriptors_after = count_entries("/proc/self/fd");
    dup2(saved[STDOUT_FILENO], STDOUT_FILENO);
    dup2(saved[STDERR_FILENO], STDERR_FILENO);
    struct stat written;
    CHECK(fstat(fileno(output), &written) == 0 && written.st_size == 0);
    CHECK(descriptors_after == descriptors && count_entries("/proc/self/task") == threads);
    CHECK(signal(SIGPIPE, SIG_DFL) == SIG_DFL);
    fclose(output);
}

static void *wake_server(void *server)
{
    OK(snisnet_server_wake(server));
    return NULL;
}

static void *wake_client(void *client)
{
    OK(snisnet_client_wake(client));
    return NULL;
}

/* Both waits have no timeout, so only the wake call can end them. */
static void another_thread_ends_a_wait(void)
{
    snisnet_server_config config = quiet_server(SNISNET_SIMULATION_BUILT_IN);
    snisnet_server *server;
    OK(snisnet_server_new(&config, &server));
    pthread_t thread;
    CHECK(pthread_create(&thread, NULL, wake_server, server) == 0);
    OK(snisnet_server_service(server, -1));
    pthread_join(thread, NULL);

    snisnet_client *client = connect_to(server, "Kite", SNISNET_ROLE_ALL);
    CHECK(pthread_create(&thread, NULL, wake_client, client) == 0);
    OK(snisnet_client_service(client, -1));
    pthread_join(thread, NULL);
    snisnet_client_free(client);
    snisnet_server_free(server);
}

/* A binding in another language may declare only the fields that it needs. */
static void an_event_may_have_only_its_first_field(void)
{
    snisnet_server_config config = quiet_server(SNISNET_SIMULATION_BUILT_IN);
    snisnet_server *server;
    OK(snisnet_server_new(&config, &server));
    snisnet_client *client = connect_to(server, "Kite", SNISNET_ROLE_ALL);
    snisnet_client_event event = { .struct_size = 8, .ship_id = 12345 };
    UNTIL(event.kind) {
        OK(snisnet_server_service(server, 1));
        OK(snisnet_client_service(client, 0));
        CHECK(snisnet_client_next_event(client, &event) >= 0);
    }
    CHECK(event.struct_size == 8 && event.ship_id == 12345);
    snisnet_client_free(client);
    snisnet_server_free(server);
}

int main(void)
{
    an_event_may_have_only_its_first_field();
    leaves_no_trace();
    another_thread_ends_a_wait();
    return 0;
}
