/* Joining a SNIS001 server: requests go out, and events and a mirror of the world come back.
 *
 * Generated from src/ffi/client/mod.rs. */

#ifndef SNISNET_CLIENT_H
#define SNISNET_CLIENT_H

#include <snisnet/base.h>
#include <snisnet/messages.h>

/** A kind of object. A crew's ship, the own one included. */
#define SNISNET_KIND_SHIP 0x001

/** A kind of object. A ship that the server flies. */
#define SNISNET_KIND_COMPUTER_SHIP 0x002

/** A kind of object. A starbase. */
#define SNISNET_KIND_STARBASE 0x004

/** A kind of object. A planet. */
#define SNISNET_KIND_PLANET 0x008

/** A kind of object. A nebula. */
#define SNISNET_KIND_NEBULA 0x010

/** A kind of object. A phaser shot. */
#define SNISNET_KIND_LASER 0x020

/** A kind of object. A torpedo. */
#define SNISNET_KIND_TORPEDO 0x040

/** A kind of object. An explosion. */
#define SNISNET_KIND_EXPLOSION 0x080

/** A kind of object. The robot or a system on the own deck, in the deck's coordinates. */
#define SNISNET_KIND_DECK_OBJECT 0x100

/** A kind of object. A socket on the own deck, in the deck's coordinates. */
#define SNISNET_KIND_DECK_SOCKET 0x200

/** A kind of object. A replaceable part on the own deck, in the deck's coordinates. */
#define SNISNET_KIND_DECK_PART 0x400

/** A kind of object. An asteroid. */
#define SNISNET_KIND_ASTEROID 0x800

/** A kind of object. A container of cargo, adrift. */
#define SNISNET_KIND_CARGO_CONTAINER 0x1000

/** A kind of object. A wreck. */
#define SNISNET_KIND_DERELICT 0x2000

/** A kind of object. A space monster. */
#define SNISNET_KIND_SPACEMONSTER 0x4000

/** A kind of object. A gate to another server. */
#define SNISNET_KIND_WARPGATE 0x8000

/** A kind of object. An ejected warp core. */
#define SNISNET_KIND_WARP_CORE 0x10000

/** A kind of object. A missile. */
#define SNISNET_KIND_MISSILE 0x20000

/** A kind of object. A decoy for missiles. */
#define SNISNET_KIND_FLARE 0x40000

/** A kind of object. A piece of a scripted structure. */
#define SNISNET_KIND_BLOCK 0x80000

/** A kind of object. A gun on a scripted structure. */
#define SNISNET_KIND_TURRET 0x100000

/** A kind of object. One mouth of a wormhole. */
#define SNISNET_KIND_WORMHOLE 0x200000

/** A kind of object. A black hole. */
#define SNISNET_KIND_BLACK_HOLE 0x400000

/** A kind of object. A weapon's beam between two objects. It has no position. */
#define SNISNET_KIND_LASERBEAM 0x800000

/** A kind of object. A tractor's beam between two objects. It has no position. */
#define SNISNET_KIND_TRACTORBEAM 0x1000000


/** Event: the server accepted the login. The world follows. */
#define SNISNET_CLIENT_JOINED 1

/** Event: the server sent a message. */
#define SNISNET_CLIENT_MESSAGE 2

/** Event: the connection is over, or could not be made. It is the last event. */
#define SNISNET_CLIENT_ENDED 3

/** Every kind that is in space, not on the deck. */
#define SNISNET_KINDS_IN_SPACE 255

/** One connection to a server. It does not reconnect: make another. */
typedef struct snisnet_client snisnet_client;

/** The settings of a client. Start from snisnet_client_config_init(). */
typedef struct snisnet_client_config {
  /** Set by snisnet_client_config_init(). */
  uint32_t struct_size;
  /** The server's TCP port. Required. */
  uint32_t port;
  /** The server's name, or its IPv4 or IPv6 address. Required. */
  const char *host;
  /**
   * Up to 19 ASCII letters and digits. Required. Clients that give the same name and password
   * are one crew; any other pair gets a ship of its own.
   */
  const char *ship_name;
  /** Up to 19 ASCII letters and digits, or NULL for none. It travels in clear. */
  const char *password;
  /** SNISNET_ROLE_ bits, which choose the events that this client is sent: SNISNET_ROLE_ALL. */
  uint32_t roles;
  /** How long connecting and the handshake may take together, or 0 for ever: 5000. */
  uint32_t join_timeout_ms;
  /** How long the server may then be silent, or 0 for ever: 10000. */
  uint32_t silence_timeout_ms;
  /** Must be 0. */
  uint32_t reserved;
} snisnet_client_config;

/** Something that happened on a connection. */
typedef struct snisnet_client_event {
  /** Set this to `sizeof(snisnet_client_event)`. */
  uint32_t struct_size;
  /** SNISNET_CLIENT_JOINED, _MESSAGE or _ENDED. Ignore any other. */
  uint32_t kind;
  /** The own ship, or SNISNET_NO_ID before joining. */
  uint32_t ship_id;
  /**
   * For _ENDED: SNISNET_ERR_REFUSED (nothing listens), _UNREACHABLE, _TIMEOUT, _REJECTED (the
   * server closed the handshake), _PROTOCOL, _TRUNCATED, _CLOSED, _LIMIT or _SYSTEM.
   */
  snisnet_status status;
  /** For _MESSAGE, the message. Otherwise NULL. */
  const snisnet_message *message;
  /** For _ENDED, the cause in words that are safe to print. Otherwise "". */
  const char *reason;
} snisnet_client_event;

/** A connection's counters. */
typedef struct snisnet_client_stats {
  /** Set this to `sizeof(snisnet_client_stats)`. */
  uint32_t struct_size;
  /** In the mirror now. */
  uint32_t objects;
  /** Taken by the network. */
  uint64_t bytes_sent;
  /** Read from the network. */
  uint64_t bytes_received;
  /** Sent, or on their way. */
  uint64_t messages_sent;
  /** Decoded. */
  uint64_t messages_received;
  /** Waiting to be sent now. */
  uint64_t queued_bytes;
  /** Messages that gave way because 65536 events had not been taken. The mirror has them. */
  uint64_t events_dropped;
} snisnet_client_stats;

/** What objects of every kind have in common. snisnet_client_get_message() has the rest. */
typedef struct snisnet_object {
  /** Set this to `sizeof(snisnet_object)`. */
  uint32_t struct_size;
  /** It is never used for another object. */
  uint32_t id;
  /** One SNISNET_KIND_ bit. */
  uint32_t kind;
  /** 0 for a destroyed ship, else 1. */
  uint32_t alive;
  /** Grows to the right. */
  double x;
  /** Grows down the screen. */
  double y;
  /** Units per tick; there are ten ticks a second. */
  double vx;
  /** Units per tick. */
  double vy;
  /** Radians clockwise from up, for every kind: the nose points along (sin h, -cos h). */
  double heading;
  /** A nebula's. Otherwise 0. */
  double radius;
  /** Who fired a laser or a torpedo. Otherwise SNISNET_NO_ID. */
  uint32_t shooter;
  /** "" until SNISNET_OP_REQUEST_SHIP_SDATA is answered. A stranger wrote it. */
  char name[20];
} snisnet_object;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * Fills `config` with the defaults. `size` is `sizeof *config`.
 *
 * Ownership: the caller's. Threads: any.
 */
snisnet_status snisnet_client_config_init(struct snisnet_client_config *config, size_t size);

/**
 * Starts connecting. The outcome is an event: SNISNET_CLIENT_JOINED or SNISNET_CLIENT_ENDED.
 * Blocks while a host name is looked up, but not for a numeric address.
 *
 * Ownership: end it with snisnet_client_free(); `config` is copied. Threads: any.
 */
snisnet_status snisnet_client_new(const struct snisnet_client_config *config,
                                  struct snisnet_client **client);

/**
 * Takes the oldest event, or returns SNISNET_AGAIN. While any is left, service does not wait.
 *
 * Ownership: the event's pointers last until the next call of this function, or of _free, on
 * this client. Threads: one at a time per handle.
 */
snisnet_status snisnet_client_next_event(struct snisnet_client *client,
                                         struct snisnet_client_event *event);

/**
 * SNISNET_AGAIN while joining, SNISNET_OK while playing, and afterwards the status of the
 * SNISNET_CLIENT_ENDED event, with its reason in snisnet_last_error().
 *
 * Ownership: nothing is kept. Threads: one at a time per handle.
 */
snisnet_status snisnet_client_status(const struct snisnet_client *client);

/**
 * Reads the connection's counters.
 *
 * Ownership: they are a copy. Threads: one at a time per handle.
 */
snisnet_status snisnet_client_get_stats(const struct snisnet_client *client,
                                        struct snisnet_client_stats *stats);

/**
 * Sends what is queued, disconnects, and ends the handle. The server has up to 100 ms to read it
 * all and close. Accepts NULL.
 *
 * Ownership: the handle is gone. Threads: no other call on it may be running.
 */
void snisnet_client_free(struct snisnet_client *client);

/**
 * Sends what is queued, and receives into the mirror, until there is an event, a wake-up
 * comes, or `timeout_ms` has passed. 0 does a bounded amount of work and never waits; a negative
 * value has no limit. Once the SNISNET_CLIENT_ENDED event has been taken there is nothing more to
 * wait for, and it gives SNISNET_ERR_STATE.
 *
 * Ownership: nothing is kept. Threads: one at a time per handle.
 */
snisnet_status snisnet_client_service(struct snisnet_client *client, int32_t timeout_ms);

/**
 * A descriptor that polls as readable when the client needs service, or a negative status.
 *
 * Ownership: the handle's; do not read or close it. Threads: one at a time per handle.
 */
int snisnet_client_fd(const struct snisnet_client *client);

/**
 * How long the caller may wait on the descriptor before service is due: 0 while work or events
 * are left, and -1 for no limit.
 *
 * Ownership: nothing is kept. Threads: one at a time per handle.
 */
int32_t snisnet_client_timeout_ms(const struct snisnet_client *client);

/**
 * Ends the wait of the present or the next snisnet_client_service().
 *
 * Ownership: nothing is kept. Threads: any, at any time before the handle is freed.
 */
snisnet_status snisnet_client_wake(const struct snisnet_client *client);

/**
 * Sets the function that receives log lines. NULL, the default, turns the log off.
 *
 * Ownership: `user` stays the caller's. Threads: one at a time per handle.
 */
snisnet_status snisnet_client_set_log(struct snisnet_client *client,
                                      snisnet_log_fn hook,
                                      void *user);

/**
 * Reads the own ship as of the last service, or returns SNISNET_AGAIN until it has arrived.
 *
 * Ownership: it is a copy. Threads: one at a time per handle.
 */
snisnet_status snisnet_client_own_ship(const struct snisnet_client *client, snisnet_ship *ship);

/**
 * Looks an object up, or gives SNISNET_ERR_NOT_FOUND.
 *
 * Ownership: it is a copy. Threads: one at a time per handle.
 */
snisnet_status snisnet_client_get_object(const struct snisnet_client *client,
                                         uint32_t id,
                                         struct snisnet_object *object);

/**
 * Steps through the objects whose kind is among the SNISNET_KIND_ bits of `kinds`, in order of
 * id. Start with `*cursor` at 0; SNISNET_AGAIN is the end. Servicing on the way does no harm.
 *
 * Ownership: it is a copy. Threads: one at a time per handle.
 */
snisnet_status snisnet_client_next_object(const struct snisnet_client *client,
                                          uint32_t kinds,
                                          uint64_t *cursor,
                                          struct snisnet_object *object);

/**
 * Reads the latest message about an object: its update if `opcode` is 0, or else
 * SNISNET_OP_SHIP_SDATA or SNISNET_OP_UPDATE_DAMAGE. Returns SNISNET_AGAIN if none has come.
 *
 * Ownership: it is a copy. Threads: one at a time per handle.
 */
snisnet_status snisnet_client_get_message(const struct snisnet_client *client,
                                          uint32_t id,
                                          uint32_t opcode,
                                          snisnet_message *message);

/**
 * Queues a request that has one value or none, and names the own ship in it where that is needed.
 * For example:
 *
 * - SNISNET_OP_REQUEST_YAW with SNISNET_LEFT or SNISNET_RIGHT
 * - SNISNET_OP_REQUEST_THROTTLE with 0 to 255
 * - SNISNET_OP_REQUEST_SHIP_SDATA with an id
 * - SNISNET_OP_REQUEST_LASER with any value, which is ignored
 *
 * A setting gives SNISNET_ERR_STATE before the client has joined.
 *
 * Ownership: nothing is kept. Threads: one at a time per handle.
 */
snisnet_status snisnet_client_request(struct snisnet_client *client,
                                      uint32_t opcode,
                                      uint32_t value);

/**
 * Queues a line of comms, of 1 to 255 bytes. Every crew hears the first 98 of "SHIP: text".
 *
 * Ownership: the text is copied. Threads: one at a time per handle.
 */
snisnet_status snisnet_client_say(struct snisnet_client *client, const char *text);

/**
 * Queues any request, exactly as given. It leaves at the next service. Once 64 KiB are waiting,
 * this and the two functions above give SNISNET_ERR_LIMIT and queue nothing.
 *
 * Ownership: the message is copied. Threads: one at a time per handle.
 */
snisnet_status snisnet_client_send(struct snisnet_client *client, const snisnet_message *message);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* SNISNET_CLIENT_H */
