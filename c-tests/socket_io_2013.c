/* The socket helpers for the 2013 code base: shorter statistics, and a dump without a title. */

#include "packed_buffer.h"
#include <snisnet/socket_io.h>
#include <stddef.h>
#include <sys/socket.h>

int main(void)
{
    /* The 2013 struct ends here, so a memory checker reports any access after it. */
    struct network_stats *volatile stats = malloc(offsetof(struct network_stats, nobjects));
    snis_collect_netstats(stats);
    snis_protocol_debugging(1);

    int pair[2];
    char bytes[2];
    CHECK(socketpair(AF_UNIX, SOCK_STREAM, 0, pair) == 0);
    CHECK(snis_writesocket(pair[1], "abc", 3) == 0 && snis_readsocket(pair[0], bytes, 2) == 0);
    CHECK(stats->bytes_sent == 3 && stats->bytes_recd == 2);
    CAPTURE(stdout, snis_print_last_buffer(pair[0]));
    CHECK(strstr(printed, ": 2 bytes\n  61 62\n"));

    snis_collect_netstats(NULL);
    free(stats);
    return 0;
}
