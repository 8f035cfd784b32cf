/* Hosting a game, with the built-in simulation or your own.
 *
 * Generated from src/ffi/server/mod.rs. */

#ifndef SNISNET_SERVER_H
#define SNISNET_SERVER_H

#include <snisnet/base.h>
#include <snisnet/messages.h>

/**
 * Simulation: the game of 2013. Ticks are not events, nor are requests, but for comms if
 * `relay_comms` is 0.
 */
#define SNISNET_SIMULATION_BUILT_IN 0

/** Simulation: yours. The world starts empty, and ticks and requests are events too. */
#define SNISNET_SIMULATION_OWN 1

/** The room for a crew's key, which is 40 hexadecimal digits and a NUL. */
#define SNISNET_CREW_KEY_SIZE 48

/** Event, ten times a second or at an engine's own `tick_rate`: move the world. What you change is sent at the next service. */
#define SNISNET_SERVER_TICK 1

/**
 * Event: a new crew, known from now on by `ship_id`. Except in an engine's own game, it already
 * has a ship at the origin and a robot with `robot_id`, which you may set.
 */
#define SNISNET_SERVER_CREW_FORMED 2

/** Event: a crew is gone, and with it its ship and the objects that only it saw. */
#define SNISNET_SERVER_CREW_GONE 3

/** Event: a client has logged in. To refuse it, kick it before the next service. */
#define SNISNET_SERVER_CLIENT_JOINED 4

/** Event: a client that had joined is gone. */
#define SNISNET_SERVER_CLIENT_LEFT 5

/**
 * Event: a client asks for something. A setting names the sender's own ship, a dead ship does not
 * steer, fire or warp, and a demon command comes from a demon. Comms, echoes and science
 * questions have been answered already. Other ids in a request may be stale or made up.
 */
#define SNISNET_SERVER_REQUEST 6

/**
 * Event: the server has deleted `object_id`, a shot or an explosion that had not changed for
 * `shot_lifetime_ms`.
 */
#define SNISNET_SERVER_OBJECT_EXPIRED 7

/** Event, in an engine's own game: a client has taken other `roles`. */
#define SNISNET_SERVER_ROLES_CHANGED 8

/** For snisnet_server_get_stats(): every connection since the start, added up. */
#define SNISNET_ALL_CLIENTS 0

/** In place of one crew's ship, for snisnet_server_add_object() and snisnet_server_send_crew(). */
#define SNISNET_EVERY_CREW 4294967295

/** A listening server, with its advertisement and its lobby. */
typedef struct snisnet_server snisnet_server;

/** The settings of a server. Start from snisnet_server_config_init(). */
typedef struct snisnet_server_config {
  /** Set by snisnet_server_config_init(). */
  uint32_t struct_size;
  /**
   * The TCP port, or 0 for any that is free: 0. Finders and lobbies are told it either way, but
   * a firewall needs a fixed one.
   */
  uint32_t port;
  /**
   * A numeric address of this machine. NULL means every IPv4 address, and "::" every IPv4 and
   * IPv6 one. With "127.0.0.1" nothing leaves the machine: SSLP and the lobby follow.
   */
  const char *bind_address;
  /** What finders and lobbies show, up to 32 bytes. NULL means "snisnet". */
  const char *name;
  /**
   * The lobby to register with. NULL means one inside this server, or the one that already
   * holds `lobby_port` on this machine.
   */
  const char *lobby_host;
  /** SNISNET_SIMULATION_BUILT_IN, the default, or SNISNET_SIMULATION_OWN. */
  uint32_t simulation;
  /** For the built-in simulation: the same seed and requests give the same game. */
  uint32_t seed;
  /** If not 0, the server is advertised by SSLP as type "SNIS001": 1. */
  uint32_t advertise;
  /** SSLP's UDP port: 15367. */
  uint32_t sslp_port;
  /** If not 0, the server is listed in a lobby, which is the original client's only way in: 1. */
  uint32_t use_lobby;
  /** The lobby's TCP port: 2914. */
  uint32_t lobby_port;
  /**
   * If not 0, the default, a client on a local or private network may give demon commands by
   * claiming SNISNET_ROLE_DEMON. Any other needs snisnet_server_allow_game_master().
   */
  uint32_t allow_demon;
  /** If 0, comms reach only you, as requests, and you decide who hears them: 1. */
  uint32_t relay_comms;
  /** From connecting to a complete login: 10000. */
  uint32_t handshake_timeout_ms;
  /** Connections that have not logged in. The address with most gives up its oldest: 256. */
  uint32_t max_handshakes;
  /** Clients that have logged in: 1024. */
  uint32_t max_clients;
  /** Clients from one address, other than loopback: 256. */
  uint32_t max_clients_per_host;
  /** Crews. For a new one, the address with most empty crews gives up its oldest: 500. */
  uint32_t max_crews;
  /** How long an empty crew keeps its ship: 600000. */
  uint32_t crew_linger_ms;
  /** Objects other than crews' ships and decks. With `max_crews`, at most 5000: 4500. */
  uint32_t max_objects;
  /** A shot or an explosion that has not changed for this long is deleted: 10000. */
  uint32_t shot_lifetime_ms;
  /** Per client. Further requests wait in the network, and none is lost: 500. */
  uint32_t requests_per_second;
  /** Per crew. Further shots are ignored: 50. */
  uint32_t shots_per_second;
  /** Per crew, and 20 times as many for the whole server. Further lines are ignored: 20. */
  uint32_t comms_per_second;
  /** Per client: settings that are answered at once. Further ones show at the next tick: 100. */
  uint32_t answers_per_second;
  /** Events that you have not taken. Beyond this, input waits in the network: 4096. */
  uint32_t max_events;
  /** Per client: one-off messages that may wait while it does not read: 262144. */
  uint32_t max_queued_bytes;
  /** A client that has not caught up, or not answered, for this long is dropped: 30000. */
  uint32_t stall_timeout_ms;
  /** Must be 0. */
  uint32_t reserved;
  /** A SNISNET_PROTOCOL_ value: SNISNET_PROTOCOL_SNIS001. */
  uint32_t protocol;
  /** Must be 0. */
  uint32_t reserved_2;
  /**
   * For SNISNET_PROTOCOL_OWN, and required: the game's name, of up to 32 bytes. It is the server's
   * SSLP type, and a client must have the same.
   */
  const char *game;
  /** For SNISNET_PROTOCOL_OWN: up to 32 bytes, which a client must have too. NULL means "". */
  const char *game_version;
  /** For SNISNET_PROTOCOL_OWN: what a client must give as its `server_password`, or NULL for none. */
  const char *password;
  /** For SNISNET_PROTOCOL_OWN: ticks a second, up to 120: 20. */
  uint32_t tick_rate;
  /** For SNISNET_PROTOCOL_OWN: the longest message that a client may send, up to 16 MiB: 1048576. */
  uint32_t max_message_bytes;
  /**
   * What a lobby shows as the server's place, up to 19 bytes. In SNIS068 it is the solar system's
   * name, to which another server's SWITCH_SERVER sends a crew. NULL means none.
   */
  const char *location;
  /**
   * If 0, the default, a server of SNIS001 or SNIS068 and its lobby admit only peers on this
   * machine, on its subnets, or at private or link-local addresses. Otherwise they admit any
   * peer. An engine's own game always admits any peer that has its `password`.
   */
  uint32_t allow_remote_networks;
  /** Must be 0. */
  uint32_t reserved_3;
} snisnet_server_config;

/** A client that has logged in. */
typedef struct snisnet_server_client {
  /** Set this to `sizeof(snisnet_server_client)`. */
  uint32_t struct_size;
  /** Its crew's ship. */
  uint32_t ship_id;
  /** As in events. */
  uint64_t client;
  /** Where it connects from. */
  snisnet_address address;
  /** A bit for each role that it plays. */
  uint32_t roles;
  /** Always 0. */
  uint32_t reserved;
} snisnet_server_client;

/** A crew, with clients or without. */
typedef struct snisnet_server_crew {
  /** Set this to `sizeof(snisnet_server_crew)`. */
  uint32_t struct_size;
  /** Its ship. The id lasts only for this run of the server. */
  uint32_t ship_id;
  /** How many are aboard. */
  uint32_t clients;
  /** 1 if it stays however long it is empty. */
  uint32_t is_kept;
  /**
   * The same for the same name and password in every run, and different for any others. Save a
   * ship under it. Nobody can log in with it, but guesses at the password can be tried on it.
   */
  char key[SNISNET_CREW_KEY_SIZE];
  /** Its ship's name. A stranger may have written it. */
  char name[72];
} snisnet_server_crew;

/** Something that happened. Fields that do not apply are 0, NULL, "" or SNISNET_NO_ID. */
typedef struct snisnet_server_event {
  /** Set this to `sizeof(snisnet_server_event)`. */
  uint32_t struct_size;
  /** A SNISNET_SERVER_ event. Ignore any that you do not know. */
  uint32_t kind;
  /** For _CLIENT_JOINED, _CLIENT_LEFT and _REQUEST. Ids start at 1 and are never reused. */
  uint64_t client;
  /** For all but _TICK and _OBJECT_EXPIRED: the crew's ship. */
  uint32_t ship_id;
  /** For _CREW_FORMED. */
  uint32_t robot_id;
  /** For _CLIENT_JOINED, _CLIENT_LEFT and _REQUEST: the client's SNISNET_ROLE_ bits. */
  uint32_t roles;
  /**
   * For _CLIENT_LEFT: SNISNET_ERR_CLOSED, _REJECTED (kicked), _TIMEOUT or _LIMIT (it did not
   * read), _PROTOCOL, _TRUNCATED or _SYSTEM.
   */
  snisnet_status status;
  /** For _REQUEST in SNIS001. */
  const snisnet_message *message;
  /** For _CLIENT_LEFT: the cause, in words that are safe to print. */
  const char *reason;
  /** For _CLIENT_JOINED and _CLIENT_LEFT. */
  snisnet_address address;
  /** With `ship_id`: the crew's name, as much as fits. In SNIS001 it is ASCII letters and digits. */
  char ship_name[24];
  /** For _TICK: its number, which follows real time. */
  uint64_t tick;
  /** For _TICK: how many you never had just before it, for want of service or of taking events. */
  uint32_t missed_ticks;
  /** For _OBJECT_EXPIRED. */
  uint32_t object_id;
  /**
   * For _CREW_FORMED, _CREW_GONE, _CLIENT_JOINED and _CLIENT_LEFT: the same for the same name and
   * password in every run. Save a ship under this, not under its name.
   */
  char crew_key[SNISNET_CREW_KEY_SIZE];
  /** For _REQUEST in SNIS068. */
  const struct snisnet_068_message *message_068;
  /** For _REQUEST in an engine's own game: the message's bytes, not aligned and not checked. */
  const void *data;
  /** How many they are. */
  uint32_t size;
  /** With `data`: the message's number. */
  uint32_t number;
  /** `ship_name`, with room for the longer names of an engine's own game. A stranger wrote it. */
  char crew_name[72];
} snisnet_server_event;

/** What the server knows of any object. snisnet_server_get_message() has what it was set to. */
typedef struct snisnet_server_object {
  /** Set this to `sizeof(snisnet_server_object)`. */
  uint32_t struct_size;
  /** It lasts only for this run of the server. */
  uint32_t id;
  /** One SNISNET_KIND_ bit. */
  uint32_t kind;
  /** As it was added: SNISNET_EVERY_CREW, or the ship of the crew with which it goes. */
  uint32_t crew;
} snisnet_server_object;

/** The size of the game, and the counters of one connection or of all. */
typedef struct snisnet_server_stats {
  /** Set this to `sizeof(snisnet_server_stats)`. */
  uint32_t struct_size;
  /** In the whole server now. */
  uint32_t clients;
  /** In the whole server now, those with no client included. */
  uint32_t crews;
  /** In the whole server now, less crews' ships and decks. */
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
  /** Ticks that were merged into a later one because the client was behind. */
  uint64_t updates_skipped;
  /** Requests that lacked authority, or were over the limit of shots or comms. */
  uint64_t requests_ignored;
} snisnet_server_stats;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * Fills `config` with the defaults. `size` is `sizeof *config`.
 *
 * Ownership: the caller's. Threads: any.
 */
snisnet_status snisnet_server_config_init(struct snisnet_server_config *config, size_t size);

/**
 * Starts listening. Blocks only while the name of `lobby_host` is looked up.
 *
 * Ownership: end it with snisnet_server_free(); `config` is copied. Threads: any.
 */
snisnet_status snisnet_server_new(const struct snisnet_server_config *config,
                                  struct snisnet_server **server);

/**
 * Gives the address that the server listens on, with the port that it got.
 *
 * Ownership: it is a copy. Threads: one at a time per handle.
 */
snisnet_status snisnet_server_address(const struct snisnet_server *server,
                                      snisnet_address *address);

/**
 * Changes the name that finders and browsers show. Gives SNISNET_ERR_STATE for a server that a lobby
 * lists, which an engine's own game never is.
 *
 * Ownership: the text is copied. Threads: one at a time per handle.
 */
snisnet_status snisnet_server_rename(struct snisnet_server *server,
                                     const char *name);

/**
 * Steps through the clients that have logged in, oldest first. Start with `*cursor` at 0;
 * SNISNET_AGAIN is the end. Kicking or servicing on the way does no harm.
 *
 * Ownership: it is a copy. Threads: one at a time per handle.
 */
snisnet_status snisnet_server_next_client(const struct snisnet_server *server,
                                          uint64_t *cursor,
                                          struct snisnet_server_client *client);

/**
 * Steps through the crews in the same way, in order of `ship_id`.
 *
 * Ownership: it is a copy. Threads: one at a time per handle.
 */
snisnet_status snisnet_server_next_crew(const struct snisnet_server *server,
                                        uint64_t *cursor,
                                        struct snisnet_server_crew *crew);

/**
 * Looks up the crew of a ship, or gives SNISNET_ERR_NOT_FOUND.
 *
 * Ownership: it is a copy. Threads: one at a time per handle.
 */
snisnet_status snisnet_server_get_crew(const struct snisnet_server *server,
                                       uint32_t ship_id,
                                       struct snisnet_server_crew *crew);

/**
 * Writes the key of the crew whose clients give this name and password, whether or not it exists.
 * `key` has room for SNISNET_CREW_KEY_SIZE bytes. A NULL password is an empty one.
 *
 * Ownership: nothing is kept. Threads: one at a time per handle.
 */
snisnet_status snisnet_server_crew_key(const struct snisnet_server *server,
                                       const char *name,
                                       const char *password,
                                       char *key);

/**
 * Makes a crew before its first login, and keeps it as snisnet_server_keep_crew() does. Stores its
 * ship in `ship_id` unless that is NULL. The ship can be set at once; SNISNET_SERVER_CREW_FORMED
 * follows as for any crew. If the crew exists already, it is only kept.
 *
 * Gives SNISNET_ERR_FULL if `max_crews` is reached and no crew can give way.
 *
 * Ownership: the texts are copied. Threads: one at a time per handle.
 */
snisnet_status snisnet_server_add_crew(struct snisnet_server *server,
                                       const char *name,
                                       const char *key,
                                       uint32_t *ship_id);

/**
 * If `keep` is not 0, the crew stays however long it is empty, and never gives up its place. If it
 * is 0, the crew is an ordinary one again, whose `crew_linger_ms` start now if it is empty.
 *
 * Ownership: nothing is kept. Threads: one at a time per handle.
 */
snisnet_status snisnet_server_keep_crew(struct snisnet_server *server,
                                        uint32_t ship_id,
                                        uint32_t keep);

/**
 * Ends a crew now, kept or not. Its clients are kicked with `reason`, which may be NULL, and
 * SNISNET_SERVER_CREW_GONE follows.
 *
 * Ownership: the id is never valid again. Threads: one at a time per handle.
 */
snisnet_status snisnet_server_remove_crew(struct snisnet_server *server,
                                          uint32_t ship_id,
                                          const char *reason);

/**
 * Takes the oldest event, or returns SNISNET_AGAIN. Take them all after each service: with your
 * own simulation, a newcomer and a tick's updates wait until you have taken their event.
 *
 * Ownership: the event's pointers last until the next call of this function, or of _free, on
 * this server. Threads: one at a time per handle.
 */
snisnet_status snisnet_server_next_event(struct snisnet_server *server,
                                         struct snisnet_server_event *event);

/**
 * Withdraws the advertisement, sends everybody the messages that wait for them, and ends the
 * handle. Clients have up to 200 ms to take those and close. Accepts NULL.
 *
 * Ownership: the handle is gone. Threads: no other call on it may be running.
 */
void snisnet_server_free(struct snisnet_server *server);

/**
 * Sends what the last events led to, then serves clients until there is an event, a wake-up
 * comes, or `timeout_ms` has passed. 0 does a bounded amount of work and never waits; a negative
 * value has no limit.
 *
 * Ownership: nothing is kept. Threads: one at a time per handle.
 */
snisnet_status snisnet_server_service(struct snisnet_server *server, int32_t timeout_ms);

/**
 * A descriptor that polls as readable when the server needs service, or a negative status.
 *
 * Ownership: the handle's; do not read or close it. Threads: one at a time per handle.
 */
int snisnet_server_fd(const struct snisnet_server *server);

/**
 * How long the caller may wait on the descriptor before service is due: 0 while work or events
 * are left, and -1 for no limit.
 *
 * Ownership: nothing is kept. Threads: one at a time per handle.
 */
int32_t snisnet_server_timeout_ms(const struct snisnet_server *server);

/**
 * Ends the wait of the present or the next snisnet_server_service().
 *
 * Ownership: nothing is kept. Threads: any, at any time before the handle is freed.
 */
snisnet_status snisnet_server_wake(const struct snisnet_server *server);

/**
 * Sets the function that receives log lines. NULL, the default, turns the log off.
 *
 * Ownership: `user` stays the caller's. Threads: one at a time per handle.
 */
snisnet_status snisnet_server_set_log(struct snisnet_server *server,
                                      snisnet_log_fn hook,
                                      void *user);

/**
 * Steps through all objects in order of id, crews' ships and decks included. Start with `*cursor`
 * at 0; SNISNET_AGAIN is the end. Deleting or servicing on the way does no harm.
 *
 * Ownership: it is a copy. Threads: one at a time per handle.
 */
snisnet_status snisnet_server_next_object(const struct snisnet_server *server,
                                          uint64_t *cursor,
                                          struct snisnet_server_object *object);

/**
 * Reads back what an object was last set to: its update if `opcode` is 0, or else
 * SNISNET_OP_SHIP_SDATA or SNISNET_OP_UPDATE_DAMAGE. Returns SNISNET_AGAIN if that was never set.
 * Numbers are rounded as on the wire, and a crew's ship is as that crew sees it.
 *
 * Ownership: it is a copy. Threads: one at a time per handle.
 */
snisnet_status snisnet_server_get_message(const struct snisnet_server *server,
                                          uint32_t id,
                                          uint32_t opcode,
                                          snisnet_message *message);

/**
 * While `paused` is not 0, no shot expires, no empty crew goes for its age, and the built-in game
 * stands still. Go on servicing and taking events: ticks keep clients from timing out.
 *
 * Ownership: nothing is kept. Threads: one at a time per handle.
 */
snisnet_status snisnet_server_set_paused(struct snisnet_server *server, uint32_t paused);

/**
 * Sends every client a one-off message, with the next tick's updates: COMMS_TRANSMISSION (cut to
 * 98 printable bytes), PLAY_SOUND, WARP_LIMBO (up to 90 frames), UPDATE_RESPAWN_TIME,
 * ROLE_ONSCREEN, SCI_SELECT_TARGET, SCI_SELECT_COORDS or NOOP. Anything else is refused.
 *
 * Ownership: the message is copied. Threads: one at a time per handle.
 */
snisnet_status snisnet_server_send_all(struct snisnet_server *server,
                                       const snisnet_message *message);

/**
 * The same, to those clients of one crew, or of SNISNET_EVERY_CREW, that have any of `roles`.
 * SNISNET_ROLE_ALL is the whole crew.
 *
 * Ownership: the message is copied. Threads: one at a time per handle.
 */
snisnet_status snisnet_server_send_crew(struct snisnet_server *server,
                                        uint32_t ship_id,
                                        uint32_t roles,
                                        const snisnet_message *message);

/**
 * The same, to one client.
 *
 * Ownership: the message is copied. Threads: one at a time per handle.
 */
snisnet_status snisnet_server_send_client(struct snisnet_server *server,
                                          uint64_t client,
                                          const snisnet_message *message);

/**
 * Disconnects a client. `reason`, which may be NULL, goes into the log and the
 * SNISNET_SERVER_CLIENT_LEFT event; only an engine's own client is told it. One that was
 * playing still gets the messages that you sent it.
 *
 * Ownership: the reason is copied. Threads: one at a time per handle.
 */
snisnet_status snisnet_server_kick(struct snisnet_server *server,
                                   uint64_t client,
                                   const char *reason);

/**
 * Lets a client make a game master's requests and run scripts, or with `allowed` 0 forbids it,
 * whatever roles it claims. In SNIS068 no client may until you allow it; do so as it joins.
 *
 * Ownership: nothing is kept. Threads: one at a time per handle.
 */
snisnet_status snisnet_server_allow_game_master(struct snisnet_server *server,
                                                uint64_t client,
                                                uint32_t allowed);

/**
 * Reads the counters of one client, or of SNISNET_ALL_CLIENTS.
 *
 * Ownership: they are a copy. Threads: one at a time per handle.
 */
snisnet_status snisnet_server_get_stats(const struct snisnet_server *server,
                                        uint64_t client,
                                        struct snisnet_server_stats *stats);

/**
 * Makes an object from its first update, such as SNISNET_OP_UPDATE_PLANET. The id in the update is
 * ignored: the server chooses one, and stores it in `id` unless that is NULL. `crew` is
 * SNISNET_EVERY_CREW, or the ship of the one crew that sees it, as it must be for a deck's objects.
 *
 * Gives SNISNET_ERR_LIMIT for what the original client cannot hold: a 21st nebula, a 201st object
 * on a deck, or more than `max_objects`.
 *
 * Ownership: the update is copied. Threads: one at a time per handle.
 */
snisnet_status snisnet_server_add_object(struct snisnet_server *server,
                                         const snisnet_message *update,
                                         uint32_t crew,
                                         uint32_t *id);

/**
 * Changes the object whose id is in `message`, which is its update, its SNISNET_OP_UPDATE_DAMAGE
 * or its SNISNET_OP_SHIP_SDATA. Call it as often as you like: clients get what has changed, at the
 * tick, and late joiners get everything. Of a crew's ship, other crews see only the position,
 * velocity, heading, whether it lives, its damage and, by scanning, its science data.
 *
 * Angles are brought into one turn. A coordinate that is not within 2,000,000 of 0 is refused, as
 * is a change of kind.
 *
 * Ownership: the message is copied. Threads: one at a time per handle.
 */
snisnet_status snisnet_server_set_object(struct snisnet_server *server,
                                         const snisnet_message *message);

/**
 * Deletes an object for good. A crew's ship and a deck's objects cannot be deleted: they go with
 * the crew. To destroy a crew's ship, set its `alive` to 0.
 *
 * Ownership: the id is never valid again. Threads: one at a time per handle.
 */
snisnet_status snisnet_server_delete_object(struct snisnet_server *server, uint32_t id);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* SNISNET_SERVER_H */
