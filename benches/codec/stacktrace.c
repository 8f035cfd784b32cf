/* The game's object calls this before it aborts. With it, that object links by itself. */

#include <stdio.h>

__attribute__((weak)) void stacktrace(char *message)
{
    fprintf(stderr, "%s\n", message);
}
