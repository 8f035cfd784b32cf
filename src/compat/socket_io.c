/* Fills a struct timeval as the platform's C compiler lays it out. On 32-bit systems, Rust cannot
 * know that layout. */

#include <stddef.h>
#include <sys/time.h>

#include "internal.h"

INTERNAL void snisnet_store_time_of_day(struct timeval *now)
{
    gettimeofday(now, NULL);
}
