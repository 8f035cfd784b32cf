/* The blocking socket helpers of Space Nerds In Space, with their process-wide byte counters and
 * record of last reads.
 *
 * Generated from src/compat/socket_io.rs. */

#ifndef SNISNET_SOCKET_IO_H
#define SNISNET_SOCKET_IO_H

#include <stdint.h>
#include <sys/time.h>

#if defined(__USE_TIME_BITS64) && !defined(__LP64__)
#define snis_collect_netstats snis_collect_netstats_time64
#endif

/** Counts of the bytes that `snis_readsocket` and `snis_writesocket` have moved. */
typedef struct network_stats {
  /** The bytes written to all descriptors since `start`. */
  uint64_t bytes_sent;
  /** The bytes read from all descriptors since `start`. */
  uint64_t bytes_recd;
  /** The time of day at which counting began. */
  struct timeval start;
  /**
   * For the application's own use. The library never touches this field, and the game's 2013
   * code does not have it.
   */
  uint32_t nobjects;
  /** For the application's own use, as `nobjects` is. */
  uint32_t nships;
} network_stats;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * Reads exactly `length` bytes, waiting for as long as it takes. Returns 0, or -1 with `errno`
 * set. At the end of the stream it returns -1 and leaves `errno` alone.
 *
 * Ownership: keeps no pointer. Threads: one reader at a time per socket.
 */
int snis_readsocket(int socket, void *buffer, int length);

/**
 * Writes exactly `length` bytes, waiting for as long as it takes. Returns 0, or -1 with `errno`
 * set. Like `send`, it can raise SIGPIPE.
 *
 * Ownership: keeps no pointer. Threads: one writer at a time per socket.
 */
int snis_writesocket(int socket, const void *buffer, int length);

/**
 * Makes the whole process ignore SIGPIPE.
 *
 * Ownership: none. Threads: any.
 */
void ignore_sigpipe(void);

/**
 * Zeroes the counters in `stats` and sets its `start`. From now on, every completed read or write
 * is added to the counters atomically. NULL stops the counting.
 *
 * Ownership: keeps `stats`, which must outlive every read or write that may be counted. Threads:
 * any.
 */
void snis_collect_netstats(struct network_stats *stats);

/**
 * The form of `snis_collect_netstats` for a 32-bit program with a 64-bit `time_t`. This header
 * selects it for such a program.
 *
 * Ownership: as for `snis_collect_netstats`. Threads: any.
 */
void snis_collect_netstats_time64(struct network_stats *stats);

/**
 * If `enable` is not 0, records the first 100 bytes of the last read on each descriptor below 100.
 * If it is 0, stops recording, which is the default.
 *
 * Ownership: none. Threads: any.
 */
void snis_protocol_debugging(int enable);

#if !defined(SNISNET_2013)
/**
 * Writes `title` and the last read on `socket` to stderr, if `snis_protocol_debugging` has turned
 * recording on.
 *
 * Ownership: keeps no pointer. Threads: any.
 */
void snis_print_last_buffer(const char *title, int socket);
#endif

/**
 * The form of `snis_print_last_buffer` for the game's 2013 code, which the pkg-config module
 * `snisnet-2013` selects. It has no title, and writes to stdout.
 *
 * Ownership: none. Threads: any.
 */
void snis_print_last_buffer_2013(int socket);

/**
 * Removes whatever is at `path`, and binds a Unix datagram socket there. Returns its descriptor,
 * or -1 with `errno` set.
 *
 * Ownership: the caller closes the socket, and removes `path`. Threads: any.
 */
int snis_create_unix_dgram_socket(const char *path);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* SNISNET_SOCKET_IO_H */
