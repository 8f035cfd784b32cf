/* The lobby library as the 2013 game calls it, which is always on port 2914. */

#include "lobby_namespace.h"
#include "lobby_sockets.h"

#include <snisnet/ssgl.h>

_Static_assert(sizeof(struct ssgl_game_server) == 76, "the struct is the wire form");

static void the_list_has_76_byte_records(void)
{
    capture request = load("v1_query_all.request"), reply = load("v1_query_all.response");
    struct ssgl_client_filter filter;
    struct ssgl_game_server *list;
    int count, pair[2];
    strcpy(filter.game_type, "*");
    CHECK(socketpair(AF_UNIX, SOCK_STREAM, 0, pair) == 0);
    put(pair[1], reply.bytes, reply.length);
    CHECK(ssgl_recv_game_servers(pair[0], &list, &count, &filter) == 0 && count == 2);
    expect(pair[1], request.bytes + HELLO_LENGTH, FILTER_LENGTH);
    CHECK(memcmp(list, reply.bytes + 4, 2 * sizeof *list) == 0);
    CHECK(list[1].port == htons(45001) && strcmp(list[1].location, "DEFAULT") == 0);

    memset(list[0].location, 'x', sizeof list[0].location);
    CHECK(ssgl_sanitize_game_server_entry(&list[0]) == 0 && strlen(list[0].location) == 19);
    CHECK(list[1].ipaddr == inet_addr("10.77.0.2"));
    free(list);
}

static void the_log_is_named_by_its_path(void)
{
    char path[] = "/tmp/ssgl-log-XXXXXX", text[64] = "";
    int fd = mkstemp(path);
    CHECK(ssgl_open_logfile(path) == 0);
    unlink(path);
    ssgl_log(SSGL_ERROR, "year %d\n", 2013);
    ssgl_close_logfile();
    CHECK(read(fd, text, sizeof text - 1) > 0 && strstr(text, ": year 2013\n"));
}

/* The game fills the record first, so a store of eight bytes would wipe its port and type. */
static void the_address_takes_four_bytes(void)
{
    unsigned char record[1 + 8];
    memset(record, 'x', sizeof record);
    CHECK(ssgl_get_primary_host_ip_addr((uint32_t *)(record + 1)) == 0);
    CHECK(memcmp(record, "x\x7f\0\0\1xxxx", sizeof record) == 0);
}

static void connections_open_with_version_1(void)
{
    capture query = load("v1_query_snis.request"), registration = load("v1_register_snis");
    int listener = bound_socket(SOCK_STREAM, "127.0.0.1", 2914);
    CHECK(listen(listener, 8) == 0);
    set_number("SSGL_PORT", 1);
    close(ssgl_gameclient_connect_to_lobby("localhost"));
    expect_connection(listener, query.bytes, HELLO_LENGTH);
    close(ssgl_gameserver_connect_to_lobby("localhost"));
    expect_connection(listener, registration.bytes, HELLO_LENGTH);

    pthread_t thread;
    struct ssgl_game_server server = {
        inet_addr("192.168.1.20"), htons(45000), "SNIS", "0.0 0.0 0.0", "nick", "DEFAULT"};
    /* The address is numeric because Valgrind reports the resolver's state as a leak in a thread
     * that never ends. */
    CHECK(ssgl_register_gameserver("127.0.0.1", &server, &thread) == 0);
    expect_connection(listener, registration.bytes, registration.length);
}

int main(void)
{
    unsetenv("SSGL_LOG_LEVEL");
    unsetenv("SSGL_PRIMARY_IP_PROBE_ADDR");
    the_list_has_76_byte_records();
    the_log_is_named_by_its_path();
    enter_namespace("the rest of ssgl_client_2013");
    the_address_takes_four_bytes();
    connections_open_with_version_1();
    return 0;
}
