/* The marshalling API of Space Nerds In Space: messages built and read with format strings, and
 * queues of them. See docs/marshalling.md. A function that fails also sets snisnet_last_error().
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
 * It comes from `packed_buffer_allocate`, `_new`, `_copy` or `_queue_combine`; or it is the
 * caller's own, set up by `packed_buffer_init` or by assigning the three fields.
 */
typedef struct packed_buffer {
  /** The bytes. */
  uint8_t *buffer;
  /** How many there is room for. The 2013 code base reads the low 16 bits. */
  uint32_t buffer_size;
  /** How many have been appended or extracted. */
  int buffer_cursor;
} packed_buffer;

/** Messages waiting to be sent. All zero is an empty queue. The fields are the library's. */
typedef struct packed_buffer_queue {
  packed_buffer_queue_entry *head;
  packed_buffer_queue_entry *tail;
} packed_buffer_queue;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * A buffer of `size` zero bytes, but at least 20. NULL if `size` is negative or memory is short.
 *
 * Ownership: free or queue the result. Threads: any.
 */
struct packed_buffer *packed_buffer_allocate(int size);

/**
 * A buffer with the size, cursor and bytes of `pb`. NULL if `pb` is NULL or memory is short.
 *
 * Ownership: free or queue the result. Threads: any, while nothing changes `pb`.
 */
struct packed_buffer *packed_buffer_copy(struct packed_buffer *pb);

/**
 * Frees a buffer that the library made. NULL is ignored.
 *
 * Ownership: ends `pb`. Threads: any, not only the one that made it.
 */
void packed_buffer_free(struct packed_buffer *pb);

/**
 * Points the caller's own struct at `size` bytes, with the cursor at 0.
 *
 * Ownership: borrows `buffer`; neither free nor queue `pb`. Threads: one at a time per buffer.
 */
void packed_buffer_init(struct packed_buffer *pb, void *buffer, int size);

/**
 * The cursor, which after appending is the length of the message. 0 for NULL.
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
 * Appends as letter `b` does, with the results of `packed_buffer_append`.
 *
 * Ownership: keeps no pointer. Threads: one at a time per buffer.
 */
int packed_buffer_append_u8(struct packed_buffer *pb, uint8_t value);

/**
 * Appends as letter `h` does, with the results of `packed_buffer_append`.
 *
 * Ownership: keeps no pointer. Threads: one at a time per buffer.
 */
int packed_buffer_append_u16(struct packed_buffer *pb, uint16_t value);

/**
 * Appends as letter `w` does, with the results of `packed_buffer_append`.
 *
 * Ownership: keeps no pointer. Threads: one at a time per buffer.
 */
int packed_buffer_append_u32(struct packed_buffer *pb, uint32_t value);

/**
 * Appends as letter `q` does, with the results of `packed_buffer_append`.
 *
 * Ownership: keeps no pointer. Threads: one at a time per buffer.
 */
int packed_buffer_append_u64(struct packed_buffer *pb, uint64_t value);

/**
 * Appends as letter `S` does, with the results of `packed_buffer_append`.
 *
 * Ownership: keeps no pointer. Threads: one at a time per buffer.
 */
int packed_buffer_append_ds32(struct packed_buffer *pb, double value, int32_t scale);

/**
 * Appends as letter `U` does, with the results of `packed_buffer_append`.
 *
 * Ownership: keeps no pointer. Threads: one at a time per buffer.
 */
int packed_buffer_append_du32(struct packed_buffer *pb, double value, uint32_t scale);

/**
 * Appends as letter `Q` does, with the results of `packed_buffer_append`.
 *
 * Ownership: keeps no pointer. Threads: one at a time per buffer.
 */
int packed_buffer_append_quat(struct packed_buffer *pb, const float *values);

/**
 * Appends as letter `r` does, with the results of `packed_buffer_append`.
 *
 * Ownership: keeps no pointer. Threads: one at a time per buffer.
 */
int packed_buffer_append_raw(struct packed_buffer *pb, const char *bytes, unsigned short length);

/**
 * Appends a 16-bit length and then `length` bytes, which may include NULs. The results are those
 * of `packed_buffer_append`.
 *
 * Ownership: keeps no pointer. Threads: one at a time per buffer.
 */
int packed_buffer_append_string(struct packed_buffer *pb,
                                const uint8_t *bytes,
                                unsigned short length);

/**
 * Extracts as letter `b` does. 0 if the buffer ends too soon.
 *
 * Ownership: keeps no pointer. Threads: one at a time per buffer.
 */
uint8_t packed_buffer_extract_u8(struct packed_buffer *pb);

/**
 * Extracts as letter `h` does. 0 if the buffer ends too soon.
 *
 * Ownership: keeps no pointer. Threads: one at a time per buffer.
 */
uint16_t packed_buffer_extract_u16(struct packed_buffer *pb);

/**
 * Extracts as letter `w` does. 0 if the buffer ends too soon.
 *
 * Ownership: keeps no pointer. Threads: one at a time per buffer.
 */
uint32_t packed_buffer_extract_u32(struct packed_buffer *pb);

/**
 * Extracts as letter `q` does. 0 if the buffer ends too soon.
 *
 * Ownership: keeps no pointer. Threads: one at a time per buffer.
 */
uint64_t packed_buffer_extract_u64(struct packed_buffer *pb);

/**
 * Extracts as letter `S` does. 0 if the buffer ends too soon.
 *
 * Ownership: keeps no pointer. Threads: one at a time per buffer.
 */
double packed_buffer_extract_ds32(struct packed_buffer *pb, int32_t scale);

/**
 * Extracts as letter `U` does. 0 if the buffer ends too soon.
 *
 * Ownership: keeps no pointer. Threads: one at a time per buffer.
 */
double packed_buffer_extract_du32(struct packed_buffer *pb, uint32_t scale);

/**
 * Extracts four floats as letter `Q` does. They are 0 if the buffer ends too soon.
 *
 * Ownership: keeps no pointer. Threads: one at a time per buffer.
 */
void packed_buffer_extract_quat(struct packed_buffer *pb, float *values);

/**
 * Extracts as letter `r` does, with the results of `packed_buffer_extract`.
 *
 * Ownership: keeps no pointer. Threads: one at a time per buffer.
 */
int packed_buffer_extract_raw(struct packed_buffer *pb, char *target, unsigned short length);

/**
 * Extracts a length and that many bytes, which may include NULs. At most `size - 1` are copied,
 * and a NUL is added. Returns the length, or `size` if the bytes were cut, or a negative result
 * of `packed_buffer_extract`.
 *
 * Ownership: keeps no pointer. Threads: one at a time per buffer.
 */
int packed_buffer_extract_string(struct packed_buffer *pb, char *target, int size);

/**
 * What letter `S` sends for `value`.
 *
 * Ownership: none. Threads: any.
 */
int32_t dtos32(double value, int32_t scale);

/**
 * What letter `S` makes of `raw`.
 *
 * Ownership: none. Threads: any.
 */
double s32tod(int32_t raw, int32_t scale);

/**
 * What letter `U` sends for `value`.
 *
 * Ownership: none. Threads: any.
 */
uint32_t dtou32(double value, uint32_t scale);

/**
 * What letter `U` makes of `raw`.
 *
 * Ownership: none. Threads: any.
 */
double u32tod(uint32_t raw, uint32_t scale);

/**
 * A buffer of exactly the format's size, holding these values. NULL if the format is bad or
 * has `r` or `s`.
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
 * `packed_buffer_extract` from the `size` bytes at `buffer`.
 *
 * Ownership: keeps no pointer. Threads: any.
 */
extern int packed_buffer_unpack_raw(void *buffer, int size, const char *format, ...);

/**
 * `packed_buffer_extract` from `buffer`, which must hold
 * `calculate_buffer_size(format)` bytes.
 *
 * Ownership: keeps no pointer. Threads: any.
 */
extern int packed_buffer_unpack(void *buffer, const char *format, ...);

/**
 * `packed_buffer_append` with a `va_list`.
 *
 * Ownership: keeps no pointer; the caller ends `values`. Threads: one at a time per buffer.
 */
int packed_buffer_append_va(struct packed_buffer *pb, const char *format, va_list values);

/**
 * `packed_buffer_extract` with a `va_list`.
 *
 * Ownership: keeps no pointer; the caller ends `targets`. Threads: one at a time per buffer.
 */
int packed_buffer_extract_va(struct packed_buffer *pb, const char *format, va_list targets);

/**
 * The number of bytes that `format` encodes to, or -1 if it is bad or has `r` or `s`.
 *
 * Ownership: keeps no pointer. Threads: any.
 */
int calculate_buffer_size(const char *format);

/**
 * Empties a queue without looking at it. Zeroing its bytes does the same.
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
 * `packed_buffer_queue_add` at the front of the queue.
 *
 * Ownership: frees `pb` at once. Threads: any that share `mutex`; NULL takes no lock.
 */
void packed_buffer_queue_prepend(struct packed_buffer_queue *queue,
                                 struct packed_buffer *pb,
                                 pthread_mutex_t *mutex);

/**
 * Takes all that is queued as one buffer, whose size and cursor are both its length. NULL if
 * nothing is queued.
 *
 * Ownership: free or queue the result. Threads: any that share `mutex`; NULL takes no lock.
 */
struct packed_buffer *packed_buffer_queue_combine(struct packed_buffer_queue *queue,
                                                  pthread_mutex_t *mutex);

/**
 * `packed_buffer_queue_combine` for the 2013 code base, to which the `snisnet-2013` module steers
 * it. Takes whole messages up to 65535 bytes, and gives an empty buffer if nothing is queued.
 *
 * Ownership: free the result. Threads: any that share `mutex`; NULL takes no lock.
 */
struct packed_buffer *packed_buffer_queue_combine_2013(struct packed_buffer_queue *queue,
                                                       pthread_mutex_t *mutex);

/**
 * The number of bytes that are queued, or `INT_MAX` if there are more.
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
