/* The discovery example, on loopback. */

#include "check.h"

#include <unistd.h>

#define main example
#include "../examples/discovery.c"
#undef main

int main(void)
{
    FILE *output = tmpfile();
    CHECK(output && dup2(fileno(output), STDOUT_FILENO) == STDOUT_FILENO);
    char *arguments[] = {"discovery", "Red \x1b[31m Dwarf", "--loopback"};
    CHECK(example(3, arguments) == 0);

    char printed[4096] = "";
    CHECK(fflush(stdout) == 0 && pread(STDOUT_FILENO, printed, sizeof printed - 1, 0) > 0);
    CHECK(strstr(printed, "found 127.0.0.1:7777 Red ?[31m Dwarf\n"));
    fclose(output);
    return 0;
}
