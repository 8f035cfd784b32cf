/* The lobby client library of Space Nerds In Space, libssglclient.a. Its calls block.
 * The game keeps its own ssgl.h; this header is for new code, and cannot be mixed with that one.
 *
 * Generated from src/compat/ssgl/mod.rs. */

#ifndef SNISNET_SSGL_H
#define SNISNET_SSGL_H

#include <pthread.h>
#include <stdint.h>
#include <stdio.h>

#if defined(SNISNET_2013)
#define ssgl_game_server ssgl_game_server_2013
#endif

/** The level of a message about ordinary life. */
#define SSGL_INFO 1

/** The level of a warning, and the threshold until it is set. */
#define SSGL_WARN 2

/** The level of an error. */
#define SSGL_ERROR 3

/** A lobby that has announced itself. The address and the port are in network byte order. */
typedef struct __attribute__((packed)) ssgl_lobby_descriptor {
  uint32_t ipaddr;
  uint16_t port;
  char hostname[32];
} ssgl_lobby_descriptor;

#if !defined(SNISNET_2013)
/** A game server. Addresses and the port are in network byte order. */
typedef struct __attribute__((packed)) ssgl_game_server {
  /** The address that the server claims. */
  uint32_t ipaddr;
  /** The address that the lobby saw. */
  uint32_t real_ipaddr;
  uint16_t port;
  char game_type[15];
  char game_instance[20];
  char server_nickname[15];
  char protocol_version[9];
  char location[20];
  /** In host byte order in a list that the library returns. */
  uint32_t nconnections;
} ssgl_game_server;
#endif

/** A game server of 2013. The address and the port are in network byte order. */
typedef struct __attribute__((packed)) ssgl_game_server_2013 {
  uint32_t ipaddr;
  uint16_t port;
  char game_type[15];
  char game_instance[20];
  char server_nickname[15];
  char location[20];
} ssgl_game_server_2013;

/** The servers wanted. */
typedef struct ssgl_client_filter {
  /** An exact game type, or "*" for all. */
  char game_type[15];
} ssgl_client_filter;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/** The log's stream, or NULL. A program may store one of its own here before it starts threads. */
extern FILE *ssgl_logfile;

/**
 * Sleeps for the whole time, signals or not. A negative time is no time.
 *
 * Ownership: none. Threads: any.
 */
void ssgl_sleep(int seconds);

/**
 * Like ssgl_sleep().
 *
 * Ownership: none. Threads: any.
 */
void ssgl_msleep(int milliseconds);

/**
 * Starts a thread that listens for lobbies for the life of the process. Once a second, if the
 * list has changed, it calls notify with up to 256 of them. Returns 0, or -1 with errno set.
 *
 * Ownership: the list lasts only for the call. Threads: any. notify runs on the library's
 * thread, and calls never overlap.
 */
int ssgl_register_for_bcast_packets(void (*notify)(struct ssgl_lobby_descriptor *list, int count));

#if !defined(SNISNET_2013)
/**
 * Connects to the lobby on a host's default port, to ask for its list. Returns a blocking
 * descriptor; or -1 with errno set; or, with errno 0, a negative code for gai_strerror().
 *
 * Ownership: the caller closes the descriptor. Threads: any.
 */
int ssgl_gameclient_connect_to_lobby(const char *hostname);
#endif

/**
 * ssgl_gameclient_connect_to_lobby() for a lobby of 2013.
 *
 * Ownership: the caller closes the descriptor. Threads: any.
 */
int ssgl_gameclient_connect_to_lobby_2013(const char *hostname);

#if !defined(SNISNET_2013)
/**
 * ssgl_gameclient_connect_to_lobby() with a port in host byte order. One that is not from 1 to
 * 65535 means the default.
 *
 * Ownership: the caller closes the descriptor. Threads: any.
 */
int ssgl_gameclient_connect_to_lobby_port(const char *hostname, int port);
#endif

#if !defined(SNISNET_2013)
/**
 * Like ssgl_gameclient_connect_to_lobby(), but the lobby then expects one ssgl_game_server.
 *
 * Ownership: the caller closes the descriptor. Threads: any.
 */
int ssgl_gameserver_connect_to_lobby(const char *hostname);
#endif

/**
 * ssgl_gameserver_connect_to_lobby() for a lobby of 2013.
 *
 * Ownership: the caller closes the descriptor. Threads: any.
 */
int ssgl_gameserver_connect_to_lobby_2013(const char *hostname);

#if !defined(SNISNET_2013)
/**
 * ssgl_gameserver_connect_to_lobby() with a port, as in ssgl_gameclient_connect_to_lobby_port().
 *
 * Ownership: the caller closes the descriptor. Threads: any.
 */
int ssgl_gameserver_connect_to_lobby_port(const char *hostname, int port);
#endif

/**
 * Reads exactly buflen bytes. Returns 0, or -1 with errno set: ECONNRESET if the stream ends.
 *
 * Ownership: buffer is borrowed. Threads: one at a time per descriptor.
 */
int ssgl_readsocket(int fd, void *buffer, int buflen);

/**
 * Writes exactly buflen bytes, and never raises SIGPIPE. Returns 0, or -1 with errno set.
 *
 * Ownership: buffer is borrowed. Threads: one at a time per descriptor.
 */
int ssgl_writesocket(int fd, const void *buffer, int buflen);

/**
 * Stores this machine's address, in network byte order: that of the interface with the default
 * route, else of any other, else 127.0.0.1. If SSGL_PRIMARY_IP_PROBE_ADDR is set, it is the one
 * that leads there. Sends nothing. Returns 0, or -1.
 *
 * Ownership: ipaddr is borrowed, and need not be aligned. Threads: any.
 */
int ssgl_get_primary_host_ip_addr(uint32_t *ipaddr);

/**
 * The lobby's port for "tcp" or "udp", in network byte order: SSGL_PORT, else the service
 * gamelobby, else 2914.
 *
 * Ownership: proto is borrowed. Threads: any.
 */
unsigned short ssgl_get_gamelobby_port(const char *proto);

/**
 * Writes the local time and a printf() message, with no added newline, if the level reaches
 * the threshold and a log is open. Leaves errno alone.
 *
 * Ownership: keeps no pointer. Threads: any.
 */
extern void ssgl_log(int level, const char *format, ...);

#if !defined(SNISNET_2013)
/**
 * Opens the log for appending, at the path that an environment variable holds, or /dev/null if
 * that is not set. Takes the threshold from SSGL_LOG_LEVEL. Returns 0, or 1 with errno set.
 *
 * Ownership: variable is borrowed. Threads: any.
 */
int ssgl_open_logfile(const char *variable);
#endif

/**
 * ssgl_open_logfile() as it was in 2013, when it took the path itself.
 *
 * Ownership: path is borrowed. Threads: any.
 */
int ssgl_open_logfile_2013(const char *path);

/**
 * Closes the log, if it is open. Later messages are discarded.
 *
 * Ownership: a stream that the program stored in ssgl_logfile stays open. Threads: any.
 */
void ssgl_close_logfile(void);

/**
 * Discards later messages below this level, and logs the change.
 *
 * Ownership: none. Threads: any.
 */
void ssgl_set_log_level(int level);

/**
 * ssgl_log() of a finished message, for languages that cannot call a variadic function. It may
 * change errno.
 *
 * Ownership: keeps no pointer. Threads: any.
 */
void ssgl_log_text(int level, const char *text);

#if !defined(SNISNET_2013)
/**
 * Starts a detached thread that registers the server every 10 s until it is cancelled,
 * with the count that nconnections then holds. While the lobby is away it tries every 2 s, and
 * says so once on stderr. Returns 0 without waiting, or an error number.
 *
 * Ownership: lobbyhost and gameserver are copied. nconnections must outlive the process's last
 * registration, or be NULL; lobby_thread may be NULL too. Threads: any.
 */
int ssgl_register_gameserver(const char *lobbyhost,
                             const struct ssgl_game_server *gameserver,
                             pthread_t *lobby_thread,
                             int *nconnections);
#endif

/**
 * ssgl_register_gameserver() for a lobby of 2013, which has no count of connections.
 *
 * Ownership: lobbyhost and gameserver are copied. Threads: any.
 */
int ssgl_register_gameserver_2013(const char *lobbyhost,
                                  const struct ssgl_game_server_2013 *gameserver,
                                  pthread_t *lobby_thread);

#if !defined(SNISNET_2013)
/**
 * Asks for the list on a descriptor from ssgl_gameclient_connect_to_lobby(), as often as you
 * like. Returns 0, or -1 with errno set. Unless there are servers, the list is NULL and the
 * count 0. A server whose address has a 255 is left out.
 *
 * Ownership: the caller passes the list to free(). Threads: one at a time per descriptor.
 */
int ssgl_recv_game_servers(int sock,
                           struct ssgl_game_server **server_list,
                           int *server_count,
                           const struct ssgl_client_filter *filter);
#endif

/**
 * ssgl_recv_game_servers() for a lobby of 2013.
 *
 * Ownership: the caller passes the list to free(). Threads: one at a time per descriptor.
 */
int ssgl_recv_game_servers_2013(int sock,
                                struct ssgl_game_server_2013 **server_list,
                                int *server_count,
                                const struct ssgl_client_filter *filter);

#if !defined(SNISNET_2013)
/**
 * Cleans a record fresh from the wire: ends its strings, zeroes their tails and turns
 * nconnections to host byte order. Returns 0, or -1 if ipaddr has a 255.
 *
 * Ownership: gs is borrowed. Threads: any.
 */
int ssgl_sanitize_game_server_entry(struct ssgl_game_server *gs);
#endif

/**
 * ssgl_sanitize_game_server_entry() for a record of 2013.
 *
 * Ownership: gs is borrowed. Threads: any.
 */
int ssgl_sanitize_game_server_entry_2013(struct ssgl_game_server_2013 *gs);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* SNISNET_SSGL_H */
