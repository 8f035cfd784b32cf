/* Running a lobby, registering with one and listing its servers.
 * SSGL is IPv4 only. Version 1 serves the game of 2013 and version 2 today's.
 *
 * Generated from src/ffi/lobby/mod.rs. */

#ifndef SNISNET_LOBBY_H
#define SNISNET_LOBBY_H

#include <snisnet/base.h>

/** The usual port of a lobby. */
#define SNISNET_LOBBY_PORT 2914

/** The version of SSGL that the 2013 game speaks, and so the one for a SNIS001 server. */
#define SNISNET_SSGL_V1 1

/** The version of SSGL that today's game speaks. */
#define SNISNET_SSGL_V2 2

/** In a query: both versions, or whichever the lobby speaks. */
#define SNISNET_SSGL_ANY 0

/** A lobby has a new server, a query has found one, or a registration has taken effect. */
#define SNISNET_LOBBY_LISTED 1

/**
 * A lobby has dropped a server that stopped registering, lost its address, or gave way in a
 * full list to a host that had fewer.
 */
#define SNISNET_LOBBY_EXPIRED 2

/** A query has given its whole list. */
#define SNISNET_LOBBY_DONE 3

/** A query has failed and is over, or a registration has failed and keeps trying. */
#define SNISNET_LOBBY_FAILED 4

/** A lobby that serves both versions of SSGL on one port. */
typedef struct snisnet_lobby snisnet_lobby;

/** A request for a lobby's list. */
typedef struct snisnet_lobby_query snisnet_lobby_query;

/** Keeps one game server listed in a lobby, through that lobby's late start or restart. */
typedef struct snisnet_lobby_registration snisnet_lobby_registration;

/** Settings for snisnet_lobby_new(). */
typedef struct snisnet_lobby_config {
  /** Set by snisnet_lobby_config_init(). */
  uint32_t struct_size;
  /** Default SNISNET_LOBBY_PORT. 0 takes any. */
  uint32_t port;
  /** A numeric IPv4 address, or NULL for all. On "127.0.0.1", nothing leaves the machine. */
  const char *bind_address;
  /** Not 0, the default, to broadcast the announcement by which today's client finds a lobby. */
  uint32_t announce;
  /** The most servers listed. Default 5000, which is also the most that the game accepts. */
  uint32_t max_servers;
  /** The most servers registered from one address. Default 500. */
  uint32_t max_servers_per_host;
  /**
   * Beyond this many connections, the host that has most loses its quietest. Default 256.
   * Up to 32 that are under a second old are not counted.
   */
  uint32_t max_connections;
  /** How long a registration lasts. Default 20000; servers renew every 10000. */
  uint32_t expiry_ms;
  /**
   * How long a peer may take over one request or one reply. Default 10000. A client whose
   * machine has vanished is dropped after six times as long.
   */
  uint32_t request_timeout_ms;
} snisnet_lobby_config;

/**
 * A game server in a lobby. Its text comes from a stranger: it is NUL-terminated, but need not
 * be UTF-8 or safe to print.
 */
typedef struct snisnet_lobby_entry {
  /** SNISNET_SSGL_V1 or SNISNET_SSGL_V2. */
  uint32_t version;
  /** How many clients it has. Version 2 only. */
  uint32_t connections;
  /** Where to connect. */
  snisnet_address address;
  /** Where the lobby saw it, which differs behind NAT. Version 2 only. */
  snisnet_address real_address;
  /** Such as "SNIS". */
  char game_type[16];
  /** The name of the game. */
  char instance[20];
  /** The name of the server. */
  char nickname[16];
  /** Where it is, on Earth or in the game. */
  char location[20];
  /** Such as "SNIS068". Version 2 only. */
  char protocol[16];
} snisnet_lobby_entry;

/** What a lobby, a registration or a query reports. It holds no pointer, so it may be kept. */
typedef struct snisnet_lobby_event {
  /** Set to sizeof(snisnet_lobby_event) before the call. */
  uint32_t struct_size;
  /** One of SNISNET_LOBBY_*. */
  uint32_t kind;
  /** For FAILED, the cause. Otherwise SNISNET_OK. */
  snisnet_status status;
  /** For FAILED, the cause in words that are safe to print. Otherwise empty. */
  char reason[256];
  /** For LISTED and EXPIRED, the server. Otherwise zero. */
  struct snisnet_lobby_entry entry;
} snisnet_lobby_event;

/** Settings for snisnet_lobby_query_new(). */
typedef struct snisnet_lobby_query_config {
  /** Set by snisnet_lobby_query_config_init(). */
  uint32_t struct_size;
  /** Default SNISNET_SSGL_ANY. SNISNET_SSGL_V1 gives the servers that a SNIS001 client can join. */
  uint32_t version;
  /** A name or an IPv4 address, or NULL for this machine. */
  const char *lobby_host;
  /** An exact game type of up to 14 bytes, or NULL for all. */
  const char *game_type;
  /** Default SNISNET_LOBBY_PORT. */
  uint32_t lobby_port;
  /** How long the answer may take. Default 5000. */
  uint32_t timeout_ms;
} snisnet_lobby_query_config;

/** Settings for snisnet_lobby_registration_new(). Only game_port has no default. */
typedef struct snisnet_lobby_registration_config {
  /** Set by snisnet_lobby_registration_config_init(). */
  uint32_t struct_size;
  /** Default SNISNET_SSGL_V1. A server is seen only by clients of its version. */
  uint32_t version;
  /** A name or an IPv4 address, or NULL for this machine. */
  const char *lobby_host;
  /** The numeric address that the game listens on, or NULL if it listens on all. */
  const char *game_address;
  /** Default SNISNET_LOBBY_PORT. */
  uint32_t lobby_port;
  /** The port that the game listens on. */
  uint32_t game_port;
  /** Up to 14 bytes, or NULL for "SNIS". */
  const char *game_type;
  /** The name of the game: up to 19 bytes, or NULL. */
  const char *instance;
  /** The name of the server: up to 14 bytes, or NULL. */
  const char *nickname;
  /** Up to 19 bytes, or NULL. */
  const char *location;
  /** The game's protocol: up to 8 bytes, or NULL. Version 1 does not carry it. */
  const char *protocol;
} snisnet_lobby_registration_config;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * Fills a config with the defaults. Pass sizeof *config.
 *
 * Ownership: config is borrowed. Threads: any.
 */
snisnet_status snisnet_lobby_config_init(struct snisnet_lobby_config *config, size_t size);

/**
 * Starts a lobby. SNISNET_ERR_ADDRESS_IN_USE most likely means that one is running already.
 *
 * Ownership: config is copied. Free *lobby with snisnet_lobby_free(). Threads: any.
 */
snisnet_status snisnet_lobby_new(const struct snisnet_lobby_config *config,
                                 struct snisnet_lobby **lobby);

/**
 * Where the lobby listens, with the port that the system chose if asked to.
 *
 * Ownership: address is filled in. Threads: one at a time per lobby.
 */
snisnet_status snisnet_lobby_address(const struct snisnet_lobby *lobby, snisnet_address *address);

/**
 * Stops the lobby and closes its connections. Accepts NULL.
 *
 * Ownership: ends the handle. Threads: no other call on it may be under way.
 */
void snisnet_lobby_free(struct snisnet_lobby *lobby);

/**
 * Does the I/O, until there is an event or timeout_ms passes. 0 never waits; -1 has no limit.
 *
 * Ownership: none. Threads: one at a time per lobby.
 */
snisnet_status snisnet_lobby_service(struct snisnet_lobby *lobby, int32_t timeout_ms);

/**
 * Takes the oldest LISTED or EXPIRED event, or returns SNISNET_AGAIN. Service does not wait while
 * there is one.
 *
 * Ownership: event is filled in. Threads: one at a time per lobby. Never blocks.
 */
snisnet_status snisnet_lobby_next_event(struct snisnet_lobby *lobby,
                                        struct snisnet_lobby_event *event);

/**
 * A descriptor that polls as readable when service is due, or a negative status.
 *
 * Ownership: the lobby's; do not close it. Threads: one at a time per lobby.
 */
int snisnet_lobby_fd(const struct snisnet_lobby *lobby);

/**
 * How long until service is due if the descriptor stays quiet, or -1 for no deadline.
 *
 * Ownership: none. Threads: one at a time per lobby.
 */
int32_t snisnet_lobby_timeout_ms(const struct snisnet_lobby *lobby);

/**
 * Ends the wait of a service call, or of the next one.
 *
 * Ownership: none. Threads: any, until the lobby is freed.
 */
snisnet_status snisnet_lobby_wake(const struct snisnet_lobby *lobby);

/**
 * Sets the log hook, or removes it with NULL. It is told of each peer that is turned away.
 *
 * Ownership: user is kept for the hook. Threads: one at a time per lobby.
 */
snisnet_status snisnet_lobby_set_log(struct snisnet_lobby *lobby, snisnet_log_fn hook, void *user);

/**
 * Fills a config with the defaults. Pass sizeof *config.
 *
 * Ownership: config is borrowed. Threads: any.
 */
snisnet_status snisnet_lobby_query_config_init(struct snisnet_lobby_query_config *config,
                                               size_t size);

/**
 * Starts asking. Blocks only to look up a host name; an absent lobby is a FAILED event.
 *
 * Ownership: config and its text are copied. Free *query with snisnet_lobby_query_free().
 * Threads: any.
 */
snisnet_status snisnet_lobby_query_new(const struct snisnet_lobby_query_config *config,
                                       struct snisnet_lobby_query **query);

/**
 * Asks again, dropping any events of the last answer that have not been taken.
 *
 * Ownership: none. Threads: one at a time per query. Never blocks.
 */
snisnet_status snisnet_lobby_query_restart(struct snisnet_lobby_query *query);

/**
 * Ends the query, answered or not. Accepts NULL.
 *
 * Ownership: ends the handle. Threads: no other call on it may be under way.
 */
void snisnet_lobby_query_free(struct snisnet_lobby_query *query);

/**
 * Does the I/O, until there is an event or timeout_ms passes. 0 never waits; -1 has no limit.
 *
 * Ownership: none. Threads: one at a time per query.
 */
snisnet_status snisnet_lobby_query_service(struct snisnet_lobby_query *query, int32_t timeout_ms);

/**
 * Takes the oldest event, or returns SNISNET_AGAIN. An answer is a LISTED for each server and then
 * DONE, or a single FAILED.
 *
 * Ownership: event is filled in. Threads: one at a time per query. Never blocks.
 */
snisnet_status snisnet_lobby_query_next_event(struct snisnet_lobby_query *query,
                                              struct snisnet_lobby_event *event);

/**
 * A descriptor that polls as readable when service is due, or a negative status.
 *
 * Ownership: the query's; do not close it. Threads: one at a time per query.
 */
int snisnet_lobby_query_fd(const struct snisnet_lobby_query *query);

/**
 * How long until service is due if the descriptor stays quiet, or -1 for no deadline.
 *
 * Ownership: none. Threads: one at a time per query.
 */
int32_t snisnet_lobby_query_timeout_ms(const struct snisnet_lobby_query *query);

/**
 * Ends the wait of a service call, or of the next one.
 *
 * Ownership: none. Threads: any, until the query is freed.
 */
snisnet_status snisnet_lobby_query_wake(const struct snisnet_lobby_query *query);

/**
 * Sets the log hook, or removes it with NULL. It is told why a query failed.
 *
 * Ownership: user is kept for the hook. Threads: one at a time per query.
 */
snisnet_status snisnet_lobby_query_set_log(struct snisnet_lobby_query *query,
                                           snisnet_log_fn hook,
                                           void *user);

/**
 * Fills a config with the defaults. Pass sizeof *config.
 *
 * Ownership: config is borrowed. Threads: any.
 */
snisnet_status snisnet_lobby_registration_config_init(struct snisnet_lobby_registration_config *config,
                                                      size_t size);

/**
 * Starts registering. Blocks only to look up a host name; the lobby need not be running yet.
 *
 * Ownership: config and its text are copied. Free *registration with
 * snisnet_lobby_registration_free(). Threads: any.
 */
snisnet_status snisnet_lobby_registration_new(const struct snisnet_lobby_registration_config *config,
                                              struct snisnet_lobby_registration **registration);

/**
 * Sets the count of clients, which a lobby of version 2 shows within about a second.
 *
 * Ownership: none. Threads: one at a time per registration.
 */
snisnet_status snisnet_lobby_registration_set_connections(struct snisnet_lobby_registration *registration,
                                                          uint32_t count);

/**
 * Stops registering. SSGL has no goodbye, so the lobby lists the server until it expires.
 * Accepts NULL.
 *
 * Ownership: ends the handle. Threads: no other call on it may be under way.
 */
void snisnet_lobby_registration_free(struct snisnet_lobby_registration *registration);

/**
 * Does the I/O, until there is an event or timeout_ms passes. 0 never waits; -1 has no limit.
 *
 * Ownership: none. Threads: one at a time per registration.
 */
snisnet_status snisnet_lobby_registration_service(struct snisnet_lobby_registration *registration,
                                                  int32_t timeout_ms);

/**
 * Takes the news, or returns SNISNET_AGAIN: LISTED once the server has been seen in the lobby's
 * list, or FAILED. Each comes once, and again only after a change.
 *
 * Ownership: event is filled in. Threads: one at a time per registration. Never blocks.
 */
snisnet_status snisnet_lobby_registration_next_event(struct snisnet_lobby_registration *registration,
                                                     struct snisnet_lobby_event *event);

/**
 * A descriptor that polls as readable when service is due, or a negative status.
 *
 * Ownership: the registration's; do not close it. Threads: one at a time per registration.
 */
int snisnet_lobby_registration_fd(const struct snisnet_lobby_registration *registration);

/**
 * How long until service is due if the descriptor stays quiet, or -1 for no deadline.
 *
 * Ownership: none. Threads: one at a time per registration.
 */
int32_t snisnet_lobby_registration_timeout_ms(const struct snisnet_lobby_registration *registration);

/**
 * Ends the wait of a service call, or of the next one.
 *
 * Ownership: none. Threads: any, until the registration is freed.
 */
snisnet_status snisnet_lobby_registration_wake(const struct snisnet_lobby_registration *registration);

/**
 * Sets the log hook, or removes it with NULL. It is told what the events tell.
 *
 * Ownership: user is kept for the hook. Threads: one at a time per registration.
 */
snisnet_status snisnet_lobby_registration_set_log(struct snisnet_lobby_registration *registration,
                                                  snisnet_log_fn hook,
                                                  void *user);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* SNISNET_LOBBY_H */
