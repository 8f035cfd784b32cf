/* The game's marshalling object file calls this before it aborts. With this stub, that file links
 * on its own. */

#include <stdio.h>

__attribute__((weak)) void stacktrace(char *message)
{
    fprintf(stderr, "%s\n", message);
}
