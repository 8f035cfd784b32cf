/* Encoding and decoding SNIS001 messages, for programs that do their own I/O.
 *
 * Generated from src/ffi/codec.rs. */

#ifndef SNISNET_CODEC_H
#define SNISNET_CODEC_H

#include <snisnet/base.h>
#include <snisnet/messages.h>

/** A stream that starts with a version tag and a login. */
#define SNISNET_FROM_CLIENT 1

/** A stream that a server sent. */
#define SNISNET_FROM_SERVER 2

/** Cuts one direction of a connection into messages, however its bytes arrive. */
typedef struct snisnet_decoder snisnet_decoder;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * The game's name for an opcode, such as "UPDATE_SHIP", or NULL if it has none.
 *
 * Ownership: static text. Threads: any.
 */
const char *snisnet_opcode_name(uint32_t opcode);

/**
 * Writes a message's wire form, and its length. If the buffer is short, only the length is
 * written; SNISNET_MAX_MESSAGE_LENGTH is always enough.
 *
 * Ownership: nothing is kept or allocated. Threads: any.
 */
snisnet_status snisnet_message_encode(const snisnet_message *message,
                                      void *buffer,
                                      size_t capacity,
                                      size_t *length);

/**
 * Reads the message that `bytes` start with, and stores its length in `used`. Returns
 * SNISNET_AGAIN, having written nothing, if the message is not all there.
 *
 * Ownership: nothing is kept or allocated. Threads: any.
 */
snisnet_status snisnet_message_decode(const void *bytes,
                                      size_t length,
                                      snisnet_message *message,
                                      size_t *used);

/**
 * Makes `message` a COMMS_TRANSMISSION of up to 255 bytes of text.
 *
 * Ownership: the text is copied. Threads: any.
 */
snisnet_status snisnet_message_set_comms(snisnet_message *message, const char *text);

/**
 * Writes a message as one line that is safe to print, such as `PLAY_SOUND sound=3`. The size
 * with its NUL goes to `needed` unless that is NULL, whether or not the buffer is large enough.
 * The password in a login is written as `(hidden)`.
 *
 * Ownership: nothing is kept. Threads: any.
 */
snisnet_status snisnet_message_describe(const snisnet_message *message,
                                        char *buffer,
                                        size_t capacity,
                                        size_t *needed);

/**
 * Makes a decoder for a stream of SNIS001 from SNISNET_FROM_CLIENT or SNISNET_FROM_SERVER.
 *
 * Ownership: end it with snisnet_decoder_free(). Threads: any.
 */
snisnet_status snisnet_decoder_new(uint32_t sender, struct snisnet_decoder **decoder);

/**
 * Ends a decoder. Accepts NULL.
 *
 * Ownership: the handle is gone. Threads: no other call on it may be running.
 */
void snisnet_decoder_free(struct snisnet_decoder *decoder);

/**
 * Adds the next bytes of the stream.
 *
 * Ownership: they are copied, and held until decoded. Threads: one at a time per handle.
 */
snisnet_status snisnet_decoder_feed(struct snisnet_decoder *decoder,
                                    const void *bytes,
                                    size_t length);

/**
 * Takes the next message, or returns SNISNET_AGAIN. SNISNET_ERR_PROTOCOL is final, because a
 * message of unknown length cannot be skipped; its text gives the offset.
 *
 * Ownership: the message is a copy. Threads: one at a time per handle.
 */
snisnet_status snisnet_decoder_next(struct snisnet_decoder *decoder, snisnet_message *message);

/**
 * Call this at the end of the stream, once snisnet_decoder_next() has returned SNISNET_AGAIN. It
 * gives SNISNET_ERR_TRUNCATED if part of a message is left.
 *
 * Ownership: nothing is kept. Threads: one at a time per handle.
 */
snisnet_status snisnet_decoder_finish(const struct snisnet_decoder *decoder);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* SNISNET_CODEC_H */
