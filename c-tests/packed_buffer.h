/* What the tests of the game's marshalling and socket functions share. */

#ifndef PACKED_BUFFER_TEST_H
#define PACKED_BUFFER_TEST_H

#include "check.h"
#include <errno.h>
#include <unistd.h>

/* Checks that the buffer's bytes before its cursor equal this string literal, without its NUL. */
#define HOLDS(pb, literal)                                                                         \
    CHECK((pb)->buffer_cursor == sizeof literal - 1 &&                                             \
          memcmp((pb)->buffer, literal, sizeof literal - 1) == 0)

/* Runs the statement, and leaves what it wrote to the stream in `printed`. */
#define CAPTURE(stream, statement)                                                                 \
    do {                                                                                           \
        FILE *file = tmpfile();                                                                    \
        int saved = dup(fileno(stream));                                                           \
        CHECK(file && saved >= 0 && dup2(fileno(file), fileno(stream)) >= 0);                      \
        statement;                                                                                 \
        fflush(stream);                                                                            \
        CHECK(dup2(saved, fileno(stream)) >= 0 && close(saved) == 0);                              \
        rewind(file);                                                                              \
        printed[fread(printed, 1, sizeof printed - 1, file)] = 0;                                  \
        fclose(file);                                                                              \
    } while (0)

static char printed[4096] __attribute__((unused));

#endif
