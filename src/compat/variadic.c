/* The variadic packed_buffer functions, which stable Rust cannot define. Each only starts a
 * va_list. The packed_buffer module exports them and does the work. */

#include <stdarg.h>

#include "internal.h"

struct packed_buffer;

INTERNAL struct packed_buffer *snisnet_new_va(const char *format, va_list values);
INTERNAL int snisnet_append_va(struct packed_buffer *pb, const char *format, va_list values);
INTERNAL int snisnet_extract_va(struct packed_buffer *pb, const char *format, va_list targets);
INTERNAL int snisnet_append_va_2013(struct packed_buffer *pb, const char *format, va_list values);
INTERNAL int snisnet_extract_va_2013(struct packed_buffer *pb, const char *format, va_list targets);
INTERNAL int snisnet_unpack_va(void *buffer, const char *format, va_list targets);
INTERNAL int snisnet_unpack_raw_va(void *buffer, int size, const char *format, va_list targets);

#define RETURN_WITH_LIST(type, call)                                                               \
    va_list list;                                                                                  \
    va_start(list, format);                                                                        \
    type result = call;                                                                            \
    va_end(list);                                                                                  \
    return result

INTERNAL struct packed_buffer *snisnet_variadic_new(const char *format, ...)
{
    RETURN_WITH_LIST(struct packed_buffer *, snisnet_new_va(format, list));
}

INTERNAL int snisnet_variadic_append(struct packed_buffer *pb, const char *format, ...)
{
    RETURN_WITH_LIST(int, snisnet_append_va(pb, format, list));
}

INTERNAL int snisnet_variadic_extract(struct packed_buffer *pb, const char *format, ...)
{
    RETURN_WITH_LIST(int, snisnet_extract_va(pb, format, list));
}

INTERNAL int snisnet_variadic_unpack(void *buffer, const char *format, ...)
{
    RETURN_WITH_LIST(int, snisnet_unpack_va(buffer, format, list));
}

INTERNAL int snisnet_variadic_unpack_raw(void *buffer, int size, const char *format, ...)
{
    RETURN_WITH_LIST(int, snisnet_unpack_raw_va(buffer, size, format, list));
}

INTERNAL int snisnet_variadic_append_2013(struct packed_buffer *pb, const char *format, ...)
{
    RETURN_WITH_LIST(int, snisnet_append_va_2013(pb, format, list));
}

INTERNAL int snisnet_variadic_extract_2013(struct packed_buffer *pb, const char *format, ...)
{
    RETURN_WITH_LIST(int, snisnet_extract_va_2013(pb, format, list));
}
