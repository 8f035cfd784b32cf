/* Clocks and percentiles for the benchmarks that compare snisnet with ENet. */

#pragma once

#include "server.h"

static inline double seconds(clockid_t clock)
{
    struct timespec now;
    CHECK(clock_gettime(clock, &now) == 0);
    return now.tv_sec + now.tv_nsec / 1e9;
}

static inline struct timespec as_timespec(double time)
{
    return (struct timespec){ (time_t)time, (long)((time - (time_t)time) * 1e9) };
}

static inline void sleep_until(double time)
{
    struct timespec until = as_timespec(time);
    clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, &until, NULL);
}

static inline int ascending(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* Sorts the values. */
static inline double percentile(double *values, size_t count, int percent)
{
    qsort(values, count, sizeof *values, ascending);
    return values[count * percent / 100];
}

static inline double median(double *values, size_t count)
{
    return percentile(values, count, 50);
}
