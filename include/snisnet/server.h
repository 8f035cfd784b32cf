/* Hosting a game, with the built-in simulation or your own. A crew is the group of clients that
 * logged in with the same name and password, and is identified by the id of its ship.
 *
 * Generated from src/ffi/server/mod.rs. */

#ifndef SNISNET_SERVER_H
#define SNISNET_SERVER_H

#include <snisnet/base.h>
#include <snisnet/messages.h>

#pragma pack(push, 8)

/**
 * A value of `simulation`: the library plays the SNIS001 game itself. You get no ticks and no
 * requests as events, except for comms if `relay_comms` is 0.
 */
#define SNISNET_SIMULATION_BUILT_IN 0

/**
 * A value of `simulation`: you play the game. The world starts empty, and you get ticks and
 * requests as events.
 */
#define SNISNET_SIMULATION_OWN 1

/** The size of a buffer for a crew's key, which is 40 hexadecimal digits and a NUL. */
#define SNISNET_CREW_KEY_SIZE 48

/**
 * Event: it is time to move the world. It comes ten times a second, or at `tick_rate` in an
 * engine's own game. Your changes are sent at the next service.
 */
#define SNISNET_SERVER_TICK 1

/**
 * Event: there is a new crew, which `ship_id` identifies from now on. In SNIS001 and SNIS068 it
 * already has a ship at the origin and a repair robot with `robot_id`, both of which you may set.
 */
#define SNISNET_SERVER_CREW_FORMED 2

/** Event: a crew is gone. Its ship and the objects that were added for it alone are deleted too. */
#define SNISNET_SERVER_CREW_GONE 3

/** Event: a client has logged in. To refuse it, kick it before the next service. */
#define SNISNET_SERVER_CLIENT_JOINED 4

/** Event: a client that had joined is gone. */
#define SNISNET_SERVER_CLIENT_LEFT 5

/**
 * Event: a client has sent a request. In SNIS001 and SNIS068 the server has checked that a setting
 * names the sender's own ship, that a dead ship does not steer, fire or warp, and that a game
 * master's command comes from one. It has also relayed comms, echoed selections and answered
 * scans. Any other id in a request may be stale or made up.
 */
#define SNISNET_SERVER_REQUEST 6

/**
 * Event: the server has deleted `object_id`, a shot or an explosion that had not changed for
 * `shot_lifetime_ms`.
 */
#define SNISNET_SERVER_OBJECT_EXPIRED 7

/** Event, only in an engine's own game: a client has changed its roles to `roles`. */
#define SNISNET_SERVER_ROLES_CHANGED 8

/**
 * As the `client` of snisnet_server_get_stats(): the sum of every connection since the server
 * started.
 */
#define SNISNET_ALL_CLIENTS 0

/**
 * Stands for all crews, where snisnet_server_add_object() and snisnet_server_send_crew() take one
 * crew's ship.
 */
#define SNISNET_EVERY_CREW 4294967295

/** A listening server, with its advertisement and its lobby. */
typedef struct snisnet_server snisnet_server;

/**
 * The settings of a server. Start from snisnet_server_config_init().
 *
 * A second's worth of each rate may come at once. No single IP address can use up what all peers
 * share. Loopback is the application's own machine, and is exempt from the first five rules.
 *
 * - Logins: an address may make 300 at once, and then 10 a second. Further ones wait.
 * - Clients: when the server is full, an address that has over half of the clients loses its newest
 *   one to a newcomer from an address that has fewer.
 * - Crews: at `max_crews`, the address with the most empty crews loses its oldest one, but only to
 *   itself or to an address with fewer crews. If no crew is empty, the rule for clients applies.
 * - Ids that a SNIS001 game master can select: an address gets them for 1000 new crews, and then
 *   for one crew a minute. Further crews get larger ids.
 * - Shots: an address may fire ten times `shots_per_second`.
 * - Comms: an address may send `comms_per_second` lines, and more only while over half of the
 *   server-wide limit is unused.
 * - Echoes and shared scans: a crew's clients together may cause `requests_per_second` of them.
 *   Beyond that an echo is ignored, and a scan is answered only to the client that asked.
 * - The log: an address may cause 100 lines at once, and then one a second. Every 10 s, the log
 *   says how many were left out.
 * - Connections that are closing: beyond `max_clients` of them, the address with the most loses
 *   its oldest.
 * - File descriptors: when they run out, the server ends a connection that is closing. Failing
 *   that, it ends the oldest handshake of an address that has several, then the newest client of
 *   an address that has over half of the clients, and after 100 ms an address's only handshake.
 */
typedef struct snisnet_server_config {
  /** Set by snisnet_server_config_init(). */
  uint32_t struct_size;
  /**
   * The TCP port, from 0 to 65535. The default is 0, which picks any free port. Finders and
   * lobbies learn the port either way, but a firewall needs a fixed one. An engine's game also
   * uses the UDP port of the same number.
   */
  uint32_t port;
  /**
   * The numeric address of this machine to listen on. The default is NULL, which means every
   * IPv4 address. "::" means every IPv4 and IPv6 address. With "127.0.0.1" nothing leaves the
   * machine, not even SSLP or lobby traffic.
   */
  const char *bind_address;
  /**
   * The name that finders and lobbies show, of up to 32 bytes. The default is NULL, which means
   * "snisnet".
   */
  const char *name;
  /**
   * The name or address of a lobby to register with. The default is NULL: the server then runs a
   * lobby itself, or uses the one that already holds `lobby_port` on this machine.
   */
  const char *lobby_host;
  /**
   * Who plays the game: SNISNET_SIMULATION_BUILT_IN, which is the default, or
   * SNISNET_SIMULATION_OWN.
   */
  uint32_t simulation;
  /**
   * The random seed of the built-in simulation. The same seed and the same requests give the
   * same game. The default is 0.
   */
  uint32_t seed;
  /**
   * If not 0, SSLP advertises the server. Its type is the protocol's name, such as "SNIS001", or
   * `game` in an engine's own game. The default is 1.
   */
  uint32_t advertise;
  /** SSLP's UDP port. The default is 15367. */
  uint32_t sslp_port;
  /**
   * If not 0, a lobby lists the server. The game's own client can join in no other way. The
   * default is 1.
   */
  uint32_t use_lobby;
  /** The lobby's TCP port. The default is 2914. */
  uint32_t lobby_port;
  /**
   * If not 0, an SNIS001 client on a local or private network becomes a game master, which the
   * game calls a demon, by claiming SNISNET_ROLE_DEMON. Any other client needs
   * snisnet_server_allow_game_master(). The default is 1.
   */
  uint32_t allow_demon;
  /**
   * If not 0, the server passes lines of comms on to the other clients. If 0, only you get them,
   * as requests, and you decide who hears them. The default is 1.
   */
  uint32_t relay_comms;
  /**
   * The time that a new connection has to log in, in milliseconds. At least 1. The default is
   * 10000.
   */
  uint32_t handshake_timeout_ms;
  /**
   * The most connections that have not logged in yet. Beyond that, the IP address with the most
   * of them loses its oldest. At least 1. The default is 256.
   */
  uint32_t max_handshakes;
  /**
   * The most clients that have logged in. A further one is refused, unless another address gives
   * way to it. At least 1. The default is 1024.
   */
  uint32_t max_clients;
  /** The most clients from one IP address other than loopback. At least 1. The default is 256. */
  uint32_t max_clients_per_host;
  /**
   * The most crews. To make room for a new one, the IP address with the most empty crews loses
   * the one that has been empty longest. At least 1. The default is 500.
   */
  uint32_t max_crews;
  /**
   * How long a crew with no clients is kept, in milliseconds. The default is 600000, which is
   * ten minutes.
   */
  uint32_t crew_linger_ms;
  /**
   * The most objects, not counting crews' ships and the objects on their decks. In SNIS001 and
   * SNIS068, this and `max_crews` may add up to at most 5000. The default is 4500.
   */
  uint32_t max_objects;
  /**
   * The server deletes a shot or an explosion that has not changed for this many milliseconds.
   * At least 1. The default is 10000.
   */
  uint32_t shot_lifetime_ms;
  /**
   * The most requests that are read from one client in a second. Further ones wait in the
   * network, and none is lost. At least 1. The default is 500.
   */
  uint32_t requests_per_second;
  /**
   * The most shots that one crew may fire in a second. Further ones are ignored. The default is
   * 50.
   */
  uint32_t shots_per_second;
  /**
   * The most lines of comms that one crew may send in a second. All crews together may send 20
   * times as many. Further lines are ignored. The default is 20.
   */
  uint32_t comms_per_second;
  /**
   * How many of one client's settings in a second are answered at once. Further ones show at the
   * next tick. The default is 100.
   */
  uint32_t answers_per_second;
  /**
   * The most events that wait for you to take them. While the queue is full, input waits in the
   * network. With the built-in simulation, the IP address that caused the most events loses its
   * oldest instead. At least 1. The default is 4096.
   */
  uint32_t max_events;
  /**
   * The most bytes of messages that may wait for one client while it is not reading. Beyond that,
   * a SNIS001 or SNIS068 client is disconnected. At least 1. The default is 262144.
   */
  uint32_t max_queued_bytes;
  /**
   * A client that has not caught up, or has not answered, for this many milliseconds is
   * disconnected. At least 1. The default is 30000.
   */
  uint32_t stall_timeout_ms;
  /** Must be 0. */
  uint32_t reserved;
  /**
   * The protocol to serve, as a SNISNET_PROTOCOL_ value. The default is
   * SNISNET_PROTOCOL_SNIS001.
   */
  uint32_t protocol;
  /** Must be 0. */
  uint32_t reserved_2;
  /**
   * For SNISNET_PROTOCOL_OWN only: the game's name, of 1 to 32 bytes. It is required. It is the
   * server's SSLP type, and a client must give the same name.
   */
  const char *game;
  /**
   * For SNISNET_PROTOCOL_OWN only: the game's version, of up to 32 bytes. A client must give the
   * same version. The default is NULL, which means "".
   */
  const char *game_version;
  /**
   * For SNISNET_PROTOCOL_OWN only: the password that a client must give as its
   * `server_password`. The default is NULL, which means none.
   */
  const char *password;
  /** For SNISNET_PROTOCOL_OWN only: ticks a second. From 1 to 120. The default is 20. */
  uint32_t tick_rate;
  /**
   * For SNISNET_PROTOCOL_OWN only: the size in bytes of the longest message that a client may
   * send. Up to 16777216. The default is 1048576.
   */
  uint32_t max_message_bytes;
  /**
   * The location that a lobby shows for the server, of up to 19 bytes. In SNIS068 it is the name
   * of the solar system, by which another server's SWITCH_SERVER sends a crew here. The default
   * is NULL, which means none.
   */
  const char *location;
  /**
   * If 0, an SNIS001 or SNIS068 server and its lobby admit only peers on this machine, on its
   * subnets, or at private or link-local addresses. If not 0, they admit any peer. An engine's
   * own game always admits any peer that has its `password`. The default is 0.
   */
  uint32_t allow_remote_networks;
  /**
   * For SNIS068 only. If not 0, the game's own client gets a new ship when it asks to join one
   * that does not exist, as it does after your server has restarted. A mistyped password then
   * makes another ship. A station of snisnet's that waits for its crew, or only joins, is still
   * refused. The default is 0.
   */
  uint32_t create_on_join;
} snisnet_server_config;

/** A client that has logged in. */
typedef struct snisnet_server_client {
  /** Set this to `sizeof(snisnet_server_client)`. */
  uint32_t struct_size;
  /** The id of the crew's ship. It is valid only for this run of the server. */
  uint32_t ship_id;
  /** The client's id, as in events. */
  uint64_t client;
  /** The address that the client connects from. */
  snisnet_address address;
  /** A bit for each role that the client plays. */
  uint32_t roles;
  /** Always 0. */
  uint32_t reserved;
} snisnet_server_client;

/** A crew, which may have no clients at the moment. */
typedef struct snisnet_server_crew {
  /** Set this to `sizeof(snisnet_server_crew)`. */
  uint32_t struct_size;
  /** The id of the crew's ship. It is valid only for this run of the server. */
  uint32_t ship_id;
  /** How many clients the crew has. */
  uint32_t clients;
  /**
   * 1 if the crew stays however long it is empty, and otherwise 0. See
   * snisnet_server_keep_crew().
   */
  uint32_t is_kept;
  /**
   * A hash of the crew's name and password, which is the same in every run of the server. Save a
   * ship under this key. Nobody can log in with it, but it lets guesses at the password be
   * tested.
   */
  char key[SNISNET_CREW_KEY_SIZE];
  /** The crew's name. A client chose it, so do not trust it. */
  char name[72];
} snisnet_server_crew;

/**
 * Something that happened on a server. Fields that do not apply to its kind are 0, NULL, "" or
 * SNISNET_NO_ID.
 */
typedef struct snisnet_server_event {
  /** Set this to `sizeof(snisnet_server_event)`. */
  uint32_t struct_size;
  /** Which event it is, as a SNISNET_SERVER_ value. Ignore kinds that you do not know. */
  uint32_t kind;
  /**
   * For _CLIENT_JOINED, _CLIENT_LEFT and _REQUEST: the client's id. Ids start at 1 and are never
   * reused.
   */
  uint64_t client;
  /** For all kinds but _TICK and _OBJECT_EXPIRED: the id of the crew's ship. */
  uint32_t ship_id;
  /** For _CREW_FORMED: the id of the crew's repair robot. */
  uint32_t robot_id;
  /** For _CLIENT_JOINED, _CLIENT_LEFT and _REQUEST: the client's SNISNET_ROLE_ bits. */
  uint32_t roles;
  /**
   * For _CLIENT_LEFT: why it left. SNISNET_ERR_CLOSED means that it closed the connection,
   * _REJECTED that you kicked it, and _TIMEOUT or _LIMIT that it did not read. It can also be
   * _PROTOCOL, _TRUNCATED or _SYSTEM.
   */
  snisnet_status status;
  /** For _REQUEST in SNIS001: the request. */
  const snisnet_message *message;
  /** For _CLIENT_LEFT: the cause, in words that are safe to print. */
  const char *reason;
  /** For _CLIENT_JOINED and _CLIENT_LEFT: the address that the client connected from. */
  snisnet_address address;
  /**
   * Wherever `ship_id` is set: as much of the crew's name as fits. In SNIS001 it has only ASCII
   * letters and digits.
   */
  char ship_name[24];
  /** For _TICK: the tick's number. It follows real time, so it jumps if ticks are missed. */
  uint64_t tick;
  /**
   * For _TICK: how many ticks you missed just before this one, because you did not service the
   * server or take its events in time.
   */
  uint32_t missed_ticks;
  /** For _OBJECT_EXPIRED: the id of the deleted object. */
  uint32_t object_id;
  /**
   * For _CREW_FORMED, _CREW_GONE, _CLIENT_JOINED and _CLIENT_LEFT: a hash of the crew's name and
   * password, which is the same in every run. Save a ship under this key, not under its name.
   */
  char crew_key[SNISNET_CREW_KEY_SIZE];
  /** For _REQUEST in SNIS068: the request. */
  const struct snisnet_068_message *message_068;
  /** For _REQUEST in an engine's own game: the message's bytes, not aligned and not checked. */
  const void *data;
  /** The size of `data` in bytes. */
  uint32_t size;
  /** For _REQUEST in an engine's own game: the number that the client gave the message. */
  uint32_t number;
  /**
   * The same as `ship_name`, with room for the longer names of an engine's own game. A client
   * chose it, so do not trust it.
   */
  char crew_name[72];
} snisnet_server_event;

/** What the server knows of any object. snisnet_server_get_message() reads its fields. */
typedef struct snisnet_server_object {
  /** Set this to `sizeof(snisnet_server_object)`. */
  uint32_t struct_size;
  /** The object's id. It is valid only for this run of the server. */
  uint32_t id;
  /** What it is, as one SNISNET_KIND_ bit. */
  uint32_t kind;
  /**
   * The `crew` that it was added with: SNISNET_EVERY_CREW, or the ship of the crew with which it
   * will be deleted.
   */
  uint32_t crew;
} snisnet_server_object;

/** The size of the game, and the counters of one connection or of all. */
typedef struct snisnet_server_stats {
  /** Set this to `sizeof(snisnet_server_stats)`. */
  uint32_t struct_size;
  /** The clients that the whole server has now. */
  uint32_t clients;
  /** The crews that the whole server has now, empty ones included. */
  uint32_t crews;
  /**
   * The objects that the whole server has now, not counting crews' ships and the objects on
   * their decks.
   */
  uint32_t objects;
  /** Bytes that the network has taken. */
  uint64_t bytes_sent;
  /** Bytes read from the network. */
  uint64_t bytes_received;
  /** Messages that were sent, or are queued. */
  uint64_t messages_sent;
  /** Messages that were received and decoded. */
  uint64_t messages_received;
  /**
   * Bytes that are waiting to be sent now. In an engine's game these are the messages and the
   * transfers that the client does not have yet.
   */
  uint64_t queued_bytes;
  /** Ticks that were merged into a later one because the client was behind. */
  uint64_t updates_skipped;
  /**
   * Requests that were ignored, because they lacked authority or were over the limit for shots,
   * comms or unreliable messages.
   */
  uint64_t requests_ignored;
  /**
   * In an engine's game: the client's average round-trip time in microseconds, or 0 until it is
   * known. This field and those below are 0 for SNISNET_ALL_CLIENTS.
   */
  uint64_t round_trip_us;
  /**
   * In an engine's game: 1 while objects and unreliable messages travel by UDP, and 0 while they
   * travel by TCP.
   */
  uint32_t uses_udp;
  /**
   * In an engine's game: how often the session has moved to a new TCP connection, as it does when
   * the client's address changes.
   */
  uint32_t resumptions;
  /** In an engine's game: how many of this end's last 500 or so datagrams were lost, from 0 to 100. */
  double send_loss_percent;
  /** The same for the other end's datagrams. */
  double receive_loss_percent;
} snisnet_server_stats;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * Fills `config` with the defaults. `size` is `sizeof *config`.
 *
 * Ownership: nothing is kept. Threads: any.
 */
snisnet_status SNISNET_CALL snisnet_server_config_init(struct snisnet_server_config *config, size_t size);

/**
 * Makes a server, starts listening, and stores its handle in `*server`. It blocks only while the
 * name in `lobby_host` is looked up.
 *
 * Ownership: end it with snisnet_server_free(); `config` is copied. Threads: any.
 */
snisnet_status SNISNET_CALL snisnet_server_new(const struct snisnet_server_config *config,
                                               struct snisnet_server **server);

/**
 * Stores the address that the server listens on in `*address`, with the port that it got.
 *
 * Ownership: the result is a copy. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_server_address(const struct snisnet_server *server,
                                                   snisnet_address *address);

/**
 * Changes the name that finders and browsers show, of up to 32 bytes. Returns SNISNET_ERR_STATE if
 * a lobby lists the server. A lobby never lists an engine's own game.
 *
 * Ownership: the text is copied. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_server_rename(struct snisnet_server *server, const char *name);

/**
 * Lists the clients that have logged in, one for each call and oldest first. Set `*cursor` to 0
 * before the first call. Returns SNISNET_AGAIN after the last client. It is safe to kick clients
 * or service the server between calls.
 *
 * Ownership: the result is a copy. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_server_next_client(const struct snisnet_server *server,
                                                       uint64_t *cursor,
                                                       struct snisnet_server_client *client);

/**
 * Lists the crews in order of `ship_id`, as snisnet_server_next_client() lists clients.
 *
 * Ownership: the result is a copy. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_server_next_crew(const struct snisnet_server *server,
                                                     uint64_t *cursor,
                                                     struct snisnet_server_crew *crew);

/**
 * Describes the crew of a ship in `*crew`, or returns SNISNET_ERR_NOT_FOUND.
 *
 * Ownership: the result is a copy. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_server_get_crew(const struct snisnet_server *server,
                                                    uint32_t ship_id,
                                                    struct snisnet_server_crew *crew);

/**
 * Computes the key of the crew whose clients give this name and password, whether or not that crew
 * exists. `key` must have room for SNISNET_CREW_KEY_SIZE bytes. A NULL password means an empty
 * one.
 *
 * Ownership: nothing is kept. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_server_crew_key(const struct snisnet_server *server,
                                                    const char *name,
                                                    const char *password,
                                                    char *key);

/**
 * Makes a crew before its first login, and keeps it as snisnet_server_keep_crew() does. Stores the
 * id of its ship in `*ship_id`, unless that is NULL. You can set the ship at once, and
 * SNISNET_SERVER_CREW_FORMED follows as for any crew. If the crew exists already, this only keeps
 * it.
 *
 * Returns SNISNET_ERR_FULL if `max_crews` is reached and no crew can be removed to make room.
 *
 * Ownership: the texts are copied. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_server_add_crew(struct snisnet_server *server,
                                                    const char *name,
                                                    const char *key,
                                                    uint32_t *ship_id);

/**
 * If `keep` is not 0, the crew stays however long it is empty, and is never removed to make room
 * for another. If `keep` is 0, the crew is an ordinary one again; if it is empty, its
 * `crew_linger_ms` start now.
 *
 * Ownership: nothing is kept. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_server_keep_crew(struct snisnet_server *server,
                                                     uint32_t ship_id,
                                                     uint32_t keep);

/**
 * Removes a crew now, even one that is kept. Its clients are kicked with `reason`, which may be
 * NULL, and SNISNET_SERVER_CREW_GONE follows.
 *
 * Ownership: the id is never valid again. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_server_remove_crew(struct snisnet_server *server,
                                                       uint32_t ship_id,
                                                       const char *reason);

/**
 * Takes the oldest event, or returns SNISNET_AGAIN if there is none. Take all events after each
 * service: with your own simulation, a new client is not welcomed and a tick's changes are not
 * sent until you have taken their event.
 *
 * Ownership: the event's pointers last until the next call of this function, or of _free, on
 * this server. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_server_next_event(struct snisnet_server *server,
                                                      struct snisnet_server_event *event);

/**
 * Ends the game without blocking: withdraws the advertisement, and disconnects every client after
 * the messages that are queued for it. Call this once a frame, in place of snisnet_server_service(),
 * for as long as it returns SNISNET_AGAIN. It returns SNISNET_OK once every client has closed, or has
 * read nothing for 2 s. After that, snisnet_server_free() does not wait.
 *
 * Ownership: the handle must still be freed. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_server_close(struct snisnet_server *server);

/**
 * Withdraws the advertisement, sends every client the messages that are queued for it, and frees
 * the handle. It waits up to 200 ms for clients to read those and close. To end the game without
 * waiting, call snisnet_server_close() first. Accepts NULL.
 *
 * Ownership: the handle becomes invalid. Threads: no other call on it may be running.
 */
void SNISNET_CALL snisnet_server_free(struct snisnet_server *server);

/**
 * Sends what you have changed or queued, and then serves clients until there is an event,
 * snisnet_server_wake() is called, or `timeout_ms` milliseconds have passed. With 0 it does a
 * bounded amount of work and never waits. With a negative value there is no time limit.
 *
 * Ownership: nothing is kept. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_server_service(struct snisnet_server *server, int32_t timeout_ms);

/**
 * Returns a descriptor that polls as readable when the server needs service, or a negative status.
 *
 * Ownership: the handle owns the descriptor, so do not read or close it.
 * Threads: one at a time per handle.
 */
int SNISNET_CALL snisnet_server_fd(const struct snisnet_server *server);

/**
 * Returns how many milliseconds you may wait on the descriptor before service is due. It is 0
 * while work or events are left, and -1 if there is no limit.
 *
 * Ownership: nothing is kept. Threads: one at a time per handle.
 */
int32_t SNISNET_CALL snisnet_server_timeout_ms(const struct snisnet_server *server);

/**
 * Makes the current or the next snisnet_server_service() return without waiting.
 *
 * Ownership: nothing is kept. Threads: any, at any time before the handle is freed.
 */
snisnet_status SNISNET_CALL snisnet_server_wake(const struct snisnet_server *server);

/**
 * Sets the function that receives log lines. NULL, the default, turns the log off.
 *
 * Ownership: `user` stays the caller's. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_server_set_log(struct snisnet_server *server,
                                                   snisnet_log_fn hook,
                                                   void *user);

/**
 * Lists all objects in order of id, one for each call, including crews' ships and the objects on
 * their decks. Set `*cursor` to 0 before the first call. Returns SNISNET_AGAIN after the last
 * object. It is safe to delete objects or service the server between calls.
 *
 * Ownership: the result is a copy. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_server_next_object(const struct snisnet_server *server,
                                                       uint64_t *cursor,
                                                       struct snisnet_server_object *object);

/**
 * Reads what an object was last set to. With `opcode` 0 it reads the object's update; otherwise
 * `opcode` is SNISNET_OP_SHIP_SDATA or SNISNET_OP_UPDATE_DAMAGE. Returns SNISNET_AGAIN if that
 * message was never set. Numbers are rounded as on the wire, and a crew's ship is as that crew
 * sees it.
 *
 * Ownership: the result is a copy. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_server_get_message(const struct snisnet_server *server,
                                                       uint32_t id,
                                                       uint32_t opcode,
                                                       snisnet_message *message);

/**
 * Pauses the game if `paused` is not 0, and otherwise resumes it. During a pause no shot or empty
 * crew expires, and the built-in game stands still. Keep servicing the server and taking its
 * events, because the ticks keep clients from timing out.
 *
 * Ownership: nothing is kept. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_server_set_paused(struct snisnet_server *server, uint32_t paused);

/**
 * Sends every client a message, which leaves with the next tick's updates. It can be
 * COMMS_TRANSMISSION (cut to 98 printable bytes), PLAY_SOUND, WARP_LIMBO (a blank screen of up to
 * 90 frames), UPDATE_RESPAWN_TIME, ROLE_ONSCREEN, SCI_SELECT_TARGET, SCI_SELECT_COORDS or NOOP.
 * Any other message is refused.
 *
 * Ownership: the message is copied. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_server_send_all(struct snisnet_server *server,
                                                    const snisnet_message *message);

/**
 * Like snisnet_server_send_all(), but sends only to the clients of one crew that have any of
 * `roles`. `ship_id` may be SNISNET_EVERY_CREW. With SNISNET_ROLE_ALL, the whole crew gets the
 * message.
 *
 * Ownership: the message is copied. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_server_send_crew(struct snisnet_server *server,
                                                     uint32_t ship_id,
                                                     uint32_t roles,
                                                     const snisnet_message *message);

/**
 * Like snisnet_server_send_all(), but sends only to one client.
 *
 * Ownership: the message is copied. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_server_send_client(struct snisnet_server *server,
                                                       uint64_t client,
                                                       const snisnet_message *message);

/**
 * Disconnects a client. `reason`, which may be NULL, goes into the log and the
 * SNISNET_SERVER_CLIENT_LEFT event. The client is told the reason only in an engine's own game. A
 * client that had been welcomed still gets the messages that you sent it.
 *
 * Ownership: the reason is copied. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_server_kick(struct snisnet_server *server,
                                                uint64_t client,
                                                const char *reason);

/**
 * Lets a client make a game master's requests and run scripts, or forbids it if `allowed` is 0,
 * whatever roles the client claims. In SNIS068 no client may until you allow it, so call this when
 * you take SNISNET_SERVER_CLIENT_JOINED.
 *
 * Ownership: nothing is kept. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_server_allow_game_master(struct snisnet_server *server,
                                                             uint64_t client,
                                                             uint32_t allowed);

/**
 * Reads the counters of one client, or of SNISNET_ALL_CLIENTS.
 *
 * Ownership: the result is a copy. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_server_get_stats(const struct snisnet_server *server,
                                                     uint64_t client,
                                                     struct snisnet_server_stats *stats);

/**
 * Makes an object from its first update, such as SNISNET_OP_UPDATE_PLANET. The id in the update is
 * ignored: the server chooses one, and stores it in `*id` unless that is NULL. `crew` is
 * SNISNET_EVERY_CREW, or the ship of the one crew that sees the object. An object on a deck, the
 * floor plan inside a ship, must belong to one crew.
 *
 * Returns SNISNET_ERR_LIMIT for what the game's own client cannot hold: a 21st nebula, a 201st
 * object on a deck, or more than `max_objects`.
 *
 * Ownership: the update is copied. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_server_add_object(struct snisnet_server *server,
                                                      const snisnet_message *update,
                                                      uint32_t crew,
                                                      uint32_t *id);

/**
 * Changes the object whose id is in `message`. The message is the object's update, its
 * SNISNET_OP_UPDATE_DAMAGE or its SNISNET_OP_SHIP_SDATA. Call this as often as you like: at each
 * tick clients get what has changed, and late joiners get everything. Of a crew's ship, other
 * crews see only the position, velocity and heading, whether it is alive, its damage and, if they
 * scan it, its science data.
 *
 * Angles are wrapped into one turn. A coordinate that is not within 2,000,000 of 0 is refused, and
 * so is an update of another kind of object.
 *
 * Ownership: the message is copied. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_server_set_object(struct snisnet_server *server,
                                                      const snisnet_message *message);

/**
 * Deletes an object. A crew's ship and the objects on its deck cannot be deleted, because they go
 * only with the crew. To destroy a crew's ship, set its `alive` to 0.
 *
 * Ownership: the id is never valid again. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_server_delete_object(struct snisnet_server *server, uint32_t id);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#pragma pack(pop)

#endif  /* SNISNET_SERVER_H */
