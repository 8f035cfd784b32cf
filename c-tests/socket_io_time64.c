/* The statistics of a program that asks for a 64-bit time_t, which moves fields on 32 bits. */

#define _FILE_OFFSET_BITS 64
#define _TIME_BITS 64

#include "check.h"
#include <snisnet/socket_io.h>

static void check_start(void (*collect)(struct network_stats *))
{
    struct network_stats stats;
    struct timeval before, after;
    memset(&stats, 0xff, sizeof stats);
    gettimeofday(&before, NULL);
    collect(&stats);
    gettimeofday(&after, NULL);
    collect(NULL);
    CHECK(!timercmp(&stats.start, &before, <) && !timercmp(&stats.start, &after, >));
    CHECK(!stats.bytes_sent && !stats.bytes_recd && stats.nobjects == UINT32_MAX);
}

int main(void)
{
    if (sizeof(time_t) < 8) {
        skip("socket_io_time64", "this C library has no 64-bit time_t");
        return 0;
    }
    check_start(snis_collect_netstats);
    check_start(snis_collect_netstats_time64);
    return 0;
}
