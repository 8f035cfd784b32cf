/* The engine protocol, for games that define their own messages and objects. It runs on the
 * handles of <snisnet/server.h> and <snisnet/client.h>, and has a server browser. A crew is a
 * group of clients that see the same objects. It is identified by its `ship_id`, although the
 * library gives it no ship. Payloads that the library returns are not aligned, so check their size
 * and then copy them.
 *
 * Generated from src/ffi/engine/mod.rs. */

#ifndef SNISNET_OWN_H
#define SNISNET_OWN_H

#include <snisnet/client.h>
#include <snisnet/server.h>

#pragma pack(push, 8)

/**
 * The maximum size in bytes of a message or a transfer from the server. The server's
 * `max_message_bytes` limits those of clients.
 */
#define SNISNET_OWN_MAX_MESSAGE 16777216

/** The maximum size in bytes of an unreliable message, in either direction. */
#define SNISNET_OWN_MAX_UNRELIABLE 1024

/** The maximum size in bytes of an object. */
#define SNISNET_OWN_MAX_OBJECT 1048576

/**
 * As the `crew` of snisnet_own_server_add_object(): the object is hidden from every crew until
 * snisnet_own_server_set_visible() shows it.
 */
#define SNISNET_NO_CREW 0

/** Event: a server has answered for the first time. */
#define SNISNET_BROWSER_FOUND 1

/**
 * Event: a server's details or its address have changed. A change of `round_trip_us` alone gives
 * no event.
 */
#define SNISNET_BROWSER_CHANGED 2

/** Event: a server is no longer advertised, or has stopped answering. */
#define SNISNET_BROWSER_LOST 3

/** A delivery: the message arrives once, whole, and in order with the other reliable messages. */
#define SNISNET_RELIABLE 0

/**
 * A delivery: the message, of up to SNISNET_OWN_MAX_UNRELIABLE bytes, may be lost. It never waits
 * for a lost one, and never arrives twice or after a later unreliable message. Use it for input,
 * and for whatever else you send again and again.
 */
#define SNISNET_UNRELIABLE 1

/**
 * A delivery: the message arrives once, whole, and in order with the other transfers. It holds up no
 * other message, and both ends can read its progress. Use it for a level or a saved game.
 */
#define SNISNET_TRANSFER 2

/**
 * A server browser: a list of one game's servers that keeps itself up to date. It queries each
 * server about once a second.
 */
typedef struct snisnet_browser snisnet_browser;

/** The settings of a browser. Call snisnet_browser_config_init() before changing them. */
typedef struct snisnet_browser_config {
  /** Set by snisnet_browser_config_init(). */
  uint32_t struct_size;
  /** The UDP port for SSLP discovery, from 1 to 65535. The default is 15367. */
  uint32_t sslp_port;
  /**
   * The game's name, as its servers give it. It is required. Servers of every version of the
   * game are listed.
   */
  const char *game;
  /**
   * If not 0, only this machine is searched, and nothing is broadcast on the network. The
   * default is 0.
   */
  uint32_t loopback_only;
  /** Reserved. It must be 0. */
  uint32_t reserved;
} snisnet_browser_config;

/**
 * A server, as it describes itself. The texts are NUL-terminated. They come from the network, so
 * they may not be UTF-8 or safe to print.
 */
typedef struct snisnet_browser_server {
  /** Set this to `sizeof(snisnet_browser_server)`. */
  uint32_t struct_size;
  /**
   * The kind of event: SNISNET_BROWSER_FOUND, _CHANGED or _LOST. It is 0 from
   * snisnet_browser_get_server().
   */
  uint32_t kind;
  /**
   * Identifies the server for as long as it runs. A server that is reached over several networks
   * has the same id on each, and is listed once.
   */
  uint64_t id;
  /**
   * How long the server's latest answer took, in microseconds. This includes the time that each
   * side waited for its next _service call.
   */
  uint64_t round_trip_us;
  /** The server's address. To join it, copy `host` and `port` into a client's settings. */
  snisnet_address address;
  /** The number of clients that have joined. */
  uint32_t players;
  /** The maximum number of clients, which is the server's `max_clients`. */
  uint32_t capacity;
  /** 1 if a client needs a `server_password` to join, and otherwise 0. */
  uint32_t needs_password;
  /** The number of key-value pairs in `values`. */
  uint32_t value_count;
  /** The server's name. */
  char name[40];
  /** The game's name. */
  char game[40];
  /** The game's version. Only a client with the same version can join. */
  char game_version[40];
  /**
   * The keys and values that the server set with snisnet_own_server_set_value(). Each key is
   * followed by its value, and each ends with a NUL. Read them with snisnet_browser_value().
   */
  char values[1024];
} snisnet_browser_server;

/** An object that the server replicates to its clients. The application defines its contents. */
typedef struct snisnet_own_object {
  /** Set this to `sizeof(snisnet_own_object)`. */
  uint32_t struct_size;
  /**
   * The object's id, which the server chose. It is never 0, and is not reused while the server
   * runs.
   */
  uint32_t id;
  /** The kind that the server's application gave the object when it added it. */
  uint32_t kind;
  /** The size of `data` in bytes. */
  uint32_t size;
  /** The object's contents. They are not aligned. */
  const void *data;
} snisnet_own_object;

/**
 * An object's states at the ticks before and after the render time. Draw it `fraction` of the way
 * from `before` to `after`.
 */
typedef struct snisnet_own_interpolation {
  /** Set this to `sizeof(snisnet_own_interpolation)`. */
  uint32_t struct_size;
  /** The object's kind. */
  uint32_t kind;
  /** Where the render time lies between the two ticks, from 0 to 1. */
  double fraction;
  /** The time of the earlier tick, in microseconds since the server started. */
  uint64_t before_time_us;
  /**
   * The time of the later tick. If that tick is overdue, both states are the newest, and both
   * times are equal.
   */
  uint64_t after_time_us;
  /** The size of `before` in bytes. */
  uint32_t before_size;
  /** The size of `after` in bytes. It differs only if the object has changed its size. */
  uint32_t after_size;
  /**
   * The object's bytes at the earlier tick, or its first bytes if it has appeared since. They are
   * not aligned.
   */
  const void *before;
  /** The same for the later tick. */
  const void *after;
} snisnet_own_interpolation;

/** Where a client stands in the game, and in the server's time. */
typedef struct snisnet_own_state {
  /** Set this to `sizeof(snisnet_own_state)`. */
  uint32_t struct_size;
  /** The id of the client's crew. */
  uint32_t ship_id;
  /** The number by which the server's application knows this client. */
  uint64_t client;
  /** The roles that the server has given this client. */
  uint32_t roles;
  /** The server's ticks per second. */
  uint32_t tick_rate;
  /**
   * The number of the tick that the mirror shows. Tick numbers follow real time, so some may be
   * skipped.
   */
  uint64_t tick;
  /** When that tick began, in microseconds since the server started. */
  uint64_t tick_time_us;
  /** The best estimate of the server's time now, in microseconds since it started. */
  uint64_t server_time_us;
  /**
   * The average round-trip time in microseconds, or 0 until it is known. Except with UDP on Linux,
   * it includes the time that packets wait to be read at each end.
   */
  uint64_t round_trip_us;
  /**
   * The moment to draw, in microseconds since the server started. It is as recent as the link
   * allows, moves on smoothly at each service, and never goes back during a connection.
   */
  uint64_t render_time_us;
} snisnet_own_state;

/**
 * The progress of the transfers between one client and its server. The fields about a direction
 * are 0 while nothing is on its way in that direction.
 */
typedef struct snisnet_own_transfers {
  /** Set this to `sizeof(snisnet_own_transfers)`. */
  uint32_t struct_size;
  /** The number of the transfer that is arriving. */
  uint32_t receiving_number;
  /** How many of its bytes have arrived. */
  uint32_t received_bytes;
  /** Its size in bytes. */
  uint32_t receiving_size;
  /** How many of your transfers the other end does not have yet. */
  uint32_t sending_count;
  /** The number of the oldest of those. */
  uint32_t sending_number;
  /** How many of its bytes the other end has. */
  uint32_t sent_bytes;
  /** Its size in bytes. */
  uint32_t sending_size;
} snisnet_own_transfers;

/** What a simulated poor link does, in each direction. With every field 0 it does nothing. */
typedef struct snisnet_own_poor_link {
  /** Set this to `sizeof(snisnet_own_poor_link)`. */
  uint32_t struct_size;
  /** The milliseconds that every packet takes, up to 10000. The round trip grows by twice this. */
  uint32_t delay_ms;
  /**
   * Each packet takes up to this many milliseconds more, so datagrams overtake each other. Up to
   * 10000.
   */
  uint32_t jitter_ms;
  /** How many packets are lost in a row, on average. With 0 or 1, each is lost by itself. */
  uint32_t burst_length;
  /** The packets that are lost, from 0 to 100. What TCP would lose comes a round trip late instead. */
  double loss_percent;
  /** The datagrams that arrive twice, from 0 to 100. */
  double duplicate_percent;
  /** If not 0, every datagram is lost, as behind some firewalls. */
  uint32_t block_udp;
  /** Must be 0. */
  uint32_t reserved;
} snisnet_own_poor_link;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * Fills `config` with the defaults. `size` is `sizeof *config`.
 *
 * Ownership: nothing is kept. Threads: any.
 */
snisnet_status SNISNET_CALL snisnet_browser_config_init(struct snisnet_browser_config *config, size_t size);

/**
 * Creates a browser, and starts searching the LAN.
 *
 * Ownership: `config` is copied. Free the handle with snisnet_browser_free(). Threads: any.
 */
snisnet_status SNISNET_CALL snisnet_browser_new(const struct snisnet_browser_config *config,
                                                struct snisnet_browser **browser);

/**
 * Adds a server that broadcasts do not reach, such as one whose address the player has typed.
 * `host` is a host name or an IP address, and `tcp_port` is from 1 to 65535. A browser takes up to
 * 256 added addresses. The call blocks while it resolves a host name.
 *
 * Ownership: the text is copied. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_browser_add_server(struct snisnet_browser *browser,
                                                       const char *host,
                                                       uint32_t tcp_port);

/**
 * Takes the next event, or returns SNISNET_AGAIN if there is none. Changes to one server since its
 * previous event are merged. snisnet_browser_service() does not wait while events are left.
 *
 * Ownership: `server` receives a copy. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_browser_next_event(struct snisnet_browser *browser,
                                                       struct snisnet_browser_server *server);

/**
 * Reads the current list. Call it with `index` 0, 1, 2 and so on, until it returns SNISNET_AGAIN.
 * Servers keep their relative order.
 *
 * Ownership: `server` receives a copy. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_browser_get_server(const struct snisnet_browser *browser,
                                                       size_t index,
                                                       struct snisnet_browser_server *server);

/**
 * Returns the value that a server has set for `key`, or NULL if it has set none.
 *
 * Ownership: the text points into `server`. Threads: any.
 */
const char *SNISNET_CALL snisnet_browser_value(const struct snisnet_browser_server *server, const char *key);

/**
 * Frees the browser. It accepts NULL.
 *
 * Ownership: the handle becomes invalid. Threads: no other call on it may be running.
 */
void SNISNET_CALL snisnet_browser_free(struct snisnet_browser *browser);

/**
 * Sends, receives and runs timers until there is an event, the handle is woken, or `timeout_ms`
 * milliseconds have passed. With 0 it does a bounded amount of work and never waits. A negative
 * timeout means no limit.
 *
 * Ownership: nothing is kept. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_browser_service(struct snisnet_browser *browser, int32_t timeout_ms);

/**
 * Returns a file descriptor that polls as readable when the handle needs a _service call, or a
 * negative status.
 *
 * Ownership: the handle owns the descriptor, so do not read or close it. Threads: one at a time
 * per handle.
 */
int SNISNET_CALL snisnet_browser_fd(const struct snisnet_browser *browser);

/**
 * Returns how many milliseconds the application may wait on the handle's descriptor before it must
 * call _service. 0 means now, and -1 means no limit.
 *
 * Ownership: nothing is kept. Threads: one at a time per handle.
 */
int32_t SNISNET_CALL snisnet_browser_timeout_ms(const struct snisnet_browser *browser);

/**
 * Makes the handle's _service call return. If none is running, the next one returns without
 * waiting.
 *
 * Ownership: nothing is kept. Threads: any, at any time before the handle is freed.
 */
snisnet_status SNISNET_CALL snisnet_browser_wake(const struct snisnet_browser *browser);

/**
 * Sets the function that receives log lines. NULL, the default, turns the log off.
 *
 * Ownership: the application keeps `user`, which is passed to `hook`. Threads: one at a time per
 * handle.
 */
snisnet_status SNISNET_CALL snisnet_browser_set_log(struct snisnet_browser *browser,
                                                    snisnet_log_fn hook,
                                                    void *user);

/**
 * Fills `config` with the defaults, as snisnet_client_config_init() does, and also sets `protocol`, `game` and
 * `game_version`.
 *
 * Ownership: the texts must last until snisnet_client_new(). Threads: any.
 */
snisnet_status SNISNET_CALL snisnet_own_client_config_init(snisnet_client_config *config,
                                                           size_t size,
                                                           const char *game,
                                                           const char *game_version);

/**
 * Queues a message of up to the server's `max_message_bytes`. It is sent at the next service, and
 * arrives once, whole and in order, unless the connection is lost.
 *
 * Fails with SNISNET_ERR_STATE until the client has joined. If a megabyte is waiting already, the
 * call may fail with SNISNET_ERR_LIMIT and send nothing: service the client, and try again.
 *
 * Ownership: the bytes are copied. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_own_client_send(snisnet_client *client,
                                                    uint32_t number,
                                                    const void *data,
                                                    size_t size);

/**
 * Like snisnet_own_client_send(), with a `delivery`: SNISNET_RELIABLE, SNISNET_UNRELIABLE or
 * SNISNET_TRANSFER. The server's application gets each as SNISNET_SERVER_REQUEST. An unreliable
 * message never fails with SNISNET_ERR_LIMIT, and transfers have a megabyte of their own.
 *
 * Ownership: the bytes are copied. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_own_client_send_as(snisnet_client *client,
                                                       uint32_t delivery,
                                                       uint32_t number,
                                                       const void *data,
                                                       size_t size);

/**
 * Asks for other roles. SNISNET_CLIENT_ROLES_CHANGED comes when the server has them, and again if
 * its application overrules them. Fails with SNISNET_ERR_STATE until the client has joined.
 *
 * Ownership: nothing is kept. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_own_client_set_roles(snisnet_client *client, uint32_t roles);

/**
 * Looks an object up in the mirror, or fails with SNISNET_ERR_NOT_FOUND. The mirror shows the latest tick
 * that has arrived whole, which may be later than the event that you are handling.
 *
 * Ownership: `data` lasts until the next service. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_own_client_get_object(const snisnet_client *client,
                                                          uint32_t id,
                                                          struct snisnet_own_object *object);

/**
 * Steps through the mirror in order of id. Start with `*cursor` at 0; SNISNET_AGAIN is the end.
 *
 * Ownership: `data` lasts until the next service. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_own_client_next_object(const snisnet_client *client,
                                                           uint64_t *cursor,
                                                           struct snisnet_own_object *object);

/**
 * Reads an object's states around the render time, or fails with SNISNET_ERR_NOT_FOUND if the object
 * is not in the mirror. Between two services, every call is for the same moment.
 *
 * Ownership: `before` and `after` last until the next service. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_own_client_interpolate(const snisnet_client *client,
                                                           uint32_t id,
                                                           struct snisnet_own_interpolation *states);

/**
 * Reads the client's place and its clocks, or returns SNISNET_AGAIN until the first tick has arrived.
 *
 * Ownership: the result is a copy. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_own_client_get_state(const snisnet_client *client,
                                                         struct snisnet_own_state *state);

/**
 * Reads the progress of the transfers to and from the server.
 *
 * Ownership: the result is a copy. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_own_client_get_transfers(const snisnet_client *client,
                                                             struct snisnet_own_transfers *transfers);

/**
 * Reads the progress of the transfers to and from one client.
 *
 * Ownership: the result is a copy. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_own_server_get_transfers(const snisnet_server *server,
                                                             uint64_t client,
                                                             struct snisnet_own_transfers *transfers);

/**
 * Makes this client's link to its server behave like a poor one, so that you can try your game on
 * it. Call this at any time, and as often as you like. The setting outlasts a reconnection.
 *
 * Ownership: `link` is copied. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_own_client_simulate(snisnet_client *client,
                                                        const struct snisnet_own_poor_link *link);

/**
 * Fills `config` with the defaults for an engine's own game. Use it in place of
 * snisnet_server_config_init(). It also sets `protocol`, `simulation`, `game` and `game_version`,
 * and raises `max_objects` to 100000 and `max_queued_bytes` to 4 MiB.
 *
 * Ownership: the texts must last until snisnet_server_new(). Threads: any.
 */
snisnet_status SNISNET_CALL snisnet_own_server_config_init(snisnet_server_config *config,
                                                           size_t size,
                                                           const char *game,
                                                           const char *game_version);

/**
 * Makes an object of up to SNISNET_OWN_MAX_OBJECT bytes, and stores its id in `*id` unless that is
 * NULL. `kind` is any number that you choose. `crew` says who sees the object at first:
 * SNISNET_EVERY_CREW, SNISNET_NO_CREW, or one crew. In the last case the object is deleted with
 * that crew.
 *
 * Ownership: the bytes are copied. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_own_server_add_object(snisnet_server *server,
                                                          uint32_t kind,
                                                          const void *data,
                                                          size_t size,
                                                          uint32_t crew,
                                                          uint32_t *id);

/**
 * Replaces an object's bytes. The size may change. Call this as often as you like: at each tick,
 * clients get the bytes that have changed. snisnet_server_delete_object() deletes an
 * object.
 *
 * Ownership: the bytes are copied. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_own_server_set_object(snisnet_server *server,
                                                          uint32_t id,
                                                          const void *data,
                                                          size_t size);

/**
 * Reads an object's kind and bytes into `*object`. snisnet_server_next_object() lists the ids.
 *
 * Ownership: `data` lasts until the next call that changes this server or services it. Threads: one
 * at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_own_server_get_object(const snisnet_server *server,
                                                          uint32_t id,
                                                          struct snisnet_own_object *object);

/**
 * Shows an object to one crew, or hides it if `visible` is 0. With SNISNET_EVERY_CREW this applies
 * to all crews, future ones included, and replaces what was set for single crews. To a crew it
 * looks as if the object were made or deleted at the next tick. Only the net effect of a tick's
 * calls is sent.
 *
 * Ownership: nothing is kept. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_own_server_set_visible(snisnet_server *server,
                                                           uint32_t id,
                                                           uint32_t crew,
                                                           uint32_t visible);

/**
 * Sends one client a message of up to SNISNET_OWN_MAX_MESSAGE bytes. `number` is any number that
 * you choose. The message leaves at the next service, and arrives once, whole and in order. A long
 * message does not delay the ticks. A message that you send while handling SNISNET_SERVER_TICK
 * arrives after that tick's objects, unless the client is behind.
 *
 * While more than `max_queued_bytes` wait for the client, besides its longest message, this returns
 * SNISNET_ERR_LIMIT and sends nothing. Service the server, and try again.
 *
 * Ownership: the bytes are copied. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_own_server_send_client(snisnet_server *server,
                                                           uint64_t client,
                                                           uint32_t number,
                                                           const void *data,
                                                           size_t size);

/**
 * Like snisnet_own_server_send_client(), but sends to every client. It returns SNISNET_ERR_LIMIT
 * only if more than `max_queued_bytes` wait for each of them. Otherwise they all get the message,
 * except that a client with more than twice that much waiting is disconnected.
 *
 * Ownership: the bytes are copied. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_own_server_send_all(snisnet_server *server,
                                                        uint32_t number,
                                                        const void *data,
                                                        size_t size);

/**
 * Like snisnet_own_server_send_all(), but sends only to the clients of one crew that have any of
 * `roles`. `crew` may be SNISNET_EVERY_CREW. With SNISNET_ROLE_ALL, the whole crew gets the
 * message. You decide what each role bit means.
 *
 * Ownership: the bytes are copied. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_own_server_send_crew(snisnet_server *server,
                                                         uint32_t crew,
                                                         uint32_t roles,
                                                         uint32_t number,
                                                         const void *data,
                                                         size_t size);

/**
 * Like snisnet_own_server_send_client(), with a `delivery`: SNISNET_RELIABLE, SNISNET_UNRELIABLE or
 * SNISNET_TRANSFER. The client gets each as SNISNET_CLIENT_MESSAGE. An unreliable message never
 * fails with SNISNET_ERR_LIMIT, and transfers have `max_queued_bytes` of their own.
 *
 * Ownership: the bytes are copied. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_own_server_send_client_as(snisnet_server *server,
                                                              uint64_t client,
                                                              uint32_t delivery,
                                                              uint32_t number,
                                                              const void *data,
                                                              size_t size);

/**
 * Like snisnet_own_server_send_crew(), with a `delivery` as in snisnet_own_server_send_client_as().
 * With SNISNET_EVERY_CREW and SNISNET_ROLE_ALL, every client gets the message.
 *
 * Ownership: the bytes are copied. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_own_server_send_crew_as(snisnet_server *server,
                                                            uint32_t crew,
                                                            uint32_t roles,
                                                            uint32_t delivery,
                                                            uint32_t number,
                                                            const void *data,
                                                            size_t size);

/**
 * Changes a client's roles, and tells the client. If you call this when you take
 * SNISNET_SERVER_CLIENT_JOINED or _ROLES_CHANGED, none of the client's requests carries the roles
 * that it claimed.
 *
 * Ownership: nothing is kept. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_own_server_set_roles(snisnet_server *server,
                                                         uint64_t client,
                                                         uint32_t roles);

/**
 * Sets a value for browsers to show, such as "Belt" for the key "map". A NULL value removes the
 * key. There is room for 16 keys, and for 1024 bytes of UTF-8 in all. Anyone can read them.
 *
 * Ownership: the texts are copied. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_own_server_set_value(snisnet_server *server,
                                                         const char *key,
                                                         const char *value);

/**
 * Sets up to 512 bytes of text that a refused client is given before the reason, such as where to
 * get the new version. `status` is the cause that it applies to: SNISNET_ERR_FULL,
 * _WRONG_PASSWORD, _WRONG_GAME, _WRONG_CREW_PASSWORD, _WRONG_VERSION, _NO_SUCH_SHIP or
 * _SHIP_EXISTS. NULL `words` remove the text.
 *
 * Ownership: the text is copied. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_own_server_set_refusal(snisnet_server *server,
                                                           snisnet_status status,
                                                           const char *words);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#pragma pack(pop)

#endif  /* SNISNET_OWN_H */
