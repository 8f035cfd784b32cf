/* Statuses, addresses, logging and the version, which every other header needs.
 *
 * Generated from src/ffi/base.rs. */

#ifndef SNISNET_BASE_H
#define SNISNET_BASE_H

#include <stddef.h>
#include <stdint.h>

#pragma pack(push, 8)

#define SNISNET_VERSION "1.2.0"
#define SNISNET_VERSION_MAJOR 1
#define SNISNET_VERSION_MINOR 2
#define SNISNET_VERSION_PATCH 0

/** The calling convention of every function and callback, whatever the compiler's default is. */
#if defined(_MSC_VER)
#define SNISNET_CALL __cdecl
#elif defined(__i386__)
#define SNISNET_CALL __attribute__((__cdecl__))
#else
#define SNISNET_CALL
#endif

/** An argument is NULL, too long or out of range. */
#define SNISNET_ERR_INVALID_ARGUMENT -1

/** The buffer is too small for the result. The call reports the length that is needed. */
#define SNISNET_ERR_BUFFER_TOO_SMALL -2

/** A peer or a stream sent bytes that the protocol does not allow. */
#define SNISNET_ERR_PROTOCOL -3

/** A stream ended in the middle of a message. */
#define SNISNET_ERR_TRUNCATED -4

/** A configured or built-in limit was reached. */
#define SNISNET_ERR_LIMIT -5

/** No client, crew, object, service or search has the given id. */
#define SNISNET_ERR_NOT_FOUND -6

/** The call is not allowed in the handle's current state. */
#define SNISNET_ERR_STATE -7

/** The operating system failed for a reason that has no status of its own. */
#define SNISNET_ERR_SYSTEM -8

/** Another program is using the port. */
#define SNISNET_ERR_ADDRESS_IN_USE -9

/** A host name could not be resolved to an IP address. */
#define SNISNET_ERR_RESOLVE -10

/** Nothing is listening at the address. */
#define SNISNET_ERR_REFUSED -11

/** There is no route to the address. */
#define SNISNET_ERR_UNREACHABLE -12

/** The peer did not answer in time. */
#define SNISNET_ERR_TIMEOUT -13

/** The server closed the connection during the handshake. */
#define SNISNET_ERR_REJECTED -14

/** An established connection ended. */
#define SNISNET_ERR_CLOSED -15

/** This platform does not support the operation. */
#define SNISNET_ERR_UNSUPPORTED -16

/** There is a bug in snisnet. The handle now accepts only its _free function. */
#define SNISNET_ERR_PANIC -17

/** The server has no room for another client or ship. */
#define SNISNET_ERR_FULL -18

/** The client asked to create a ship that exists already. */
#define SNISNET_ERR_SHIP_EXISTS -19

/** The client asked to join a ship, and no ship has that name and password. */
#define SNISNET_ERR_NO_SUCH_SHIP -20

/** The server speaks another protocol, or another version of it. */
#define SNISNET_ERR_WRONG_VERSION -21

/** The client gave the wrong server password. */
#define SNISNET_ERR_WRONG_PASSWORD -22

/** The server runs a different game. */
#define SNISNET_ERR_WRONG_GAME -23

/** The server has kicked this client. */
#define SNISNET_ERR_KICKED -24

/** A crew with that name exists, and has a different password. */
#define SNISNET_ERR_WRONG_CREW_PASSWORD -25

/** Several games fit the server that was asked for. The message names them. */
#define SNISNET_ERR_AMBIGUOUS -26

/** Protocol: SNIS001, which Space Nerds In Space spoke in 2013. It is the default. */
#define SNISNET_PROTOCOL_SNIS001 0

/**
 * Protocol: SNIS068, which the current Space Nerds In Space speaks. Its messages are in
 * <snisnet/snis068.h>.
 */
#define SNISNET_PROTOCOL_SNIS068 1

/**
 * Protocol: the engine protocol, which carries messages and objects that the application defines.
 * Its functions are in <snisnet/own.h>.
 */
#define SNISNET_PROTOCOL_OWN 2

/** Protocol, for clients only: SNIS001 or SNIS068, whichever the server speaks. */
#define SNISNET_PROTOCOL_ANY 4294967295

/** Log level: a routine event, such as a client joining. */
#define SNISNET_LOG_INFO 1

/** Log level: something has failed, but the handle keeps working. */
#define SNISNET_LOG_WARNING 2

/**
 * The result of a call: 0 is success, a negative value is failure, and a positive value means
 * "nothing yet". After a failure, snisnet_last_error() names the cause.
 */
typedef int32_t snisnet_status;

/** An IP address and a port. */
typedef struct snisnet_address {
  /** The IP version: 4 or 6, or 0 if there is no address. */
  uint16_t ip_version;
  /** The port, in host byte order. */
  uint16_t port;
  /** The IP address, in network byte order. IPv4 uses the first four bytes. */
  uint8_t ip[16];
  /** The IP address as NUL-terminated text, without the port. Any `host` setting accepts it. */
  char host[60];
} snisnet_address;

/**
 * A function that receives one log line, with its SNISNET_LOG_ level. The line is safe to print
 * and has no newline. The function runs at the end of a _service call, on the calling thread. It
 * may call any function on the handle except _free.
 */
typedef void (SNISNET_CALL *snisnet_log_fn)(void *user, uint32_t level, const char *line);

/** Success. */
#define SNISNET_OK 0

/** There is no result yet, or there are no more results. This is not a failure. */
#define SNISNET_AGAIN 1

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * Returns a short description of a status, such as "connection refused". It is never NULL.
 *
 * Ownership: the text is static. Threads: any.
 */
const char *SNISNET_CALL snisnet_status_text(snisnet_status status);

/**
 * Returns the cause of this thread's latest failed call, or "" if no call has failed. The text is
 * never NULL, and is safe to print.
 *
 * Ownership: the text lasts until this thread's next failure. Threads: any.
 */
const char *SNISNET_CALL snisnet_last_error(void);

/**
 * Returns the version of the library that is loaded, such as "1.2.0". SNISNET_VERSION is the
 * version of the headers.
 *
 * Ownership: the text is static. Threads: any.
 */
const char *SNISNET_CALL snisnet_version(void);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#pragma pack(pop)

#endif  /* SNISNET_BASE_H */
