/* An engine's own game: its own messages and objects, on the handles of <snisnet/server.h> and
 * <snisnet/client.h>, and a browser for its servers. A crew is known by its `ship_id`, though it
 * has only the objects that you give it.
 *
 * Generated from src/ffi/engine/mod.rs. */

#ifndef SNISNET_OWN_H
#define SNISNET_OWN_H

#include <snisnet/client.h>
#include <snisnet/server.h>

/** The most bytes in a message from the host. A client's are limited by `max_message_bytes`. */
#define SNISNET_OWN_MAX_MESSAGE 16777216

/** The most bytes in an object. */
#define SNISNET_OWN_MAX_OBJECT 1048576

/** For snisnet_own_server_add_object(): nobody sees it until you show it. */
#define SNISNET_NO_CREW 0

/** Event: a server has answered for the first time. */
#define SNISNET_BROWSER_FOUND 1

/** Event: it says something else, or has another address. A new round trip alone is no event. */
#define SNISNET_BROWSER_CHANGED 2

/** Event: it has gone, or has stopped answering. */
#define SNISNET_BROWSER_LOST 3

/** A list of one game's servers, which keeps itself up to date. It asks each about once a second. */
typedef struct snisnet_browser snisnet_browser;

/** The settings of a browser. Start from snisnet_browser_config_init(). */
typedef struct snisnet_browser_config {
  /** Set by snisnet_browser_config_init(). */
  uint32_t struct_size;
  /** SSLP's UDP port: 15367. */
  uint32_t sslp_port;
  /** The game's name, as its servers give it. Required. Every version of it is listed. */
  const char *game;
  /** If not 0, only this machine is searched, and nothing is broadcast: 0. */
  uint32_t loopback_only;
  /** Must be 0. */
  uint32_t reserved;
} snisnet_browser_config;

/** A server, as it describes itself. Strangers wrote its texts. */
typedef struct snisnet_browser_server {
  /** Set this to `sizeof(snisnet_browser_server)`. */
  uint32_t struct_size;
  /** A SNISNET_BROWSER_ event, or 0 from snisnet_browser_get_server(). */
  uint32_t kind;
  /** The same on every network until the server ends, so it is listed once. */
  uint64_t id;
  /** The time that its latest answer took, with both ends' waits for service. */
  uint64_t round_trip_us;
  /** Give its `host` and `port` to a client. */
  snisnet_address address;
  /** Clients that have joined. */
  uint32_t players;
  /** Its `max_clients`. */
  uint32_t capacity;
  /** 1 if a client needs a `server_password`. */
  uint32_t needs_password;
  /** How many values its host has set. */
  uint32_t value_count;
  /** The server's name. */
  char name[40];
  /** The game's name. */
  char game[40];
  /** The game's version. Only a client that has the same can join. */
  char game_version[40];
  /** `value_count` times a key and its value, each ended by a NUL. See snisnet_browser_value(). */
  char values[1024];
} snisnet_browser_server;

/** One of the engine's objects. */
typedef struct snisnet_own_object {
  /** Set this to `sizeof(snisnet_own_object)`. */
  uint32_t struct_size;
  /** The server chose it. It is never 0, and is not used again while the server runs. */
  uint32_t id;
  /** The number that the host gave it. */
  uint32_t kind;
  /** How many bytes it has. */
  uint32_t size;
  /** Those bytes. */
  const void *data;
} snisnet_own_object;

/**
 * Where a client stands in the game, and in the server's time. Times are in microseconds since the
 * server started.
 */
typedef struct snisnet_own_state {
  /** Set this to `sizeof(snisnet_own_state)`. */
  uint32_t struct_size;
  /** Its crew. */
  uint32_t ship_id;
  /** The number by which the host knows this client. */
  uint64_t client;
  /** The roles that the server has for it now. */
  uint32_t roles;
  /** Ticks a second. */
  uint32_t tick_rate;
  /**
   * The tick that the mirror shows. Numbers follow real time, so some may be left out. The first
   * after a join may come twice.
   */
  uint64_t tick;
  /** When that tick began. */
  uint64_t tick_time_us;
  /** The best guess at the server's time now. Draw the world as it was two ticks before this. */
  uint64_t server_time_us;
  /** The latest time there and back, with both ends' waits for service, or 0 until it is known. */
  uint64_t round_trip_us;
} snisnet_own_state;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * Fills `config` with the defaults. `size` is `sizeof *config`.
 *
 * Ownership: the caller's. Threads: any.
 */
snisnet_status snisnet_browser_config_init(struct snisnet_browser_config *config, size_t size);

/**
 * Starts looking.
 *
 * Ownership: end it with snisnet_browser_free(); `config` is copied. Threads: any.
 */
snisnet_status snisnet_browser_new(const struct snisnet_browser_config *config,
                                   struct snisnet_browser **browser);

/**
 * Also asks at an address that broadcasts do not reach, such as one that the player has typed.
 * Blocks while a host name is looked up, but not for a numeric address.
 *
 * Ownership: the text is copied. Threads: one at a time per handle.
 */
snisnet_status snisnet_browser_add_server(struct snisnet_browser *browser,
                                          const char *host,
                                          uint32_t tcp_port);

/**
 * Takes what has become of one server since you last heard of it, or returns SNISNET_AGAIN. While
 * any is left, service does not wait.
 *
 * Ownership: it is a copy. Threads: one at a time per handle.
 */
snisnet_status snisnet_browser_next_event(struct snisnet_browser *browser,
                                          struct snisnet_browser_server *server);

/**
 * Reads the list as it is now, from `index` 0 until SNISNET_AGAIN. Servers keep their order.
 *
 * Ownership: it is a copy. Threads: one at a time per handle.
 */
snisnet_status snisnet_browser_get_server(const struct snisnet_browser *browser,
                                          size_t index,
                                          struct snisnet_browser_server *server);

/**
 * The value that a server's host has set for `key`, or NULL.
 *
 * Ownership: it points into `server`. Threads: any.
 */
const char *snisnet_browser_value(const struct snisnet_browser_server *server, const char *key);

/**
 * Ends the handle. Accepts NULL.
 *
 * Ownership: the handle is gone. Threads: no other call on it may be running.
 */
void snisnet_browser_free(struct snisnet_browser *browser);

/**
 * Searches and asks until there is an event, a wake-up comes, or `timeout_ms` has passed. 0 does a
 * bounded amount of work and never waits; a negative value has no limit.
 *
 * Ownership: nothing is kept. Threads: one at a time per handle.
 */
snisnet_status snisnet_browser_service(struct snisnet_browser *browser, int32_t timeout_ms);

/**
 * A descriptor that polls as readable when the browser needs service, or a negative status.
 *
 * Ownership: the handle's; do not read or close it. Threads: one at a time per handle.
 */
int snisnet_browser_fd(const struct snisnet_browser *browser);

/**
 * How long the caller may wait on the descriptor before service is due: 0 while work or events
 * are left, and -1 for no limit.
 *
 * Ownership: nothing is kept. Threads: one at a time per handle.
 */
int32_t snisnet_browser_timeout_ms(const struct snisnet_browser *browser);

/**
 * Ends the wait of the present or the next snisnet_browser_service().
 *
 * Ownership: nothing is kept. Threads: any, at any time before the handle is freed.
 */
snisnet_status snisnet_browser_wake(const struct snisnet_browser *browser);

/**
 * Sets the function that receives log lines. NULL, the default, turns the log off.
 *
 * Ownership: `user` stays the caller's. Threads: one at a time per handle.
 */
snisnet_status snisnet_browser_set_log(struct snisnet_browser *browser,
                                       snisnet_log_fn hook,
                                       void *user);

/**
 * Use this in place of snisnet_client_config_init(). It also sets `protocol`, `game` and
 * `game_version`.
 *
 * Ownership: the texts must last until snisnet_client_new(). Threads: any.
 */
snisnet_status snisnet_own_client_config_init(snisnet_client_config *config,
                                              size_t size,
                                              const char *game,
                                              const char *game_version);

/**
 * Sends the host a message, of up to its `max_message_bytes`. It leaves at the next service, and
 * arrives once, whole and in order, unless the connection is lost.
 *
 * Gives SNISNET_ERR_STATE until the client has joined. If a megabyte is waiting already, it may give
 * SNISNET_ERR_LIMIT and send nothing: service, and try again.
 *
 * Ownership: the bytes are copied. Threads: one at a time per handle.
 */
snisnet_status snisnet_own_client_send(snisnet_client *client,
                                       uint32_t number,
                                       const void *data,
                                       size_t size);

/**
 * Takes other roles. SNISNET_CLIENT_ROLES_CHANGED says when the server has them, and comes again if
 * the host overrules them. Gives SNISNET_ERR_STATE until the client has joined.
 *
 * Ownership: nothing is kept. Threads: one at a time per handle.
 */
snisnet_status snisnet_own_client_set_roles(snisnet_client *client, uint32_t roles);

/**
 * Looks an object up in the mirror, or gives SNISNET_ERR_NOT_FOUND. The mirror shows the latest tick
 * that has arrived whole, which may be later than the event that you are handling.
 *
 * Ownership: `data` lasts until the next service. Threads: one at a time per handle.
 */
snisnet_status snisnet_own_client_get_object(const snisnet_client *client,
                                             uint32_t id,
                                             struct snisnet_own_object *object);

/**
 * Steps through the mirror in order of id. Start with `*cursor` at 0; SNISNET_AGAIN is the end.
 *
 * Ownership: `data` lasts until the next service. Threads: one at a time per handle.
 */
snisnet_status snisnet_own_client_next_object(const snisnet_client *client,
                                              uint64_t *cursor,
                                              struct snisnet_own_object *object);

/**
 * Reads what interpolation needs, or returns SNISNET_AGAIN until the first tick has arrived.
 *
 * Ownership: it is a copy. Threads: one at a time per handle.
 */
snisnet_status snisnet_own_client_get_state(const snisnet_client *client,
                                            struct snisnet_own_state *state);

/**
 * Use this in place of snisnet_server_config_init(). It also sets `protocol`, `simulation`, `game`
 * and `game_version`, and raises `max_objects` to 100000 and `max_queued_bytes` to 4 MiB.
 *
 * Ownership: the texts must last until snisnet_server_new(). Threads: any.
 */
snisnet_status snisnet_own_server_config_init(snisnet_server_config *config,
                                              size_t size,
                                              const char *game,
                                              const char *game_version);

/**
 * Makes an object, and stores its id in `id` unless that is NULL. `crew` says who sees it at first:
 * SNISNET_EVERY_CREW, SNISNET_NO_CREW, or one crew. In the last case it is deleted with that crew.
 *
 * Ownership: the bytes are copied. Threads: one at a time per handle.
 */
snisnet_status snisnet_own_server_add_object(snisnet_server *server,
                                             uint32_t kind,
                                             const void *data,
                                             size_t size,
                                             uint32_t crew,
                                             uint32_t *id);

/**
 * Gives an object other bytes, of any size. Call it as often as you like: at the tick, clients get
 * the last if they differ from what they have. snisnet_server_delete_object() ends it.
 *
 * Ownership: the bytes are copied. Threads: one at a time per handle.
 */
snisnet_status snisnet_own_server_set_object(snisnet_server *server,
                                             uint32_t id,
                                             const void *data,
                                             size_t size);

/**
 * Reads an object back. snisnet_server_next_object() lists the ids.
 *
 * Ownership: `data` lasts until the next call that changes this server or services it. Threads: one
 * at a time per handle.
 */
snisnet_status snisnet_own_server_get_object(const snisnet_server *server,
                                             uint32_t id,
                                             struct snisnet_own_object *object);

/**
 * Shows an object to one crew, or hides it if `visible` is 0. With SNISNET_EVERY_CREW that holds for
 * all, future ones included, whatever was set for each. To a crew it looks as if the object were
 * made or deleted at the next tick. Repeating what is already so sends nothing.
 *
 * Ownership: nothing is kept. Threads: one at a time per handle.
 */
snisnet_status snisnet_own_server_set_visible(snisnet_server *server,
                                              uint32_t id,
                                              uint32_t crew,
                                              uint32_t visible);

/**
 * Sends a message to one client. It leaves at the next service, and arrives once, whole and in
 * order. A long one does not hold up the ticks. One that you send for SNISNET_SERVER_TICK follows
 * that tick's objects, unless the client is behind.
 *
 * While over `max_queued_bytes` wait for the client, this gives SNISNET_ERR_LIMIT and sends nothing:
 * service, and try again.
 *
 * Ownership: the bytes are copied. Threads: one at a time per handle.
 */
snisnet_status snisnet_own_server_send_client(snisnet_server *server,
                                              uint64_t client,
                                              uint32_t number,
                                              const void *data,
                                              size_t size);

/**
 * The same, to every client. It gives SNISNET_ERR_LIMIT only if all of them are that far behind.
 * Otherwise they all get it, but one that is twice as far behind is disconnected instead.
 *
 * Ownership: the bytes are copied. Threads: one at a time per handle.
 */
snisnet_status snisnet_own_server_send_all(snisnet_server *server,
                                           uint32_t number,
                                           const void *data,
                                           size_t size);

/**
 * The same, to those clients of one crew, or of SNISNET_EVERY_CREW, that have any of `roles`.
 * SNISNET_ROLE_ALL is the whole crew. What each bit means is up to you.
 *
 * Ownership: the bytes are copied. Threads: one at a time per handle.
 */
snisnet_status snisnet_own_server_send_crew(snisnet_server *server,
                                            uint32_t crew,
                                            uint32_t roles,
                                            uint32_t number,
                                            const void *data,
                                            size_t size);

/**
 * Changes a client's roles, and tells it. Call it as you take a SNISNET_SERVER_CLIENT_JOINED or a
 * _ROLES_CHANGED, and none of its requests has the roles that it claimed.
 *
 * Ownership: nothing is kept. Threads: one at a time per handle.
 */
snisnet_status snisnet_own_server_set_roles(snisnet_server *server,
                                            uint64_t client,
                                            uint32_t roles);

/**
 * Sets a value for browsers to show, such as "map" and "Belt", or removes it with NULL. There is
 * room for 16 of them, and 1024 bytes of UTF-8 in all. Anyone may read them.
 *
 * Ownership: the texts are copied. Threads: one at a time per handle.
 */
snisnet_status snisnet_own_server_set_value(snisnet_server *server,
                                            const char *key,
                                            const char *value);

/**
 * Puts up to 512 bytes of your words, such as where to get the new version, before the reason that
 * a refused client is given. `status` is SNISNET_ERR_FULL, _WRONG_PASSWORD, _WRONG_GAME,
 * _WRONG_CREW_PASSWORD, _WRONG_VERSION, _NO_SUCH_SHIP or _SHIP_EXISTS. NULL removes them.
 *
 * Ownership: the text is copied. Threads: one at a time per handle.
 */
snisnet_status snisnet_own_server_set_refusal(snisnet_server *server,
                                              snisnet_status status,
                                              const char *words);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* SNISNET_OWN_H */
