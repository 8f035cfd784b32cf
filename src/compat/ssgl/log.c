/* The variadic half of ssgl_log. */

#define _GNU_SOURCE

#include "internal.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

INTERNAL void snisnet_log_text(int level, const char *text);

INTERNAL void snisnet_ssgl_log(int level, const char *format, ...)
{
    if (!format)
        return;
    /* Callers log a failure and then look at its cause. */
    int callers_errno = errno;
    char *text;
    va_list arguments;
    va_start(arguments, format);
    int length = vasprintf(&text, format, arguments);
    va_end(arguments);
    if (length >= 0) {
        snisnet_log_text(level, text);
        free(text);
    }
    errno = callers_errno;
}
