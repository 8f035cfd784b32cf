/* What every test shares. A failed check prints its line and ends the program. */

#ifndef CHECK_H
#define CHECK_H

#include <snisnet/base.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define CHECK(condition)                                                                           \
    do {                                                                                           \
        if (!(condition)) {                                                                        \
            fprintf(stderr, "%s:%d: failed: %s\n  last error: %s\n", __FILE__, __LINE__,           \
                    #condition, snisnet_last_error());                                             \
            exit(1);                                                                               \
        }                                                                                          \
    } while (0)

#define OK(call) CHECK((call) == SNISNET_OK)

/* Checks that the call fails with this status, and that the error message contains these words. */
#define FAILS(call, status, words) CHECK((call) == (status) && strstr(snisnet_last_error(), words))

/* Repeats the statement that follows until the condition holds. The time limit only ends a hang. */
#define UNTIL(condition)                                                                           \
    for (time_t give_up = time(NULL) + 60; !(condition); check_time(give_up, __FILE__, __LINE__))

static inline void check_time(time_t give_up, const char *file, int line)
{
    if (time(NULL) > give_up) {
        fprintf(stderr, "%s:%d: waited in vain\n", file, line);
        exit(1);
    }
}

/* Reports a test that this machine cannot run. CI sets SNISNET_REQUIRE_ALL_TESTS, which makes that
 * a failure. */
static inline void skip(const char *test, const char *why)
{
    fprintf(stderr, "SKIPPED %s: %s\n", test, why);
    CHECK(!getenv("SNISNET_REQUIRE_ALL_TESTS"));
}

/* A whole file from tests/data, in memory from malloc. */
static inline unsigned char *read_data(const char *name, size_t *length)
{
    char path[256];
    snprintf(path, sizeof path, "../tests/data/%s", name);
    FILE *file = fopen(path, "rb");
    CHECK(file && fseek(file, 0, SEEK_END) == 0);
    *length = (size_t)ftell(file);
    rewind(file);
    unsigned char *bytes = (unsigned char *)malloc(*length);
    CHECK(bytes && fread(bytes, 1, *length, file) == *length);
    fclose(file);
    return bytes;
}

#endif
