/* Encoding and decoding SNIS001 messages, for programs that do their own I/O.
 *
 * Generated from src/ffi/codec.rs. */

#ifndef SNISNET_CODEC_H
#define SNISNET_CODEC_H

#include <snisnet/base.h>
#include <snisnet/messages.h>

#pragma pack(push, 8)

/** Sender: a client. Its stream starts with a version tag and a login. */
#define SNISNET_FROM_CLIENT 1

/** Sender: a server. */
#define SNISNET_FROM_SERVER 2

/**
 * A stream decoder. It splits the bytes that one side of a connection sent into messages, and
 * accepts those bytes in pieces of any size.
 */
typedef struct snisnet_decoder snisnet_decoder;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * Returns the game's name for an opcode, such as "UPDATE_SHIP", or NULL if the opcode is unknown.
 *
 * Ownership: the text is static. Threads: any.
 */
const char *SNISNET_CALL snisnet_opcode_name(uint32_t opcode);

/**
 * Encodes `message` into `buffer`, and stores the number of bytes in `length`. If `capacity` is
 * too small, it stores only the length and returns SNISNET_ERR_BUFFER_TOO_SMALL. A capacity of
 * SNISNET_MAX_MESSAGE_LENGTH is always enough.
 *
 * Ownership: nothing is kept or allocated. Threads: any.
 */
snisnet_status SNISNET_CALL snisnet_message_encode(const snisnet_message *message,
                                                   void *buffer,
                                                   size_t capacity,
                                                   size_t *length);

/**
 * Decodes the message at the start of `bytes`, and stores its length in bytes in `used`. If the
 * message is incomplete, it writes nothing and returns SNISNET_AGAIN.
 *
 * Ownership: nothing is kept or allocated. Threads: any.
 */
snisnet_status SNISNET_CALL snisnet_message_decode(const void *bytes,
                                                   size_t length,
                                                   snisnet_message *message,
                                                   size_t *used);

/**
 * Sets `message` to a COMMS_TRANSMISSION that carries `text`, which may have up to 255 bytes.
 *
 * Ownership: the text is copied. Threads: any.
 */
snisnet_status SNISNET_CALL snisnet_message_set_comms(snisnet_message *message, const char *text);

/**
 * Formats a message as one line that is safe to print, such as `PLAY_SOUND sound=3`. Unless
 * `needed` is NULL, it receives the size of the line in bytes, including the NUL, even if `buffer`
 * is too small. The password in a login is written as `(hidden)`.
 *
 * Ownership: nothing is kept. Threads: any.
 */
snisnet_status SNISNET_CALL snisnet_message_describe(const snisnet_message *message,
                                                     char *buffer,
                                                     size_t capacity,
                                                     size_t *needed);

/**
 * Creates a decoder for a SNIS001 stream. `sender` is SNISNET_FROM_CLIENT or SNISNET_FROM_SERVER.
 *
 * Ownership: free the decoder with snisnet_decoder_free(). Threads: any.
 */
snisnet_status SNISNET_CALL snisnet_decoder_new(uint32_t sender, struct snisnet_decoder **decoder);

/**
 * Frees a decoder. It accepts NULL.
 *
 * Ownership: the handle becomes invalid. Threads: no other call on it may be running.
 */
void SNISNET_CALL snisnet_decoder_free(struct snisnet_decoder *decoder);

/**
 * Gives the decoder the next `length` bytes of the stream.
 *
 * Ownership: the bytes are copied, and held until they are decoded. Threads: one at a time per
 * handle.
 */
snisnet_status SNISNET_CALL snisnet_decoder_feed(struct snisnet_decoder *decoder,
                                                 const void *bytes,
                                                 size_t length);

/**
 * Takes the next complete message, or returns SNISNET_AGAIN if more bytes are needed. A decoder
 * cannot recover from SNISNET_ERR_PROTOCOL, because a message of unknown length cannot be skipped.
 * snisnet_last_error() then gives the offset in the stream.
 *
 * Ownership: the message is a copy. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_decoder_next(struct snisnet_decoder *decoder, snisnet_message *message);

/**
 * Checks that the stream ended between two messages, and returns SNISNET_ERR_TRUNCATED if it did
 * not. Call it after the last bytes, once snisnet_decoder_next() has returned SNISNET_AGAIN.
 *
 * Ownership: nothing is kept. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_decoder_finish(const struct snisnet_decoder *decoder);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#pragma pack(pop)

#endif  /* SNISNET_CODEC_H */
