/* An engine's plug-in cycle: load the library, play, unload it for real, and do it all again. */

#include <dlfcn.h>
#include <snisnet/snisnet.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#define CHECK(condition)                                                                           \
    if (!(condition))                                                                              \
    fprintf(stderr, "%s:%d: failed: %s\n", __FILE__, __LINE__, #condition), exit(1)

#define CALL(name, ...) ((__typeof__(&snisnet_##name))dlsym(library, "snisnet_" #name))(__VA_ARGS__)
#define OK(...) CHECK(CALL(__VA_ARGS__) == SNISNET_OK)

static int is_mapped(void)
{
    char line[4096];
    int found = 0;
    FILE *maps = fopen("/proc/self/maps", "r");
    CHECK(maps);
    while (fgets(line, sizeof line, maps))
        found |= strstr(line, "/libsnisnet.so") != NULL;
    fclose(maps);
    return found;
}

static void play(void *library)
{
    snisnet_server_config hosting;
    snisnet_server *server, *second;
    snisnet_address address;
    OK(server_config_init, &hosting, sizeof hosting);
    hosting.bind_address = "127.0.0.1"; /* its discovery and its lobby stay there too */
    OK(server_new, &hosting, &server);
    OK(server_address, server, &address);

    snisnet_client_config joining;
    snisnet_client *client;
    snisnet_ship ship;
    OK(client_config_init, &joining, sizeof joining);
    joining.host = address.host;
    joining.port = address.port;
    joining.ship_name = "Plugin";
    joining.join_timeout_ms = joining.silence_timeout_ms = 0;
    OK(client_new, &joining, &client);
    while (CALL(client_own_ship, client, &ship) != SNISNET_OK) {
        OK(server_service, server, 1);
        OK(client_service, client, 1);
    }

    /* The text of an error is thread-local, and one with a destructor would pin the library. */
    hosting.port = address.port;
    CHECK(CALL(server_new, &hosting, &second) == SNISNET_ERR_ADDRESS_IN_USE);
    CHECK(*CALL(last_error, ) != '\0');
    CALL(client_free, client);
    CALL(server_free, server);
}

int main(int argc, char **argv)
{
    CHECK(argc == 2);
    for (int round = 0; round < 3; round++) {
        void *library = dlopen(argv[1], RTLD_NOW);
        CHECK(library && is_mapped());
        play(library);
        CHECK(dlclose(library) == 0 && !is_mapped());
    }
    /* A fork handler that the library had left behind would crash the child. */
    int status;
    pid_t child = fork();
    if (child == 0)
        _exit(0);
    CHECK(child > 0 && waitpid(child, &status, 0) == child && status == 0);
    return 0;
}
