/* A variadic call, for clang to compile as it would for Apple Silicon. reader.rs takes it. */

#include <stdarg.h>

void read_list(void *pointer, va_list values);

__attribute__((noinline)) void variadic(void *pointer, ...)
{
    va_list values;
    va_start(values, pointer);
    read_list(pointer, values);
    va_end(values);
}

/* Narrow types side by side, which Apple packs in a call that is not variadic. */
void call_with_every_type(void *pointer)
{
    variadic(pointer, (signed char)-1, (unsigned short)65535, -3, 4000000000u, 0.5f,
             0x0102030405060708ull, 7, pointer, -2.25, 9, 10, 11);
}
