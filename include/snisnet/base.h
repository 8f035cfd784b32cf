/* Statuses, addresses, logging and the version: what every other header needs.
 *
 * Generated from src/ffi/base.rs. */

#ifndef SNISNET_BASE_H
#define SNISNET_BASE_H

#include <stddef.h>
#include <stdint.h>

#define SNISNET_VERSION "1.1.0"
#define SNISNET_VERSION_MAJOR 1
#define SNISNET_VERSION_MINOR 1
#define SNISNET_VERSION_PATCH 0

/** An argument is NULL, too long or out of range. */
#define SNISNET_ERR_INVALID_ARGUMENT -1

/** The buffer cannot hold the result. The needed length is reported. */
#define SNISNET_ERR_BUFFER_TOO_SMALL -2

/** Bytes that the protocol does not allow. */
#define SNISNET_ERR_PROTOCOL -3

/** A stream ended inside a message. */
#define SNISNET_ERR_TRUNCATED -4

/** A configured or inherent limit was reached. */
#define SNISNET_ERR_LIMIT -5

/** No such client, crew, object, service or search. */
#define SNISNET_ERR_NOT_FOUND -6

/** The call makes no sense in the handle's present state. */
#define SNISNET_ERR_STATE -7

/** The operating system failed for a reason that has no status of its own. */
#define SNISNET_ERR_SYSTEM -8

/** Another program holds the port. */
#define SNISNET_ERR_ADDRESS_IN_USE -9

/** A host name has no address. */
#define SNISNET_ERR_RESOLVE -10

/** Nothing listens at the address. */
#define SNISNET_ERR_REFUSED -11

/** No route leads to the address. */
#define SNISNET_ERR_UNREACHABLE -12

/** The peer did not answer in time. */
#define SNISNET_ERR_TIMEOUT -13

/** The server closed the connection during the handshake. */
#define SNISNET_ERR_REJECTED -14

/** An established connection ended. */
#define SNISNET_ERR_CLOSED -15

/** This platform lacks the facility. */
#define SNISNET_ERR_UNSUPPORTED -16

/** A bug in snisnet. The handle now accepts only its _free function. */
#define SNISNET_ERR_PANIC -17

/** The server has no room for another client or ship. */
#define SNISNET_ERR_FULL -18

/** The ship that was to be created exists already. */
#define SNISNET_ERR_SHIP_EXISTS -19

/** No ship has the name and the password that were to be joined. */
#define SNISNET_ERR_NO_SUCH_SHIP -20

/** The server speaks another protocol, or another version of it. */
#define SNISNET_ERR_WRONG_VERSION -21

/** The server's password is not the one given. */
#define SNISNET_ERR_WRONG_PASSWORD -22

/** The server hosts another game. */
#define SNISNET_ERR_WRONG_GAME -23

/** The host has sent this client away. */
#define SNISNET_ERR_KICKED -24

/** A crew has that name, and another password. */
#define SNISNET_ERR_WRONG_CREW_PASSWORD -25

/** Protocol: the game of 2013. It is the default. */
#define SNISNET_PROTOCOL_SNIS001 0

/** Protocol: today's game. Its messages are in <snisnet/snis068.h>. */
#define SNISNET_PROTOCOL_SNIS068 1

/** Protocol: an engine's own game. Its calls are in <snisnet/own.h>. */
#define SNISNET_PROTOCOL_OWN 2

/** Protocol, for a client: whichever of the first two the server speaks. */
#define SNISNET_PROTOCOL_ANY 4294967295

/** A log line about ordinary life, such as a client joining. */
#define SNISNET_LOG_INFO 1

/** A log line about something that does not work, while the rest carries on. */
#define SNISNET_LOG_WARNING 2

/**
 * The result of a call: 0 is success, a negative value is failure, and a positive value means
 * "nothing yet". After a failure, snisnet_last_error() names the cause.
 */
typedef int32_t snisnet_status;

/** An IP address and a port. */
typedef struct snisnet_address {
  /** 4 or 6, or 0 for no address. */
  uint16_t ip_version;
  /** In host byte order. */
  uint16_t port;
  /** In network byte order. IPv4 uses the first four bytes. */
  uint8_t ip[16];
  /** The same address as text, without the port. Any `host` setting accepts it. */
  char host[60];
} snisnet_address;

/**
 * Receives one log line, which is safe to print and has no newline. It runs at the end of a
 * _service call, on that thread, and may call anything but _free on the handle.
 */
typedef void (*snisnet_log_fn)(void *user, uint32_t level, const char *line);

/** Success. */
#define SNISNET_OK 0

/** Nothing yet, or nothing more: not a failure. */
#define SNISNET_AGAIN 1

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * A short description of a status, such as "connection refused". Never NULL.
 *
 * Ownership: static text. Threads: any.
 */
const char *snisnet_status_text(snisnet_status status);

/**
 * Why this thread's latest failing call failed, or "" if none has. Never NULL, and safe to print.
 *
 * Ownership: the text lasts until this thread's next failure. Threads: any.
 */
const char *snisnet_last_error(void);

/**
 * The version of the library in use. SNISNET_VERSION is that of the headers.
 *
 * Ownership: static text. Threads: any.
 */
const char *snisnet_version(void);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* SNISNET_BASE_H */
