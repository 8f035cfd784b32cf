/* Running a lobby, registering a game server with one, and listing its servers. A lobby is the
 * directory in which Space Nerds In Space finds its servers. Its protocol, SSGL, is IPv4 only.
 * SNIS001 games use version 1 of SSGL, and SNIS068 games use version 2.
 *
 * Generated from src/ffi/lobby/mod.rs. */

#ifndef SNISNET_LOBBY_H
#define SNISNET_LOBBY_H

#include <snisnet/base.h>

#pragma pack(push, 8)

/** The default TCP port of a lobby. */
#define SNISNET_LOBBY_PORT 2914

/** SSGL version 1, which SNIS001 servers and clients use. */
#define SNISNET_SSGL_V1 1

/** SSGL version 2, which SNIS068 servers and clients use. */
#define SNISNET_SSGL_V2 2

/** For queries only: ask in both versions, and accept a lobby that speaks just one. */
#define SNISNET_SSGL_ANY 0

/**
 * Event: a lobby has listed a new server, a query has found a server, or a registration has taken
 * effect.
 */
#define SNISNET_LOBBY_LISTED 1

/**
 * Event: a lobby has dropped a server. The server stopped registering, its IP address was removed
 * from the lobby's machine, or it was evicted from a full list to make room for an IP address that
 * had fewer servers.
 */
#define SNISNET_LOBBY_EXPIRED 2

/** Event: a query has reported every server in the list. */
#define SNISNET_LOBBY_DONE 3

/** Event: a query has failed and has ended, or a registration has failed and will try again. */
#define SNISNET_LOBBY_FAILED 4

/** A lobby. It serves both versions of SSGL on one port. */
typedef struct snisnet_lobby snisnet_lobby;

/** A query, which fetches a lobby's list of servers. */
typedef struct snisnet_lobby_query snisnet_lobby_query;

/**
 * A registration, which keeps one game server listed in a lobby, even if the lobby starts later or
 * restarts.
 */
typedef struct snisnet_lobby_registration snisnet_lobby_registration;

/** Settings for snisnet_lobby_query_new(). */
typedef struct snisnet_lobby_query_config {
  /** Set by snisnet_lobby_query_config_init(). */
  uint32_t struct_size;
  /**
   * The SSGL version to ask in. SNISNET_SSGL_V1 gives the servers that a SNIS001 client can
   * join, and SNISNET_SSGL_V2 those for SNIS068. The default is SNISNET_SSGL_ANY.
   */
  uint32_t version;
  /** The lobby's host name or IPv4 address. The default, NULL, means this machine. */
  const char *lobby_host;
  /**
   * Only servers of exactly this game type are listed. It has up to 14 bytes. The default, NULL,
   * means all types.
   */
  const char *game_type;
  /** The lobby's TCP port, from 1 to 65535. The default is SNISNET_LOBBY_PORT. */
  uint32_t lobby_port;
  /** How long the lobby may take to answer, at least 1 ms. The default is 5000 ms. */
  uint32_t timeout_ms;
} snisnet_lobby_query_config;

/**
 * A game server that a lobby lists. The texts are NUL-terminated. They come from the network, so
 * they may not be UTF-8 or safe to print.
 */
typedef struct snisnet_lobby_entry {
  /** The version that the server registered in: SNISNET_SSGL_V1 or SNISNET_SSGL_V2. */
  uint32_t version;
  /** The number of clients that the server has. It is 0 in version 1. */
  uint32_t connections;
  /** The address at which to connect to the server. */
  snisnet_address address;
  /**
   * The address that the server's registration came from, which differs from `address` behind
   * NAT. It is empty in version 1.
   */
  snisnet_address real_address;
  /** The type of game, such as "SNIS". */
  char game_type[16];
  /** The name of this instance of the game. */
  char instance[20];
  /** The name of the server. */
  char nickname[16];
  /** The server's location, on Earth or in the game. */
  char location[20];
  /** The game's protocol, such as "SNIS068". It is empty in version 1. */
  char protocol[16];
} snisnet_lobby_entry;

/** An event from a lobby, a registration or a query. It holds no pointers, so it may be kept. */
typedef struct snisnet_lobby_event {
  /** Set this to `sizeof(snisnet_lobby_event)`. */
  uint32_t struct_size;
  /** The kind of event: SNISNET_LOBBY_LISTED, _EXPIRED, _DONE or _FAILED. */
  uint32_t kind;
  /** For FAILED, the status that gives the cause. For other kinds it is SNISNET_OK. */
  snisnet_status status;
  /** For FAILED, the cause as text that is safe to print. For other kinds it is empty. */
  char reason[256];
  /** For LISTED and EXPIRED, the server. For other kinds it is all zero. */
  struct snisnet_lobby_entry entry;
} snisnet_lobby_event;

/** Settings for snisnet_lobby_registration_new(). Only `game_port` is required. */
typedef struct snisnet_lobby_registration_config {
  /** Set by snisnet_lobby_registration_config_init(). */
  uint32_t struct_size;
  /**
   * The SSGL version to register in: SNISNET_SSGL_V1 or SNISNET_SSGL_V2. Only clients of the
   * same version see the server. The default is SNISNET_SSGL_V1.
   */
  uint32_t version;
  /** The lobby's host name or IPv4 address. The default, NULL, means this machine. */
  const char *lobby_host;
  /**
   * The numeric IPv4 address that the game server listens on. The default, NULL, means that it
   * listens on all addresses.
   */
  const char *game_address;
  /** The lobby's TCP port, from 1 to 65535. The default is SNISNET_LOBBY_PORT. */
  uint32_t lobby_port;
  /** The port that the game server listens on, from 1 to 65535. It is required. */
  uint32_t game_port;
  /** The type of game, up to 14 bytes. The default, NULL, means "SNIS". */
  const char *game_type;
  /** The name of this instance of the game, up to 19 bytes. The default, NULL, means empty. */
  const char *instance;
  /** The name of the server, up to 14 bytes. The default, NULL, means empty. */
  const char *nickname;
  /** The server's location, up to 19 bytes. The default, NULL, means empty. */
  const char *location;
  /**
   * The game's protocol, such as "SNIS068", up to 8 bytes. Version 1 does not send it. The
   * default, NULL, means empty.
   */
  const char *protocol;
} snisnet_lobby_registration_config;

/**
 * Settings for snisnet_lobby_new(). A lobby also has these fixed limits:
 *
 * - A connection gets 8 replies at once, and then 10 a second. Further requests wait.
 * - One service sends up to 1 MiB of replies, and 256 KiB to one IP address. The rest wait.
 * - Beyond 16 MiB of unread replies, the address that has the most loses a connection.
 * - Beyond 10000 events that have not been taken, the address that has the most loses its oldest.
 * - When file descriptors run out, the address that has the most connections loses half of them,
 *   but keeps 8.
 * - For each of up to 256 addresses, the log has up to 8 warnings and 32 changes a minute. Further
 *   changes are still events. A warning is repeated only after its cause has been gone for a minute.
 */
typedef struct snisnet_lobby_config {
  /** Set by snisnet_lobby_config_init(). */
  uint32_t struct_size;
  /**
   * The TCP port to listen on, up to 65535. With 0 the system chooses a free one. The default is
   * SNISNET_LOBBY_PORT.
   */
  uint32_t port;
  /**
   * The numeric IPv4 address to listen on. With "127.0.0.1", nothing leaves this machine. The
   * default, NULL, means all addresses.
   */
  const char *bind_address;
  /**
   * If not 0, the lobby broadcasts the announcements by which a SNIS068 client finds it. The
   * default is 1.
   */
  uint32_t announce;
  /**
   * The maximum number of servers listed, from 1 to 5000. The game accepts no longer list. A
   * further server is refused, unless another IP address has at least two more servers than its
   * own. That address then loses its newest. The default is 5000.
   */
  uint32_t max_servers;
  /**
   * The maximum number of servers that one IP address may register, from 1 to 5000. Further ones
   * are refused, but those that are listed can still be renewed. The default is 500.
   */
  uint32_t max_servers_per_host;
  /**
   * The maximum number of connections, from 1 to 10000. Beyond it, the IP address that has the
   * most loses one that has never asked, or else the one that has been idle longest. Up to 32
   * connections that are under a second old are not counted. The default is 256.
   */
  uint32_t max_connections;
  /**
   * How long a server stays listed after it registers, from 1 ms to one day. Servers register
   * again every 10000 ms. The default is 20000 ms.
   */
  uint32_t expiry_ms;
  /**
   * How long a peer may take to send one request or to read one reply, from 1 ms to one day. A
   * client whose machine has stopped responding is dropped after six times as long. Between
   * requests, a client may stay idle for ever. The default is 10000 ms.
   */
  uint32_t request_timeout_ms;
} snisnet_lobby_config;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * Fills `config` with the defaults. `size` is `sizeof *config`.
 *
 * Ownership: nothing is kept. Threads: any.
 */
snisnet_status SNISNET_CALL snisnet_lobby_query_config_init(struct snisnet_lobby_query_config *config,
                                                            size_t size);

/**
 * Starts a query. It blocks only to resolve a host name. If the lobby cannot be reached, the query
 * gives a FAILED event.
 *
 * Ownership: `config` and its texts are copied. Free the query with snisnet_lobby_query_free().
 * Threads: any.
 */
snisnet_status SNISNET_CALL snisnet_lobby_query_new(const struct snisnet_lobby_query_config *config,
                                                    struct snisnet_lobby_query **query);

/**
 * Fetches the list again. Events from the previous answer that have not been taken are discarded.
 *
 * Ownership: nothing is kept. Threads: one at a time per handle. Never blocks.
 */
snisnet_status SNISNET_CALL snisnet_lobby_query_restart(struct snisnet_lobby_query *query);

/**
 * Frees the query, whether or not it has been answered. It accepts NULL.
 *
 * Ownership: the handle becomes invalid. Threads: no other call on it may be running.
 */
void SNISNET_CALL snisnet_lobby_query_free(struct snisnet_lobby_query *query);

/**
 * Sends, receives and runs timers until there is an event, the handle is woken, or `timeout_ms`
 * milliseconds have passed. With 0 it does a bounded amount of work and never waits. A negative
 * timeout means no limit.
 *
 * Ownership: nothing is kept. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_lobby_query_service(struct snisnet_lobby_query *query, int32_t timeout_ms);

/**
 * Takes the oldest event, or returns SNISNET_AGAIN if there is none. A query gives a LISTED event
 * for each server and then DONE, or else a single FAILED event.
 *
 * Ownership: the event is a copy. Threads: one at a time per handle. Never blocks.
 */
snisnet_status SNISNET_CALL snisnet_lobby_query_next_event(struct snisnet_lobby_query *query,
                                                           struct snisnet_lobby_event *event);

/**
 * Returns a file descriptor that polls as readable when the handle needs a _service call, or a
 * negative status.
 *
 * Ownership: the handle owns the descriptor, so do not read or close it. Threads: one at a time
 * per handle.
 */
int SNISNET_CALL snisnet_lobby_query_fd(const struct snisnet_lobby_query *query);

/**
 * Returns how many milliseconds the application may wait on the handle's descriptor before it must
 * call _service. 0 means now, and -1 means no limit.
 *
 * Ownership: nothing is kept. Threads: one at a time per handle.
 */
int32_t SNISNET_CALL snisnet_lobby_query_timeout_ms(const struct snisnet_lobby_query *query);

/**
 * Makes the handle's _service call return. If none is running, the next one returns without
 * waiting.
 *
 * Ownership: nothing is kept. Threads: any, at any time before the handle is freed.
 */
snisnet_status SNISNET_CALL snisnet_lobby_query_wake(const struct snisnet_lobby_query *query);

/**
 * Sets the function that receives log lines. NULL, the default, turns the log off. A query logs
 * why it failed.
 *
 * Ownership: the application keeps `user`, which is passed to `hook`. Threads: one at a time per
 * handle.
 */
snisnet_status SNISNET_CALL snisnet_lobby_query_set_log(struct snisnet_lobby_query *query,
                                                        snisnet_log_fn hook,
                                                        void *user);

/**
 * Fills `config` with the defaults. `size` is `sizeof *config`.
 *
 * Ownership: nothing is kept. Threads: any.
 */
snisnet_status SNISNET_CALL snisnet_lobby_registration_config_init(struct snisnet_lobby_registration_config *config,
                                                                   size_t size);

/**
 * Starts a registration. It blocks only to resolve a host name. The lobby need not be running yet.
 *
 * Ownership: `config` and its texts are copied. Free the registration with
 * snisnet_lobby_registration_free(). Threads: any.
 */
snisnet_status SNISNET_CALL snisnet_lobby_registration_new(const struct snisnet_lobby_registration_config *config,
                                                           struct snisnet_lobby_registration **registration);

/**
 * Sets the number of clients that the server has. In version 2, the lobby shows it within about a
 * second.
 *
 * Ownership: nothing is kept. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_lobby_registration_set_connections(struct snisnet_lobby_registration *registration,
                                                                       uint32_t count);

/**
 * Stops registering and frees the handle. It accepts NULL. SSGL has no way to deregister, so the
 * lobby lists the server until its entry expires.
 *
 * Ownership: the handle becomes invalid. Threads: no other call on it may be running.
 */
void SNISNET_CALL snisnet_lobby_registration_free(struct snisnet_lobby_registration *registration);

/**
 * Sends, receives and runs timers until there is an event, the handle is woken, or `timeout_ms`
 * milliseconds have passed. With 0 it does a bounded amount of work and never waits. A negative
 * timeout means no limit.
 *
 * Ownership: nothing is kept. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_lobby_registration_service(struct snisnet_lobby_registration *registration,
                                                               int32_t timeout_ms);

/**
 * Takes the latest change of status, or returns SNISNET_AGAIN if there is none. The event is
 * LISTED once the server has been seen in the lobby's list, or else FAILED. A status is reported
 * once, and again only after it has changed.
 *
 * Ownership: the event is a copy. Threads: one at a time per handle. Never blocks.
 */
snisnet_status SNISNET_CALL snisnet_lobby_registration_next_event(struct snisnet_lobby_registration *registration,
                                                                  struct snisnet_lobby_event *event);

/**
 * Returns a file descriptor that polls as readable when the handle needs a _service call, or a
 * negative status.
 *
 * Ownership: the handle owns the descriptor, so do not read or close it. Threads: one at a time
 * per handle.
 */
int SNISNET_CALL snisnet_lobby_registration_fd(const struct snisnet_lobby_registration *registration);

/**
 * Returns how many milliseconds the application may wait on the handle's descriptor before it must
 * call _service. 0 means now, and -1 means no limit.
 *
 * Ownership: nothing is kept. Threads: one at a time per handle.
 */
int32_t SNISNET_CALL snisnet_lobby_registration_timeout_ms(const struct snisnet_lobby_registration *registration);

/**
 * Makes the handle's _service call return. If none is running, the next one returns without
 * waiting.
 *
 * Ownership: nothing is kept. Threads: any, at any time before the handle is freed.
 */
snisnet_status SNISNET_CALL snisnet_lobby_registration_wake(const struct snisnet_lobby_registration *registration);

/**
 * Sets the function that receives log lines. NULL, the default, turns the log off. A registration
 * logs each change of status.
 *
 * Ownership: the application keeps `user`, which is passed to `hook`. Threads: one at a time per
 * handle.
 */
snisnet_status SNISNET_CALL snisnet_lobby_registration_set_log(struct snisnet_lobby_registration *registration,
                                                               snisnet_log_fn hook,
                                                               void *user);

/**
 * Fills `config` with the defaults. `size` is `sizeof *config`.
 *
 * Ownership: nothing is kept. Threads: any.
 */
snisnet_status SNISNET_CALL snisnet_lobby_config_init(struct snisnet_lobby_config *config, size_t size);

/**
 * Starts a lobby. SNISNET_ERR_ADDRESS_IN_USE most likely means that another lobby is running on
 * this machine.
 *
 * Ownership: `config` is copied. Free the lobby with snisnet_lobby_free(). Threads: any.
 */
snisnet_status SNISNET_CALL snisnet_lobby_new(const struct snisnet_lobby_config *config,
                                              struct snisnet_lobby **lobby);

/**
 * Stores the address that the lobby listens on. If `port` was 0, this gives the port that the
 * system chose.
 *
 * Ownership: the address is a copy. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_lobby_address(const struct snisnet_lobby *lobby, snisnet_address *address);

/**
 * Stops the lobby, closes its connections and frees the handle. It accepts NULL.
 *
 * Ownership: the handle becomes invalid. Threads: no other call on it may be running.
 */
void SNISNET_CALL snisnet_lobby_free(struct snisnet_lobby *lobby);

/**
 * Sends, receives and runs timers until there is an event, the handle is woken, or `timeout_ms`
 * milliseconds have passed. With 0 it does a bounded amount of work and never waits. A negative
 * timeout means no limit.
 *
 * Ownership: nothing is kept. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_lobby_service(struct snisnet_lobby *lobby, int32_t timeout_ms);

/**
 * Takes the oldest LISTED or EXPIRED event, or returns SNISNET_AGAIN if there is none.
 * snisnet_lobby_service() does not wait while events are left.
 *
 * Ownership: the event is a copy. Threads: one at a time per handle. Never blocks.
 */
snisnet_status SNISNET_CALL snisnet_lobby_next_event(struct snisnet_lobby *lobby,
                                                     struct snisnet_lobby_event *event);

/**
 * Returns a file descriptor that polls as readable when the handle needs a _service call, or a
 * negative status.
 *
 * Ownership: the handle owns the descriptor, so do not read or close it. Threads: one at a time
 * per handle.
 */
int SNISNET_CALL snisnet_lobby_fd(const struct snisnet_lobby *lobby);

/**
 * Returns how many milliseconds the application may wait on the handle's descriptor before it must
 * call _service. 0 means now, and -1 means no limit.
 *
 * Ownership: nothing is kept. Threads: one at a time per handle.
 */
int32_t SNISNET_CALL snisnet_lobby_timeout_ms(const struct snisnet_lobby *lobby);

/**
 * Makes the handle's _service call return. If none is running, the next one returns without
 * waiting.
 *
 * Ownership: nothing is kept. Threads: any, at any time before the handle is freed.
 */
snisnet_status SNISNET_CALL snisnet_lobby_wake(const struct snisnet_lobby *lobby);

/**
 * Sets the function that receives log lines. NULL, the default, turns the log off. The lobby logs
 * the peers that it refuses.
 *
 * Ownership: the application keeps `user`, which is passed to `hook`. Threads: one at a time per
 * handle.
 */
snisnet_status SNISNET_CALL snisnet_lobby_set_log(struct snisnet_lobby *lobby, snisnet_log_fn hook, void *user);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#pragma pack(pop)

#endif  /* SNISNET_LOBBY_H */
