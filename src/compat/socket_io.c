/* A struct timeval as the platform's C compiler lays it out, which on 32 bits Rust cannot know. */

#include <stddef.h>
#include <sys/time.h>

#include "internal.h"

INTERNAL void snisnet_store_time_of_day(struct timeval *now)
{
    gettimeofday(now, NULL);
}
