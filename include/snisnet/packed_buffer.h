/* The marshalling API of Space Nerds In Space: messages built and read with format strings, and
 * queues of them. See docs/drop-in.md. A function that fails also sets snisnet_last_error().
 *
 * Generated from src/compat/packed_buffer/mod.rs. */

#ifndef SNISNET_PACKED_BUFFER_H
#define SNISNET_PACKED_BUFFER_H

#include <pthread.h>
#include <stdarg.h>
#include <stdint.h>

typedef struct packed_buffer_queue_entry packed_buffer_queue_entry;

/**
 * A message, and the place in it where the next field is appended or extracted.
 *
 * A buffer comes from `packed_buffer_allocate`, `_new`, `_copy` or `_queue_combine`. The caller
 * may also declare one, and set it up with `packed_buffer_init` or by assigning the three fields.
 */
typedef struct packed_buffer {
  /** The message's bytes. */
  uint8_t *buffer;
  /** The capacity of `buffer`, in bytes. The game's 2013 code reads only the low 16 bits. */
  uint32_t buffer_size;
  /** The number of bytes that have been appended or extracted. From 0 to `buffer_size`. */
  int buffer_cursor;
} packed_buffer;

/**
 * A queue of messages that are waiting to be sent. A zeroed struct is an empty queue. Only the
 * library may use the fields.
 */
typedef struct packed_buffer_queue {
  packed_buffer_queue_entry *head;
  packed_buffer_queue_entry *tail;
} packed_buffer_queue;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * Allocates a zeroed buffer of `size` bytes, or of 20 if `size` is less. Returns NULL if `size` is
 * negative or memory is short.
 *
 * Ownership: free or queue the result. Threads: any.
 */
struct packed_buffer *packed_buffer_allocate(int size);

/**
 * Allocates a buffer with the size, cursor and bytes of `pb`. Returns NULL if `pb` is NULL or
 * memory is short.
 *
 * Ownership: free or queue the result. Threads: any, while nothing changes `pb`.
 */
struct packed_buffer *packed_buffer_copy(struct packed_buffer *pb);

/**
 * Frees a buffer that the library made. NULL is ignored.
 *
 * Ownership: `pb` must not be used again. Threads: any, not only the one that allocated it.
 */
void packed_buffer_free(struct packed_buffer *pb);

/**
 * Sets up a struct that the caller declared to use the `size` bytes at `buffer`, with the cursor
 * at 0.
 *
 * Ownership: borrows `buffer`; neither free nor queue `pb`. Threads: one at a time per buffer.
 */
void packed_buffer_init(struct packed_buffer *pb, void *buffer, int size);

/**
 * Returns the cursor, which after appending is the length of the message in bytes. Returns 0 for
 * NULL.
 *
 * Ownership: keeps no pointer. Threads: any, while nothing changes `pb`.
 */
int packed_buffer_length(struct packed_buffer *pb);

/**
 * Writes `label`, the size, the cursor and the bytes in hexadecimal to stderr.
 *
 * Ownership: keeps no pointer. Threads: any, while nothing changes `pb`.
 */
void packed_buffer_print(const char *label, struct packed_buffer *pb);

/**
 * Appends one byte, as format letter `b` does. Returns 0 or an error, as `packed_buffer_append`
 * does.
 *
 * Ownership: keeps no pointer. Threads: one at a time per buffer.
 */
int packed_buffer_append_u8(struct packed_buffer *pb, uint8_t value);

/**
 * Appends a big-endian 16-bit integer, as format letter `h` does. Returns 0 or an error, as
 * `packed_buffer_append` does.
 *
 * Ownership: keeps no pointer. Threads: one at a time per buffer.
 */
int packed_buffer_append_u16(struct packed_buffer *pb, uint16_t value);

/**
 * Appends a big-endian 32-bit integer, as format letter `w` does. Returns 0 or an error, as
 * `packed_buffer_append` does.
 *
 * Ownership: keeps no pointer. Threads: one at a time per buffer.
 */
int packed_buffer_append_u32(struct packed_buffer *pb, uint32_t value);

/**
 * Appends a big-endian 64-bit integer, as format letter `q` does. Returns 0 or an error, as
 * `packed_buffer_append` does.
 *
 * Ownership: keeps no pointer. Threads: one at a time per buffer.
 */
int packed_buffer_append_u64(struct packed_buffer *pb, uint64_t value);

/**
 * Appends a real number from `-scale` to `scale` in 4 bytes, as format letter `S` does. Returns 0
 * or an error, as `packed_buffer_append` does.
 *
 * Ownership: keeps no pointer. Threads: one at a time per buffer.
 */
int packed_buffer_append_ds32(struct packed_buffer *pb, double value, int32_t scale);

/**
 * Appends a real number from 0 to `scale` in 4 bytes, as format letter `U` does. Returns 0 or an
 * error, as `packed_buffer_append` does.
 *
 * Ownership: keeps no pointer. Threads: one at a time per buffer.
 */
int packed_buffer_append_du32(struct packed_buffer *pb, double value, uint32_t scale);

/**
 * Appends a quaternion, four floats from -1 to 1, in 8 bytes, as format letter `Q` does. Returns 0
 * or an error, as `packed_buffer_append` does.
 *
 * Ownership: keeps no pointer. Threads: one at a time per buffer.
 */
int packed_buffer_append_quat(struct packed_buffer *pb, const float *values);

/**
 * Appends `length` bytes with no length before them, as format letter `r` does. Returns 0 or an
 * error, as `packed_buffer_append` does.
 *
 * Ownership: keeps no pointer. Threads: one at a time per buffer.
 */
int packed_buffer_append_raw(struct packed_buffer *pb, const char *bytes, unsigned short length);

/**
 * Appends a 16-bit length and then `length` bytes, which may include NULs. Returns 0 or an error,
 * as `packed_buffer_append` does.
 *
 * Ownership: keeps no pointer. Threads: one at a time per buffer.
 */
int packed_buffer_append_string(struct packed_buffer *pb,
                                const uint8_t *bytes,
                                unsigned short length);

/**
 * Extracts one byte, as format letter `b` does. Returns 0 if the buffer ends too soon.
 *
 * Ownership: keeps no pointer. Threads: one at a time per buffer.
 */
uint8_t packed_buffer_extract_u8(struct packed_buffer *pb);

/**
 * Extracts a big-endian 16-bit integer, as format letter `h` does. Returns 0 if the buffer ends
 * too soon.
 *
 * Ownership: keeps no pointer. Threads: one at a time per buffer.
 */
uint16_t packed_buffer_extract_u16(struct packed_buffer *pb);

/**
 * Extracts a big-endian 32-bit integer, as format letter `w` does. Returns 0 if the buffer ends
 * too soon.
 *
 * Ownership: keeps no pointer. Threads: one at a time per buffer.
 */
uint32_t packed_buffer_extract_u32(struct packed_buffer *pb);

/**
 * Extracts a big-endian 64-bit integer, as format letter `q` does. Returns 0 if the buffer ends
 * too soon.
 *
 * Ownership: keeps no pointer. Threads: one at a time per buffer.
 */
uint64_t packed_buffer_extract_u64(struct packed_buffer *pb);

/**
 * Extracts a real number from `-scale` to `scale`, as format letter `S` does. Returns 0 if the
 * buffer ends too soon.
 *
 * Ownership: keeps no pointer. Threads: one at a time per buffer.
 */
double packed_buffer_extract_ds32(struct packed_buffer *pb, int32_t scale);

/**
 * Extracts a real number from 0 to `scale`, as format letter `U` does. Returns 0 if the buffer
 * ends too soon.
 *
 * Ownership: keeps no pointer. Threads: one at a time per buffer.
 */
double packed_buffer_extract_du32(struct packed_buffer *pb, uint32_t scale);

/**
 * Extracts a quaternion into four floats, as format letter `Q` does. They are 0 if the buffer ends
 * too soon.
 *
 * Ownership: keeps no pointer. Threads: one at a time per buffer.
 */
void packed_buffer_extract_quat(struct packed_buffer *pb, float *values);

/**
 * Extracts `length` bytes into `target`, as format letter `r` does. Returns 0 or an error, as
 * `packed_buffer_extract` does.
 *
 * Ownership: keeps no pointer. Threads: one at a time per buffer.
 */
int packed_buffer_extract_raw(struct packed_buffer *pb, char *target, unsigned short length);

/**
 * Extracts a 16-bit length and that many bytes, which may include NULs. At most `size - 1` bytes
 * are copied to `target`, and a NUL is added. Returns the length; or `size` if the bytes did not
 * fit; or a negative error, as `packed_buffer_extract` does.
 *
 * Ownership: keeps no pointer. Threads: one at a time per buffer.
 */
int packed_buffer_extract_string(struct packed_buffer *pb, char *target, int size);

/**
 * Converts a real number from `-scale` to `scale` to the integer that format letter `S` sends. A
 * value outside that range gives `INT32_MIN`.
 *
 * Ownership: none. Threads: any.
 */
int32_t dtos32(double value, int32_t scale);

/**
 * Converts the integer of format letter `S` back to a real number from `-scale` to `scale`.
 *
 * Ownership: none. Threads: any.
 */
double s32tod(int32_t raw, int32_t scale);

/**
 * Converts a real number from 0 to `scale` to the integer that format letter `U` sends. A value
 * outside that range wraps.
 *
 * Ownership: none. Threads: any.
 */
uint32_t dtou32(double value, uint32_t scale);

/**
 * Converts the integer of format letter `U` back to a real number from 0 to `scale`.
 *
 * Ownership: none. Threads: any.
 */
double u32tod(uint32_t raw, uint32_t scale);

/**
 * Allocates a buffer of exactly the format's size, and appends the values to it. Returns NULL
 * if the format is invalid or has `r` or `s`, or if memory is short.
 *
 * Ownership: free or queue the result. Threads: any.
 */
extern struct packed_buffer *packed_buffer_new(const char *format, ...);

/**
 * Appends a field for each letter of `format`. Returns 0, `-ENOBUFS` if they do not fit, or
 * `-EINVAL` for a bad format or argument. A failure drops the whole message: `buffer_size` and
 * `buffer_cursor` become 0, so that nothing more is appended and nothing is sent.
 *
 * Ownership: keeps no pointer. Threads: one at a time per buffer.
 */
extern int packed_buffer_append(struct packed_buffer *pb, const char *format, ...);

/**
 * Extracts a field for each letter of `format`. Returns 0, `-EINVAL` for a bad format or
 * argument, or `-EBADMSG` if the buffer ends too soon; the missing fields are then zero and
 * the cursor is at the end.
 *
 * Ownership: keeps no pointer. Threads: one at a time per buffer.
 */
extern int packed_buffer_extract(struct packed_buffer *pb, const char *format, ...);

/**
 * Extracts fields as `packed_buffer_extract` does, from the `size` bytes at `buffer`.
 *
 * Ownership: keeps no pointer. Threads: any.
 */
extern int packed_buffer_unpack_raw(void *buffer, int size, const char *format, ...);

/**
 * Extracts fields as `packed_buffer_extract` does, from `buffer`, which must hold
 * `calculate_buffer_size(format)` bytes.
 *
 * Ownership: keeps no pointer. Threads: any.
 */
extern int packed_buffer_unpack(void *buffer, const char *format, ...);

/**
 * Appends fields as `packed_buffer_append` does, with the values in a `va_list`.
 *
 * Ownership: keeps no pointer; the caller calls `va_end`. Threads: one at a time per buffer.
 */
int packed_buffer_append_va(struct packed_buffer *pb, const char *format, va_list values);

/**
 * Extracts fields as `packed_buffer_extract` does, with the targets in a `va_list`.
 *
 * Ownership: keeps no pointer; the caller calls `va_end`. Threads: one at a time per buffer.
 */
int packed_buffer_extract_va(struct packed_buffer *pb, const char *format, va_list targets);

/**
 * Returns the number of bytes that `format` encodes to, or -1 if it is invalid or has `r` or `s`.
 *
 * Ownership: keeps no pointer. Threads: any.
 */
int calculate_buffer_size(const char *format);

/**
 * Sets up an empty queue, whatever the struct held before. Zeroing the struct does the same.
 *
 * Ownership: frees nothing, so combine first if it may hold messages. Threads: one at a time.
 */
void packed_buffer_queue_init(struct packed_buffer_queue *queue);

/**
 * Puts the bytes before the cursor of `pb` at the back of the queue. A NULL `pb` is ignored.
 *
 * Ownership: frees `pb` at once. Threads: any that share `mutex`; NULL takes no lock.
 */
void packed_buffer_queue_add(struct packed_buffer_queue *queue,
                             struct packed_buffer *pb,
                             pthread_mutex_t *mutex);

/**
 * Puts the bytes before the cursor of `pb` at the front of the queue. A NULL `pb` is ignored.
 *
 * Ownership: frees `pb` at once. Threads: any that share `mutex`; NULL takes no lock.
 */
void packed_buffer_queue_prepend(struct packed_buffer_queue *queue,
                                 struct packed_buffer *pb,
                                 pthread_mutex_t *mutex);

/**
 * Removes all the queued messages and returns them as one buffer, whose size and cursor both equal
 * its length. Returns NULL if nothing is queued.
 *
 * Ownership: free or queue the result. Threads: any that share `mutex`; NULL takes no lock.
 */
struct packed_buffer *packed_buffer_queue_combine(struct packed_buffer_queue *queue,
                                                  pthread_mutex_t *mutex);

/**
 * The form of `packed_buffer_queue_combine` for the game's 2013 code, which the pkg-config module
 * `snisnet-2013` selects. It removes whole messages up to a total of 65535 bytes, and returns an
 * empty buffer if nothing is queued.
 *
 * Ownership: free the result. Threads: any that share `mutex`; NULL takes no lock.
 */
struct packed_buffer *packed_buffer_queue_combine_2013(struct packed_buffer_queue *queue,
                                                       pthread_mutex_t *mutex);

/**
 * Returns the number of bytes that are queued, or `INT_MAX` if there are more.
 *
 * Ownership: keeps no pointer. Threads: any that share `mutex`; NULL takes no lock.
 */
int packed_buffer_queue_length(struct packed_buffer_queue *queue, pthread_mutex_t *mutex);

/**
 * Writes the queued bytes to stdout, in hexadecimal.
 *
 * Ownership: keeps no pointer. Threads: takes no lock, so hold the queue's mutex.
 */
void packed_buffer_queue_print(struct packed_buffer_queue *queue);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* SNISNET_PACKED_BUFFER_H */
