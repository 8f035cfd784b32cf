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

/** The level of an informational message. */
#define SSGL_INFO 1

/** The level of a warning. By default, messages below this level are discarded. */
#define SSGL_WARN 2

/** The level of an error. */
#define SSGL_ERROR 3

/** A lobby that has announced itself. The address and the port are in network byte order. */
typedef struct __attribute__((packed)) ssgl_lobby_descriptor {
  /** The lobby's IPv4 address. */
  uint32_t ipaddr;
  /** The TCP port that the lobby listens on. */
  uint16_t port;
  /** The name of the lobby's machine, ending in a NUL. */
  char hostname[32];
} ssgl_lobby_descriptor;

#if !defined(SNISNET_2013)
/** A lobby's record of a game server. The addresses and the port are in network byte order. */
typedef struct __attribute__((packed)) ssgl_game_server {
  /** The IPv4 address that the server says it has. */
  uint32_t ipaddr;
  /** The IPv4 address from which the server registered. */
  uint32_t real_ipaddr;
  /** The TCP port that the server listens on. */
  uint16_t port;
  /** What clients filter by, such as "SNIS". Each text field ends in a NUL. */
  char game_type[15];
  /** The name of this game. */
  char game_instance[20];
  /** The name of the server. */
  char server_nickname[15];
  /** The game's protocol, such as "SNIS068". */
  char protocol_version[9];
  /** Where the server is. SNIS068 puts the name of its solar system here. */
  char location[20];
  /** The number of clients. In a list that the library returns, it is in host byte order. */
  uint32_t nconnections;
} ssgl_game_server;
#endif

/**
 * A record of a game server in the 2013 lobby protocol. The address and the port are in network
 * byte order.
 */
typedef struct __attribute__((packed)) ssgl_game_server_2013 {
  /** The IPv4 address that the server says it has. */
  uint32_t ipaddr;
  /** The TCP port that the server listens on. */
  uint16_t port;
  /** What clients filter by, such as "SNIS". Each text field ends in a NUL. */
  char game_type[15];
  /** The name of this game. */
  char game_instance[20];
  /** The name of the server. */
  char server_nickname[15];
  /** Where the server is. */
  char location[20];
} ssgl_game_server_2013;

/** Which servers to ask a lobby for. */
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
 * Sleeps for this many seconds, even if signals arrive. With a negative number it returns at once.
 *
 * Ownership: none. Threads: any.
 */
void ssgl_sleep(int seconds);

/**
 * Sleeps for this many milliseconds, even if signals arrive. With a negative number it returns at
 * once.
 *
 * Ownership: none. Threads: any.
 */
void ssgl_msleep(int milliseconds);

/**
 * Stores this machine's IPv4 address in `ipaddr`, in network byte order. It is the address of the
 * interface with the default route, or else of any other interface, or else 127.0.0.1. If the
 * environment variable SSGL_PRIMARY_IP_PROBE_ADDR holds an address, the interface that leads there
 * is used. No packet is sent. Returns 0, or -1 on failure.
 *
 * Ownership: ipaddr is borrowed, and need not be aligned. Threads: any.
 */
int ssgl_get_primary_host_ip_addr(uint32_t *ipaddr);

/**
 * Returns the lobby's port for the protocol "tcp" or "udp", in network byte order. It is the
 * environment variable SSGL_PORT if that is set, or else the port of the service "gamelobby", or
 * else 2914.
 *
 * Ownership: proto is borrowed. Threads: any.
 */
unsigned short ssgl_get_gamelobby_port(const char *proto);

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
 * Connects to the lobby at `hostname`, on the default port, in order to ask for its list of
 * servers. Returns a blocking descriptor. On a system error it returns -1 with errno set. If the
 * name cannot be resolved, it sets errno to 0 and returns a negative code for gai_strerror().
 *
 * Ownership: the caller closes the descriptor. Threads: any.
 */
int ssgl_gameclient_connect_to_lobby(const char *hostname);
#endif

/**
 * The form of ssgl_gameclient_connect_to_lobby() for the 2013 lobby protocol.
 *
 * Ownership: the caller closes the descriptor. Threads: any.
 */
int ssgl_gameclient_connect_to_lobby_2013(const char *hostname);

#if !defined(SNISNET_2013)
/**
 * Connects as ssgl_gameclient_connect_to_lobby() does, to a port in host byte order. A port that
 * is not from 1 to 65535 means the default port.
 *
 * Ownership: the caller closes the descriptor. Threads: any.
 */
int ssgl_gameclient_connect_to_lobby_port(const char *hostname, int port);
#endif

#if !defined(SNISNET_2013)
/**
 * Connects to the lobby in order to register a server: the lobby then expects one
 * ssgl_game_server. The results are those of ssgl_gameclient_connect_to_lobby().
 *
 * Ownership: the caller closes the descriptor. Threads: any.
 */
int ssgl_gameserver_connect_to_lobby(const char *hostname);
#endif

/**
 * The form of ssgl_gameserver_connect_to_lobby() for the 2013 lobby protocol.
 *
 * Ownership: the caller closes the descriptor. Threads: any.
 */
int ssgl_gameserver_connect_to_lobby_2013(const char *hostname);

#if !defined(SNISNET_2013)
/**
 * Connects as ssgl_gameserver_connect_to_lobby() does, to a port in host byte order. A port that
 * is not from 1 to 65535 means the default port.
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
 * Writes the local time and a printf() message to the log, and adds no newline. It does
 * nothing if `level` is below the log level or no log is open. It leaves errno unchanged.
 *
 * Ownership: keeps no pointer. Threads: any.
 */
extern void ssgl_log(int level, const char *format, ...);

#if !defined(SNISNET_2013)
/**
 * Opens the log for appending. The path is in the environment variable named `variable`; if that
 * is not set, the path is /dev/null. The log level is taken from SSGL_LOG_LEVEL, if that is set.
 * Returns 0, or 1 with errno set.
 *
 * Ownership: variable is borrowed. Threads: any.
 */
int ssgl_open_logfile(const char *variable);
#endif

/**
 * The form of ssgl_open_logfile() for the game's 2013 code, which passes the path itself.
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
 * Logs a finished message as ssgl_log() does, for languages that cannot call a variadic function.
 * It may change errno.
 *
 * Ownership: keeps no pointer. Threads: any.
 */
void ssgl_log_text(int level, const char *text);

#if !defined(SNISNET_2013)
/**
 * Starts a detached thread that registers the server with the lobby every 10 seconds, until the
 * thread is cancelled. Each registration carries the number that `nconnections` points to at that
 * time. While the lobby cannot be reached, the thread tries every 2 seconds, and reports that once
 * on stderr. The thread's id is stored in `lobby_thread`. Returns 0 without waiting, or an error
 * number.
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
 * The form of ssgl_register_gameserver() for the 2013 lobby protocol, which has no count of
 * connections.
 *
 * Ownership: lobbyhost and gameserver are copied. Threads: any.
 */
int ssgl_register_gameserver_2013(const char *lobbyhost,
                                  const struct ssgl_game_server_2013 *gameserver,
                                  pthread_t *lobby_thread);

#if !defined(SNISNET_2013)
/**
 * Asks the lobby for its list of servers, on a descriptor from ssgl_gameclient_connect_to_lobby().
 * One descriptor can be used any number of times. Returns 0, or -1 with errno set. After a
 * failure, or if there are no servers, the list is NULL and the count is 0. A server is left out
 * if any byte of its address is 255.
 *
 * Ownership: the caller passes the list to free(). Threads: one at a time per descriptor.
 */
int ssgl_recv_game_servers(int sock,
                           struct ssgl_game_server **server_list,
                           int *server_count,
                           const struct ssgl_client_filter *filter);
#endif

/**
 * The form of ssgl_recv_game_servers() for the 2013 lobby protocol.
 *
 * Ownership: the caller passes the list to free(). Threads: one at a time per descriptor.
 */
int ssgl_recv_game_servers_2013(int sock,
                                struct ssgl_game_server_2013 **server_list,
                                int *server_count,
                                const struct ssgl_client_filter *filter);

#if !defined(SNISNET_2013)
/**
 * Makes a received record safe to use: ends each string with a NUL, zeroes the bytes after it, and
 * converts nconnections to host byte order. Returns 0, or -1 if any byte of ipaddr is 255.
 *
 * Ownership: gs is borrowed. Threads: any.
 */
int ssgl_sanitize_game_server_entry(struct ssgl_game_server *gs);
#endif

/**
 * The form of ssgl_sanitize_game_server_entry() for the 2013 lobby protocol.
 *
 * Ownership: gs is borrowed. Threads: any.
 */
int ssgl_sanitize_game_server_entry_2013(struct ssgl_game_server_2013 *gs);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* SNISNET_SSGL_H */
