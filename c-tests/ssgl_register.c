/* The registration thread outlasts a lobby that starts late, and one that restarts. */

#include "lobby_sockets.h"

#include <snisnet/ssgl.h>

static int connections = 3;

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
    /* The library's complaints come down a pipe, which tells us when it has tried and failed. */
    int complaints[2], real_stderr = dup(STDERR_FILENO);
    CHECK(pipe(complaints) == 0);
    FILE *heard = fdopen(complaints[0], "r");
    char lines[4][128];

    /* Both sockets share a port, so that it stays ours while no lobby listens there. */
    int on = 1, holder = bound_socket(SOCK_STREAM, "127.0.0.1", 0);
    CHECK(setsockopt(holder, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on) == 0);
    set_number("SSGL_PORT", port_of(holder));
    capture registration = load("v2_register_snis");

    dup2(complaints[1], STDERR_FILENO);
    register_from_the_stack();
    for (int start = 0; start < 2; start++) {
        CHECK(fgets(lines[2 * start], sizeof lines[0], heard));
        int lobby = bound_socket(SOCK_STREAM, "127.0.0.1", port_of(holder));
        CHECK(listen(lobby, 8) == 0 && fgets(lines[2 * start + 1], sizeof lines[0], heard));
        dup2(real_stderr, STDERR_FILENO);
        expect_connection(lobby, registration.bytes, registration.length);
        CHECK(strstr(lines[2 * start], "cannot reach the lobby at 127.0.0.1:"));
        CHECK(strstr(lines[2 * start + 1], "reached the lobby"));

        __atomic_store_n(&connections, 4, __ATOMIC_RELAXED);
        registration.bytes[registration.length - 1] = 4;
        dup2(complaints[1], STDERR_FILENO);
        close(lobby);
    }
    dup2(real_stderr, STDERR_FILENO);
    return 0;
}
