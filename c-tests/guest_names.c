/* Linking the library, shared or static, replaces no function of the program or of the C
 * library. */

#include "check.h"

#include <errno.h>
#include <math.h>
#include <snisnet/packed_buffer.h>
#include <snisnet/socket_io.h>
#include <snisnet/ssgl.h>

static int own_calls;

void ignore_sigpipe(void) { own_calls++; }
void ssgl_set_log_level(int level) { own_calls += level; }
void packed_buffer_free(struct packed_buffer *pb) { own_calls += !!pb; }
int calculate_buffer_size(const char *format) { return own_calls += !!format; }
int32_t dtos32(double value, int32_t scale) { return own_calls += value < scale; }

/* Every Rust library defines this symbol. */
void rust_eh_personality(void) { own_calls++; }

int main(void)
{
    ignore_sigpipe();
    CHECK(own_calls == 1);

    /* The library must still call its own function of this name. */
    double x;
    CHECK(packed_buffer_unpack("\177\377\377\377", "S", &x, 100) == 0 && x == 100);
    CHECK(!packed_buffer_new("Sx", 1.0, 100));
    CHECK(setenv("SSGL_LOG_LEVEL", "1", 1) == 0 && ssgl_open_logfile_2013("/dev/null") == 0);
    ssgl_close_logfile();
    CHECK(own_calls == 1);

    /* Rust's runtime has a sqrt too, which sets no errno. */
    volatile double negative = -1;
    errno = 0;
    CHECK(isnan(sqrt(negative)) && errno == EDOM);
    return 0;
}
