#ifndef SNISNET_BASE_H
#define SNISNET_BASE_H
#include <stddef.h>
#include <stdint.h>
#pragma pack(push, 8)
#define SNISNET_VERSION "1.2.0"
#define SNISNET_VERSION_MAJOR 1
#define SNISNET_VERSION_MINOR 2
#define SNISNET_VERSION_PATCH 0
#if defined(_MSC_VER)
#define SNISNET_CALL __cdecl
#elif defined(__i386__)
#define SNISNET_CALL __attribute__((__cdecl__))
#else
#define SNISNET_CALL
#endif
#define SNISNET_ERR_INVALID_ARGUMENT -1
#define SNISNET_ERR_BUFFER_TOO_SMALL -2
#define SNISNET_ERR_PROTOCOL -3
#define SNISNET_ERR_TRUNCATED -4
#define SNISNET_ERR_LIMIT -5
#define SNISNET_ERR_NOT_FOUND -6
#define SNISNET_ERR_STATE -7
#define SNISNET_ERR_SYSTEM -8
#define SNISNET_ERR_ADDRESS_IN_USE -9
#define SNISNET_ERR_RESOLVE -10
#define SNISNET_ERR_REFUSED -11
#define SNISNET_ERR_UNREACHABLE -12
#define SNISNET_ERR_TIMEOUT -13
#define SNISNET_ERR_REJECTED -14
#define SNISNET_ERR_CLOSED -15
#define SNISNET_ERR_UNSUPPORTED -16
#define SNISNET_ERR_PANIC -17
#define SNISNET_ERR_FULL -18
#define SNISNET_ERR_SHIP_EXISTS -19
#define SNISNET_ERR_NO_SUCH_SHIP -20
#define SNISNET_ERR_WRONG_VERSION -21
#define SNISNET_ERR_WRONG_PASSWORD -22
#define SNISNET_ERR_WRONG_GAME -23
#define SNISNET_ERR_KICKED -24
#define SNISNET_ERR_WRONG_CREW_PASSWORD -25
#define SNISNET_ERR_AMBIGUOUS -26
#define SNISNET_PROTOCOL_SNIS001 0
#define SNISNET_PROTOCOL_SNIS068 1
#define SNISNET_PROTOCOL_OWN 2
#define SNISNET_PROTOCOL_ANY 4294967295
#define SNISNET_LOG_INFO 1
#define SNISNET_LOG_WARNING 2
typedef int32_t snisnet_status;
typedef struct snisnet_address {
  uint16_t ip_version;
  uint16_t port;
  uint8_t ip[16];
  char host[60];
} snisnet_address;
typedef void (SNISNET_CALL *snisnet_log_fn)(void *user, uint32_t level, const char *line);
#define SNISNET_OK 0
#define SNISNET_AGAIN 1
#ifdef __cplusplus
extern "C" {
#endif
const char *SNISNET_CALL snisnet_status_text(snisnet_status status);
const char *SNISNET_CALL snisnet_last_error(void);
const char *SNISNET_CALL snisnet_version(void);
#ifdef __cplusplus
}
#endif
#pragma pack(pop)
#endif
#ifndef SNISNET_MESSAGES_H
#define SNISNET_MESSAGES_H
#include <stdint.h>
#pragma pack(push, 8)
#define SNISNET_GAME_TYPE "SNIS001"
#define SNISNET_OP_UPDATE_SHIP 100
#define SNISNET_OP_UPDATE_STARBASE 101
#define SNISNET_OP_UPDATE_LASER 102
#define SNISNET_OP_UPDATE_TORPEDO 103
#define SNISNET_OP_UPDATE_PLAYER 104
#define SNISNET_OP_ID_CLIENT_SHIP 106
#define SNISNET_OP_UPDATE_PLANET 107
#define SNISNET_OP_REQUEST_YAW 108
#define SNISNET_OP_REQUEST_THRUST 109
#define SNISNET_OP_REQUEST_GUNYAW 110
#define SNISNET_OP_REQUEST_TORPEDO 111
#define SNISNET_OP_DELETE_OBJECT 112
#define SNISNET_OP_UPDATE_EXPLOSION 113
#define SNISNET_OP_PLAY_SOUND 114
#define SNISNET_OP_REQUEST_SCIYAW 115
#define SNISNET_OP_REQUEST_SCIBEAMWIDTH 116
#define SNISNET_OP_UPDATE_SHIP2 117
#define SNISNET_OP_ECON_UPDATE_SHIP 118
#define SNISNET_OP_REQUEST_SHIP_SDATA 119
#define SNISNET_OP_SHIP_SDATA 120
#define SNISNET_OP_LOAD_TORPEDO 121
#define SNISNET_OP_REQUEST_THROTTLE 123
#define SNISNET_OP_REQUEST_MANEUVERING_PWR 124
#define SNISNET_OP_REQUEST_WARP_PWR 125
#define SNISNET_OP_REQUEST_IMPULSE_PWR 126
#define SNISNET_OP_REQUEST_SHIELDS_PWR 127
#define SNISNET_OP_REQUEST_COMMS_PWR 128
#define SNISNET_OP_REQUEST_SENSORS_PWR 129
#define SNISNET_OP_REQUEST_PHASERBANKS_PWR 130
#define SNISNET_OP_REQUEST_SCIZOOM 131
#define SNISNET_OP_REQUEST_WARPDRIVE 132
#define SNISNET_OP_ENGAGE_WARP 133
#define SNISNET_OP_ROLE_ONSCREEN 134
#define SNISNET_OP_SCI_SELECT_TARGET 135
#define SNISNET_OP_UPDATE_DAMAGE 136
#define SNISNET_OP_REQUEST_LASER 137
#define SNISNET_OP_REQUEST_LASER_WAVELENGTH 138
#define SNISNET_OP_SCI_SELECT_COORDS 139
#define SNISNET_OP_REQUEST_SHIELD 140
#define SNISNET_OP_UPDATE_RESPAWN_TIME 141
#define SNISNET_OP_UPDATE_NETSTATS 142
#define SNISNET_OP_COMMS_TRANSMISSION 143
#define SNISNET_OP_WARP_LIMBO 144
#define SNISNET_OP_DEMON_COMMAND 145
#define SNISNET_OP_UPDATE_NEBULA 146
#define SNISNET_OP_DAMCON_OBJ_UPDATE 147
#define SNISNET_OP_REQUEST_ROBOT_YAW 148
#define SNISNET_OP_REQUEST_ROBOT_THRUST 149
#define SNISNET_OP_DAMCON_SOCKET_UPDATE 150
#define SNISNET_OP_NOOP 65535
#define SNISNET_OP_ACK_PLAYER 105
#define SNISNET_OP_REQUEST_PHASER 122
#define SNISNET_OP_POS_SHIP 200
#define SNISNET_OP_POS_STARBASE 201
#define SNISNET_OP_POS_LASER 202
#define SNISNET_ROLE_MAIN 0x001
#define SNISNET_ROLE_NAVIGATION 0x002
#define SNISNET_ROLE_WEAPONS 0x004
#define SNISNET_ROLE_ENGINEERING 0x008
#define SNISNET_ROLE_SCIENCE 0x010
#define SNISNET_ROLE_COMMS 0x020
#define SNISNET_ROLE_DEBUG 0x040
#define SNISNET_ROLE_DEMON 0x080
#define SNISNET_ROLE_DAMCON 0x100
#define SNISNET_ROLE_SOUND 0x200
#define SNISNET_ROLE_ALL 0xFFFFFFFF
#define SNISNET_SCREEN_MAIN 0
#define SNISNET_SCREEN_NAVIGATION 1
#define SNISNET_SCREEN_WEAPONS 2
#define SNISNET_SCREEN_ENGINEERING 3
#define SNISNET_SCREEN_SCIENCE 4
#define SNISNET_SCREEN_COMMS 5
#define SNISNET_SCREEN_DEBUG 6
#define SNISNET_SCREEN_DEMON 7
#define SNISNET_SCREEN_DAMCON 8
#define SNISNET_LEFT 1
#define SNISNET_RIGHT 2
#define SNISNET_ASTERN 1
#define SNISNET_AHEAD 2
#define SNISNET_NARROWER 1
#define SNISNET_WIDER 2
#define SNISNET_SOUND_EXPLOSION 1
#define SNISNET_SOUND_TORPEDO 2
#define SNISNET_SOUND_PHASER 3
#define SNISNET_DECK_ROBOT 0
#define SNISNET_DECK_WARP_DRIVE 1
#define SNISNET_DECK_SENSOR_ARRAY 2
#define SNISNET_DECK_COMMUNICATIONS 3
#define SNISNET_DECK_NAVIGATION 4
#define SNISNET_DECK_PHASER_BANK 5
#define SNISNET_DECK_TORPEDO_SYSTEM 6
#define SNISNET_DECK_SHIELD_SYSTEM 7
#define SNISNET_DECK_SOCKET 8
#define SNISNET_DEMON_ATTACK 1
#define SNISNET_NO_ID 0xFFFFFFFF
#define SNISNET_MAX_NAME_LENGTH 19
#define SNISNET_MAX_MESSAGE_LENGTH 2053
typedef struct snisnet_ship {
  uint32_t id;
  uint32_t alive;
  double x;
  double y;
  double vx;
  double vy;
  double heading;
  uint32_t torpedoes;
  uint32_t power;
  double gun_heading;
  double sci_heading;
  double sci_beam_width;
  uint8_t tubes;
  uint8_t throttle;
  uint8_t rpm;
  uint32_t fuel;
  uint8_t temp;
  uint8_t pwr_maneuvering;
  uint8_t pwr_warp;
  uint8_t pwr_impulse;
  uint8_t pwr_sensors;
  uint8_t pwr_comms;
  uint8_t pwr_phaserbanks;
  uint8_t pwr_shields;
  uint8_t scizoom;
  uint8_t warpdrive;
  uint8_t requested_warpdrive;
  uint8_t requested_shield;
  uint8_t phaser_charge;
  uint8_t phaser_wavelength;
} snisnet_ship;
typedef struct snisnet_place {
  uint32_t id;
  double x;
  double y;
} snisnet_place;
typedef struct snisnet_shot {
  uint32_t id;
  uint32_t ship_id;
  double x;
  double y;
  double vx;
  double vy;
} snisnet_shot;
typedef struct snisnet_login {
  uint32_t role;
  char shipname[20];
  char password[20];
} snisnet_login;
typedef struct snisnet_welcome {
  uint32_t ship_id;
} snisnet_welcome;
typedef struct snisnet_nudge {
  uint8_t direction;
} snisnet_nudge;
typedef struct snisnet_target {
  uint32_t id;
} snisnet_target;
typedef struct snisnet_explosion {
  uint32_t id;
  double x;
  double y;
  uint16_t nsparks;
  uint16_t velocity;
  uint16_t time;
} snisnet_explosion;
typedef struct snisnet_sound {
  uint16_t sound;
} snisnet_sound;
typedef struct snisnet_computer_ship {
  uint32_t id;
  uint32_t alive;
  double x;
  double y;
  double speed;
  double heading;
  uint32_t victim;
} snisnet_computer_ship;
typedef struct snisnet_science {
  uint32_t id;
  uint8_t subclass;
  uint8_t shield_strength;
  uint8_t shield_wavelength;
  uint8_t shield_width;
  uint8_t shield_depth;
  char name[20];
} snisnet_science;
typedef struct snisnet_setting {
  uint32_t ship_id;
  uint8_t value;
} snisnet_setting;
typedef struct snisnet_onscreen {
  uint8_t display_mode;
} snisnet_onscreen;
typedef struct snisnet_damage {
  uint32_t id;
  uint8_t shields;
  uint8_t impulse;
  uint8_t warp;
  uint8_t torpedo_tubes;
  uint8_t phaser_banks;
  uint8_t sensors;
  uint8_t comms;
} snisnet_damage;
typedef struct snisnet_point {
  double x;
  double y;
} snisnet_point;
typedef struct snisnet_respawn {
  uint8_t seconds;
} snisnet_respawn;
typedef struct snisnet_netstats {
  uint64_t bytes_sent;
  uint64_t bytes_received;
  uint32_t elapsed_seconds;
} snisnet_netstats;
typedef struct snisnet_comms {
  uint8_t length;
  char text[256];
} snisnet_comms;
typedef struct snisnet_warp_limbo {
  uint16_t frames;
} snisnet_warp_limbo;
typedef struct snisnet_demon_command {
  uint8_t command;
  uint32_t x;
  uint32_t y;
  uint8_t n_attackers;
  uint8_t n_victims;
  uint32_t attackers[255];
  uint32_t victims[255];
} snisnet_demon_command;
typedef struct snisnet_nebula {
  uint32_t id;
  double x;
  double y;
  double radius;
} snisnet_nebula;
typedef struct snisnet_deck_object {
  uint32_t id;
  uint32_t ship_id;
  uint32_t type;
  double x;
  double y;
  double velocity;
  double heading;
} snisnet_deck_object;
typedef struct snisnet_deck_socket {
  uint32_t id;
  uint32_t ship_id;
  uint32_t type;
  double x;
  double y;
  uint32_t contents_id;
  uint8_t system;
  uint8_t part;
} snisnet_deck_socket;
typedef struct snisnet_message {
  uint32_t opcode;
  union {
    snisnet_ship ship;
    snisnet_place place;
    snisnet_shot shot;
    snisnet_login login;
    snisnet_welcome welcome;
    snisnet_nudge nudge;
    snisnet_target target;
    snisnet_explosion explosion;
    snisnet_sound sound;
    snisnet_computer_ship computer_ship;
    snisnet_science science;
    snisnet_setting setting;
    snisnet_onscreen onscreen;
    snisnet_damage damage;
    snisnet_point point;
    snisnet_respawn respawn;
    snisnet_netstats netstats;
    snisnet_comms comms;
    snisnet_warp_limbo warp_limbo;
    snisnet_demon_command demon_command;
    snisnet_nebula nebula;
    snisnet_deck_object deck_object;
    snisnet_deck_socket deck_socket;
  } body;
  uint32_t raw[8];
} snisnet_message;
#define SNISNET_FOR_EACH_BODY(X) \
  X(SNISNET_OP_UPDATE_SHIP, ship) \
  X(SNISNET_OP_UPDATE_STARBASE, place) \
  X(SNISNET_OP_UPDATE_LASER, shot) \
  X(SNISNET_OP_UPDATE_TORPEDO, shot) \
  X(SNISNET_OP_UPDATE_PLAYER, login) \
  X(SNISNET_OP_ID_CLIENT_SHIP, welcome) \
  X(SNISNET_OP_UPDATE_PLANET, place) \
  X(SNISNET_OP_REQUEST_YAW, nudge) \
  X(SNISNET_OP_REQUEST_THRUST, nudge) \
  X(SNISNET_OP_REQUEST_GUNYAW, nudge) \
  X(SNISNET_OP_DELETE_OBJECT, target) \
  X(SNISNET_OP_UPDATE_EXPLOSION, explosion) \
  X(SNISNET_OP_PLAY_SOUND, sound) \
  X(SNISNET_OP_REQUEST_SCIYAW, nudge) \
  X(SNISNET_OP_REQUEST_SCIBEAMWIDTH, nudge) \
  X(SNISNET_OP_UPDATE_SHIP2, ship) \
  X(SNISNET_OP_ECON_UPDATE_SHIP, computer_ship) \
  X(SNISNET_OP_REQUEST_SHIP_SDATA, target) \
  X(SNISNET_OP_SHIP_SDATA, science) \
  X(SNISNET_OP_REQUEST_THROTTLE, setting) \
  X(SNISNET_OP_REQUEST_MANEUVERING_PWR, setting) \
  X(SNISNET_OP_REQUEST_WARP_PWR, setting) \
  X(SNISNET_OP_REQUEST_IMPULSE_PWR, setting) \
  X(SNISNET_OP_REQUEST_SHIELDS_PWR, setting) \
  X(SNISNET_OP_REQUEST_COMMS_PWR, setting) \
  X(SNISNET_OP_REQUEST_SENSORS_PWR, setting) \
  X(SNISNET_OP_REQUEST_PHASERBANKS_PWR, setting) \
  X(SNISNET_OP_REQUEST_SCIZOOM, setting) \
  X(SNISNET_OP_REQUEST_WARPDRIVE, setting) \
  X(SNISNET_OP_ENGAGE_WARP, setting) \
  X(SNISNET_OP_ROLE_ONSCREEN, onscreen) \
  X(SNISNET_OP_SCI_SELECT_TARGET, target) \
  X(SNISNET_OP_UPDATE_DAMAGE, damage) \
  X(SNISNET_OP_REQUEST_LASER_WAVELENGTH, setting) \
  X(SNISNET_OP_SCI_SELECT_COORDS, point) \
  X(SNISNET_OP_REQUEST_SHIELD, setting) \
  X(SNISNET_OP_UPDATE_RESPAWN_TIME, respawn) \
  X(SNISNET_OP_UPDATE_NETSTATS, netstats) \
  X(SNISNET_OP_COMMS_TRANSMISSION, comms) \
  X(SNISNET_OP_WARP_LIMBO, warp_limbo) \
  X(SNISNET_OP_DEMON_COMMAND, demon_command) \
  X(SNISNET_OP_UPDATE_NEBULA, nebula) \
  X(SNISNET_OP_DAMCON_OBJ_UPDATE, deck_object) \
  X(SNISNET_OP_REQUEST_ROBOT_YAW, nudge) \
  X(SNISNET_OP_REQUEST_ROBOT_THRUST, nudge) \
  X(SNISNET_OP_DAMCON_SOCKET_UPDATE, deck_socket)
#pragma pack(pop)
#endif
#ifndef SNISNET_SERVER_H
#define SNISNET_SERVER_H
#pragma pack(push, 8)
#define SNISNET_SIMULATION_BUILT_IN 0
#define SNISNET_SIMULATION_OWN 1
#define SNISNET_CREW_KEY_SIZE 48
#define SNISNET_SERVER_TICK 1
#define SNISNET_SERVER_CREW_FORMED 2
#define SNISNET_SERVER_CREW_GONE 3
#define SNISNET_SERVER_CLIENT_JOINED 4
#define SNISNET_SERVER_CLIENT_LEFT 5
#define SNISNET_SERVER_REQUEST 6
#define SNISNET_SERVER_OBJECT_EXPIRED 7
#define SNISNET_SERVER_ROLES_CHANGED 8
#define SNISNET_ALL_CLIENTS 0
#define SNISNET_EVERY_CREW 4294967295
typedef struct snisnet_server snisnet_server;
typedef struct snisnet_server_config {
  uint32_t struct_size;
  uint32_t port;
  const char *bind_address;
  const char *name;
  const char *lobby_host;
  uint32_t simulation;
  uint32_t seed;
  uint32_t advertise;
  uint32_t sslp_port;
  uint32_t use_lobby;
  uint32_t lobby_port;
  uint32_t allow_demon;
  uint32_t relay_comms;
  uint32_t handshake_timeout_ms;
  uint32_t max_handshakes;
  uint32_t max_clients;
  uint32_t max_clients_per_host;
  uint32_t max_crews;
  uint32_t crew_linger_ms;
  uint32_t max_objects;
  uint32_t shot_lifetime_ms;
  uint32_t requests_per_second;
  uint32_t shots_per_second;
  uint32_t comms_per_second;
  uint32_t answers_per_second;
  uint32_t max_events;
  uint32_t max_queued_bytes;
  uint32_t stall_timeout_ms;
  uint32_t reserved;
  uint32_t protocol;
  uint32_t reserved_2;
  const char *game;
  const char *game_version;
  const char *password;
  uint32_t tick_rate;
  uint32_t max_message_bytes;
  const char *location;
  uint32_t allow_remote_networks;
  uint32_t create_on_join;
} snisnet_server_config;
typedef struct snisnet_server_client {
  uint32_t struct_size;
  uint32_t ship_id;
  uint64_t client;
  snisnet_address address;
  uint32_t roles;
  uint32_t reserved;
} snisnet_server_client;
typedef struct snisnet_server_crew {
  uint32_t struct_size;
  uint32_t ship_id;
  uint32_t clients;
  uint32_t is_kept;
  char key[SNISNET_CREW_KEY_SIZE];
  char name[72];
} snisnet_server_crew;
typedef struct snisnet_server_event {
  uint32_t struct_size;
  uint32_t kind;
  uint64_t client;
  uint32_t ship_id;
  uint32_t robot_id;
  uint32_t roles;
  snisnet_status status;
  const snisnet_message *message;
  const char *reason;
  snisnet_address address;
  char ship_name[24];
  uint64_t tick;
  uint32_t missed_ticks;
  uint32_t object_id;
  char crew_key[SNISNET_CREW_KEY_SIZE];
  const struct snisnet_068_message *message_068;
  const void *data;
  uint32_t size;
  uint32_t number;
  char crew_name[72];
} snisnet_server_event;
typedef struct snisnet_server_object {
  uint32_t struct_size;
  uint32_t id;
  uint32_t kind;
  uint32_t crew;
} snisnet_server_object;
typedef struct snisnet_server_stats {
  uint32_t struct_size;
  uint32_t clients;
  uint32_t crews;
  uint32_t objects;
  uint64_t bytes_sent;
  uint64_t bytes_received;
  uint64_t messages_sent;
  uint64_t messages_received;
  uint64_t queued_bytes;
  uint64_t updates_skipped;
  uint64_t requests_ignored;
  uint64_t round_trip_us;
  uint32_t uses_udp;
  uint32_t resumptions;
  double send_loss_percent;
  double receive_loss_percent;
} snisnet_server_stats;
#ifdef __cplusplus
extern "C" {
#endif
snisnet_status SNISNET_CALL snisnet_server_config_init(struct snisnet_server_config *config, size_t size);
snisnet_status SNISNET_CALL snisnet_server_new(const struct snisnet_server_config *config,
                                               struct snisnet_server **server);
snisnet_status SNISNET_CALL snisnet_server_address(const struct snisnet_server *server,
                                                   snisnet_address *address);
snisnet_status SNISNET_CALL snisnet_server_rename(struct snisnet_server *server, const char *name);
snisnet_status SNISNET_CALL snisnet_server_next_client(const struct snisnet_server *server,
                                                       uint64_t *cursor,
                                                       struct snisnet_server_client *client);
snisnet_status SNISNET_CALL snisnet_server_next_crew(const struct snisnet_server *server,
                                                     uint64_t *cursor,
                                                     struct snisnet_server_crew *crew);
snisnet_status SNISNET_CALL snisnet_server_get_crew(const struct snisnet_server *server,
                                                    uint32_t ship_id,
                                                    struct snisnet_server_crew *crew);
snisnet_status SNISNET_CALL snisnet_server_crew_key(const struct snisnet_server *server,
                                                    const char *name,
                                                    const char *password,
                                                    char *key);
snisnet_status SNISNET_CALL snisnet_server_add_crew(struct snisnet_server *server,
                                                    const char *name,
                                                    const char *key,
                                                    uint32_t *ship_id);
snisnet_status SNISNET_CALL snisnet_server_keep_crew(struct snisnet_server *server,
                                                     uint32_t ship_id,
                                                     uint32_t keep);
snisnet_status SNISNET_CALL snisnet_server_remove_crew(struct snisnet_server *server,
                                                       uint32_t ship_id,
                                                       const char *reason);
snisnet_status SNISNET_CALL snisnet_server_next_event(struct snisnet_server *server,
                                                      struct snisnet_server_event *event);
snisnet_status SNISNET_CALL snisnet_server_close(struct snisnet_server *server);
void SNISNET_CALL snisnet_server_free(struct snisnet_server *server);
snisnet_status SNISNET_CALL snisnet_server_service(struct snisnet_server *server, int32_t timeout_ms);
int SNISNET_CALL snisnet_server_fd(const struct snisnet_server *server);
int32_t SNISNET_CALL snisnet_server_timeout_ms(const struct snisnet_server *server);
snisnet_status SNISNET_CALL snisnet_server_wake(const struct snisnet_server *server);
snisnet_status SNISNET_CALL snisnet_server_set_log(struct snisnet_server *server,
                                                   snisnet_log_fn hook,
                                                   void *user);
snisnet_status SNISNET_CALL snisnet_server_next_object(const struct snisnet_server *server,
                                                       uint64_t *cursor,
                                                       struct snisnet_server_object *object);
snisnet_status SNISNET_CALL snisnet_server_get_message(const struct snisnet_server *server,
                                                       uint32_t id,
                                                       uint32_t opcode,
                                                       snisnet_message *message);
snisnet_status SNISNET_CALL snisnet_server_set_paused(struct snisnet_server *server, uint32_t paused);
snisnet_status SNISNET_CALL snisnet_server_send_all(struct snisnet_server *server,
                                                    const snisnet_message *message);
snisnet_status SNISNET_CALL snisnet_server_send_crew(struct snisnet_server *server,
                                                     uint32_t ship_id,
                                                     uint32_t roles,
                                                     const snisnet_message *message);
snisnet_status SNISNET_CALL snisnet_server_send_client(struct snisnet_server *server,
                                                       uint64_t client,
                                                       const snisnet_message *message);
snisnet_status SNISNET_CALL snisnet_server_kick(struct snisnet_server *server,
                                                uint64_t client,
                                                const char *reason);
snisnet_status SNISNET_CALL snisnet_server_allow_game_master(struct snisnet_server *server,
                                                             uint64_t client,
                                                             uint32_t allowed);
snisnet_status SNISNET_CALL snisnet_server_get_stats(const struct snisnet_server *server,
                                                     uint64_t client,
                                                     struct snisnet_server_stats *stats);
snisnet_status SNISNET_CALL snisnet_server_add_object(struct snisnet_server *server,
                                                      const snisnet_message *update,
                                                      uint32_t crew,
                                                      uint32_t *id);
snisnet_status SNISNET_CALL snisnet_server_set_object(struct snisnet_server *server,
                                                      const snisnet_message *message);
snisnet_status SNISNET_CALL snisnet_server_delete_object(struct snisnet_server *server, uint32_t id);
#ifdef __cplusplus
}
#endif
#pragma pack(pop)
#endif
#ifndef SNISNET_CLIENT_H
#define SNISNET_CLIENT_H
#pragma pack(push, 8)
#define SNISNET_KIND_SHIP 0x001
#define SNISNET_KIND_COMPUTER_SHIP 0x002
#define SNISNET_KIND_STARBASE 0x004
#define SNISNET_KIND_PLANET 0x008
#define SNISNET_KIND_NEBULA 0x010
#define SNISNET_KIND_LASER 0x020
#define SNISNET_KIND_TORPEDO 0x040
#define SNISNET_KIND_EXPLOSION 0x080
#define SNISNET_KIND_DECK_OBJECT 0x100
#define SNISNET_KIND_DECK_SOCKET 0x200
#define SNISNET_KIND_DECK_PART 0x400
#define SNISNET_KIND_ASTEROID 0x800
#define SNISNET_KIND_CARGO_CONTAINER 0x1000
#define SNISNET_KIND_DERELICT 0x2000
#define SNISNET_KIND_SPACEMONSTER 0x4000
#define SNISNET_KIND_WARPGATE 0x8000
#define SNISNET_KIND_WARP_CORE 0x10000
#define SNISNET_KIND_MISSILE 0x20000
#define SNISNET_KIND_FLARE 0x40000
#define SNISNET_KIND_BLOCK 0x80000
#define SNISNET_KIND_TURRET 0x100000
#define SNISNET_KIND_WORMHOLE 0x200000
#define SNISNET_KIND_BLACK_HOLE 0x400000
#define SNISNET_KIND_LASERBEAM 0x800000
#define SNISNET_KIND_TRACTORBEAM 0x1000000
#define SNISNET_DISPLAY_NAVIGATION 0x01
#define SNISNET_DISPLAY_WEAPONS 0x02
#define SNISNET_DISPLAY_GUNSIGHT 0x04
#define SNISNET_DISPLAY_SCIENCE 0x08
#define SNISNET_DISPLAY_LONG_RANGE 0x10
#define SNISNET_DISPLAY_ALL 0x1F
#define SNISNET_HAPPENING_HIT 1
#define SNISNET_HAPPENING_DEATH 2
#define SNISNET_HAPPENING_RESPAWN 3
#define SNISNET_HAPPENING_RED_ALERT 4
#define SNISNET_HAPPENING_COMMS 5
#define SNISNET_HAPPENING_SPEECH 6
#define SNISNET_HAPPENING_WARP_COUNTDOWN 7
#define SNISNET_HAPPENING_WARP_FAILED 8
#define SNISNET_HAPPENING_WARP 9
#define SNISNET_HAPPENING_WORMHOLE 10
#define SNISNET_HAPPENING_PROXIMITY 11
#define SNISNET_HAPPENING_COLLISION 12
#define SNISNET_HAPPENING_FRICTION 13
#define SNISNET_HAPPENING_REBOOT 14
#define SNISNET_HAPPENING_SOUND 15
#define SNISNET_HAPPENING_SCREEN_TEXT 16
typedef struct snisnet_course {
  double range;
  double bearing;
  double mark;
  double closing_rate;
  double eta_seconds;
  double warp_needed;
} snisnet_course;
typedef struct snisnet_contact {
  uint32_t struct_size;
  uint32_t id;
  uint32_t kind;
  uint32_t scanned;
  uint32_t selected;
  uint32_t on_navigation;
  uint32_t on_weapons;
  uint32_t on_gunsight;
  uint32_t on_science;
  uint32_t on_long_range;
  uint32_t in_phaser_range;
  uint32_t in_torpedo_range;
  char name[24];
  char faction[16];
  char ship_class[16];
  double range;
  double bearing;
  double mark;
  double offset[3];
  double velocity[3];
  double from_ship[3];
  double from_gun[3];
  double weapons_radar[2];
  double blur;
  double radius;
  double heading;
  double speed;
  double closing_rate;
  double eta_seconds;
  double warp_needed;
} snisnet_contact;
typedef struct snisnet_waypoint {
  uint32_t struct_size;
  uint32_t row;
  uint32_t selected;
  uint32_t on_navigation;
  double position[3];
  double offset[3];
  double from_ship[3];
  snisnet_course course;
} snisnet_waypoint;
typedef struct snisnet_system {
  uint32_t power;
  uint32_t power_flow;
  uint32_t coolant;
  uint32_t coolant_flow;
  uint32_t heat;
  uint32_t damage;
} snisnet_system;
typedef struct snisnet_condition {
  double health;
  double part_health[3];
  uint32_t failing;
  uint32_t overheating;
} snisnet_condition;
typedef struct snisnet_lamps {
  uint32_t low_oxygen;
  uint32_t no_oxygen;
  uint32_t low_fuel;
  uint32_t no_fuel;
  uint32_t low_sensor_power;
  uint32_t low_maneuvering_power;
  uint32_t low_impulse_power;
  uint32_t low_warp_power;
  uint32_t low_phaser_power;
  uint32_t low_tractor_power;
  uint32_t low_shield_power;
  uint32_t shields_off;
  uint32_t shields_down;
  uint32_t core_ejected;
  uint32_t alarm;
  uint32_t scan_detected;
} snisnet_lamps;
typedef struct snisnet_ship_state {
  uint32_t struct_size;
  uint32_t id;
  char name[24];
  double x;
  double y;
  double z;
  double velocity[3];
  double speed;
  double orientation[4];
  double heading;
  double fuel;
  double oxygen;
  double gun_yaw;
  double gun_pitch;
  double science_heading;
  double science_width;
  double waypoints[10][3];
  uint32_t waypoint_count;
  uint32_t selected_waypoint;
  uint32_t selected_object;
  uint32_t red_alert;
  uint32_t alive;
  uint32_t respawn_seconds;
  uint32_t throttle;
  uint32_t reverse;
  uint32_t warp_lever;
  uint32_t warp_charge;
  uint32_t shield_lever;
  uint32_t shield_strength;
  uint32_t phaser_charge;
  uint32_t phaser_wavelength;
  uint32_t torpedoes;
  uint32_t torpedoes_loaded;
  uint32_t torpedoes_loading;
  uint32_t missiles;
  uint32_t missile_lock;
  uint32_t science_zoom;
  uint32_t navigation_zoom;
  uint32_t main_zoom;
  uint32_t voltage;
  uint32_t coolant_pressure;
  uint32_t alarms_silenced;
  uint32_t exterior_lights;
  uint32_t docking_magnets;
  uint32_t warp_core_ejected;
  uint32_t in_secure_area;
  uint32_t wallet;
  uint32_t reactor_output;
  uint32_t reactor_heat;
  uint32_t tube_damage;
  uint32_t emf;
  snisnet_system shields;
  snisnet_system impulse;
  snisnet_system warp;
  snisnet_system maneuvering;
  snisnet_system phasers;
  snisnet_system sensors;
  snisnet_system comms;
  snisnet_system tractor;
  snisnet_system life_support;
  uint32_t red_alert_known;
  uint32_t selected_object_known;
  uint32_t science_sweep;
  uint32_t robot_auto;
  double heading_degrees;
  double mark;
  double roll_degrees;
  double speed_per_second;
  double yaw_rate;
  double pitch_rate;
  double roll_rate;
  double warp_factor;
  double navigation_radius;
  double navigation_reach;
  double weapons_radius;
  double science_range;
  double gun_bearing;
  double gun_mark;
  double beam_bearing;
  double beam_spread;
  double antenna_bearing;
  double antenna_mark;
  double antenna_wanted_bearing;
  double antenna_wanted_mark;
  double altitude;
  double docking_alignment;
  double docking_speed;
  double berth_range;
  double berth_bearing;
  double berth_mark;
  double berth_facing_bearing;
  double berth_facing_mark;
  double wavelength_dial;
  double amps;
  double volts;
  double temperature;
  double fuel_burn;
  double fuel_seconds;
  double shield_percent;
  double stardate;
  double robot_speed;
  snisnet_course selection;
  char solar_system[32];
  uint32_t torpedoes_total;
  uint32_t docking_aligned;
  uint32_t docking_slow;
  uint32_t docked;
  uint32_t docked_known;
  uint32_t channel;
  uint32_t starmap;
  uint32_t cipher_shown;
  uint32_t comms_on_screen;
  uint32_t comms_on_screen_known;
  uint32_t in_nebula;
  uint32_t can_load_torpedo;
  snisnet_lamps lamps;
  snisnet_condition shields_condition;
  snisnet_condition impulse_condition;
  snisnet_condition warp_condition;
  snisnet_condition maneuvering_condition;
  snisnet_condition phasers_condition;
  snisnet_condition sensors_condition;
  snisnet_condition comms_condition;
  snisnet_condition tractor_condition;
  snisnet_condition life_support_condition;
} snisnet_ship_state;
typedef struct snisnet_cargo_bay {
  uint32_t item;
  uint32_t bay;
  double quantity;
} snisnet_cargo_bay;
typedef struct snisnet_scan {
  uint32_t struct_size;
  uint32_t id;
  uint32_t kind;
  uint32_t registration;
  uint32_t bounty;
  uint32_t lifeforms;
  char name[24];
  char faction[16];
  char ship_class[16];
  double position[3];
  uint32_t shield_strength;
  uint32_t shield_wavelength;
  uint32_t shield_width;
  uint32_t shield_depth;
  uint32_t weakest_wavelength;
  uint32_t shield_curve[64];
  uint32_t cargo_bay_count;
  double shield_noise;
  snisnet_cargo_bay cargo_bays[8];
  double carbon;
  double silicates;
  double nickel_iron;
  double precious_metals;
  char government[24];
  char technology[24];
  char economy[24];
  char security[12];
  uint32_t ringed;
  char description[264];
  char mission_text[264];
} snisnet_scan;
typedef struct snisnet_robot {
  uint32_t id;
  uint32_t autopilot;
  double x;
  double y;
  double heading;
  double speed;
} snisnet_robot;
typedef struct snisnet_housing {
  uint32_t id;
  char system[20];
  double x;
  double y;
} snisnet_housing;
typedef struct snisnet_socket {
  uint32_t id;
  char system[20];
  uint32_t part;
  uint32_t contents;
  double x;
  double y;
} snisnet_socket;
typedef struct snisnet_part {
  uint32_t id;
  char system[24];
  uint32_t part;
  uint32_t socket;
  uint32_t needs_repair_station;
  double x;
  double y;
  double heading;
  double health;
} snisnet_part;
typedef struct snisnet_deck {
  uint32_t struct_size;
  uint32_t housing_count;
  uint32_t socket_count;
  uint32_t part_count;
  double width;
  double length;
  snisnet_robot robot;
  snisnet_housing housings[16];
  snisnet_socket sockets[40];
  snisnet_part parts[32];
} snisnet_deck;
typedef struct snisnet_mission {
  uint32_t struct_size;
  uint32_t choice_count;
  char title[128];
  char text[1024];
  char choices[10][128];
  char navigation_button[16];
  char weapons_button[16];
  char engineering_button[16];
  char damcon_button[16];
  char science_button[16];
  char comms_button[16];
} snisnet_mission;
typedef struct snisnet_cipher {
  uint32_t struct_size;
  char text[256];
  char deciphered[256];
  char guess[28];
  char by_frequency[28];
} snisnet_cipher;
typedef struct snisnet_star {
  uint32_t struct_size;
  uint32_t here;
  char name[24];
  double position[3];
  uint32_t lane_count;
  uint32_t lanes[5];
} snisnet_star;
#define SNISNET_JOIN_OR_CREATE 0
#define SNISNET_ONLY_JOIN 1
#define SNISNET_ONLY_CREATE 2
#define SNISNET_WAIT_FOR_CREW 3
#define SNISNET_ANY_FACTION 255
#define SNISNET_CLIENT_JOINED 1
#define SNISNET_CLIENT_MESSAGE 2
#define SNISNET_CLIENT_ENDED 3
#define SNISNET_CLIENT_ACCEPTED 4
#define SNISNET_CLIENT_END_OF_PASS 5
#define SNISNET_CLIENT_WORLD_COMPLETE 6
#define SNISNET_CLIENT_MOVING 7
#define SNISNET_CLIENT_LOST 8
#define SNISNET_CLIENT_BACK 9
#define SNISNET_CLIENT_OBJECT_APPEARED 10
#define SNISNET_CLIENT_OBJECT_CHANGED 11
#define SNISNET_CLIENT_OBJECT_GONE 12
#define SNISNET_CLIENT_ROLES_CHANGED 13
#define SNISNET_CLIENT_WAITING 14
#define SNISNET_CLIENT_COMMAND_FAILED 15
#define SNISNET_KINDS_IN_SPACE 255
#define SNISNET_KINDS_OFF_DECK 4294965503
typedef struct snisnet_client snisnet_client;
typedef struct snisnet_finder snisnet_finder;
typedef struct snisnet_client_config {
  uint32_t struct_size;
  uint32_t port;
  const char *host;
  const char *ship_name;
  const char *password;
  uint32_t roles;
  uint32_t join_timeout_ms;
  uint32_t silence_timeout_ms;
  uint32_t reserved;
  const char *server_name;
  const char *lobby_host;
  uint32_t protocol;
  uint32_t join;
  uint32_t faction;
  uint32_t reconnect;
  uint32_t merge_settings;
  uint32_t loopback_only;
  uint32_t lobby_port;
  uint32_t sslp_port;
  uint32_t stay_here;
  uint32_t max_moves;
  const char *game;
  const char *game_version;
  const char *server_password;
  uint32_t max_mirror_bytes;
  uint32_t reserved_2;
  const char *server;
  uint32_t keep_settings;
  uint32_t reserved_3;
} snisnet_client_config;
typedef struct snisnet_client_event {
  uint32_t struct_size;
  uint32_t kind;
  uint32_t ship_id;
  snisnet_status status;
  const snisnet_message *message;
  const char *reason;
  const struct snisnet_068_message *message_068;
  uint32_t happening;
  uint32_t value;
  const char *text;
  const void *data;
  uint32_t size;
  uint32_t number;
  uint32_t object_id;
  uint32_t reserved;
  const char *sender;
  const char *body;
  const void *reserved_2;
  uint64_t tick;
  uint64_t tick_time_us;
} snisnet_client_event;
typedef struct snisnet_found_game {
  uint32_t struct_size;
  uint32_t is_replay;
  snisnet_address address;
  char protocol[16];
  char name[40];
} snisnet_found_game;
typedef struct snisnet_object {
  uint32_t struct_size;
  uint32_t id;
  uint32_t kind;
  uint32_t alive;
  double x;
  double y;
  double vx;
  double vy;
  double heading;
  double radius;
  uint32_t shooter;
  char name[20];
  double z;
  double vz;
  double orientation[4];
  uint32_t timestamp;
  uint32_t target;
} snisnet_object;
typedef struct snisnet_client_stats {
  uint32_t struct_size;
  uint32_t objects;
  uint64_t bytes_sent;
  uint64_t bytes_received;
  uint64_t messages_sent;
  uint64_t messages_received;
  uint64_t queued_bytes;
  uint64_t events_dropped;
  uint64_t settings_merged;
  uint64_t round_trip_us;
  uint32_t uses_udp;
  uint32_t resumptions;
  double send_loss_percent;
  double receive_loss_percent;
} snisnet_client_stats;
typedef struct snisnet_client_info {
  uint32_t struct_size;
  uint32_t protocol;
  double time;
  uint32_t ship_id;
  uint32_t accepted;
  snisnet_address address;
  uint32_t world_complete;
  uint32_t pending_commands;
} snisnet_client_info;
#ifdef __cplusplus
extern "C" {
#endif
snisnet_status SNISNET_CALL snisnet_client_config_init(struct snisnet_client_config *config, size_t size);
snisnet_status SNISNET_CALL snisnet_client_new(const struct snisnet_client_config *config,
                                               struct snisnet_client **client);
snisnet_status SNISNET_CALL snisnet_client_next_event(struct snisnet_client *client,
                                                      struct snisnet_client_event *event);
snisnet_status SNISNET_CALL snisnet_client_next_happening(struct snisnet_client *client,
                                                          struct snisnet_client_event *event);
snisnet_status SNISNET_CALL snisnet_finder_new(const struct snisnet_client_config *config,
                                               struct snisnet_finder **finder);
void SNISNET_CALL snisnet_finder_free(struct snisnet_finder *finder);
snisnet_status SNISNET_CALL snisnet_finder_service(struct snisnet_finder *finder, int32_t timeout_ms);
snisnet_status SNISNET_CALL snisnet_finder_status(const struct snisnet_finder *finder);
snisnet_status SNISNET_CALL snisnet_finder_get_game(const struct snisnet_finder *finder,
                                                    size_t index,
                                                    struct snisnet_found_game *game);
int SNISNET_CALL snisnet_finder_fd(const struct snisnet_finder *finder);
int32_t SNISNET_CALL snisnet_finder_timeout_ms(const struct snisnet_finder *finder);
snisnet_status SNISNET_CALL snisnet_finder_wake(const struct snisnet_finder *finder);
snisnet_status SNISNET_CALL snisnet_finder_set_log(struct snisnet_finder *finder,
                                                   snisnet_log_fn hook,
                                                   void *user);
snisnet_status SNISNET_CALL snisnet_client_close(struct snisnet_client *client);
void SNISNET_CALL snisnet_client_free(struct snisnet_client *client);
snisnet_status SNISNET_CALL snisnet_client_service(struct snisnet_client *client,
                                                   int32_t timeout_ms);
int SNISNET_CALL snisnet_client_fd(const struct snisnet_client *client);
int32_t SNISNET_CALL snisnet_client_timeout_ms(const struct snisnet_client *client);
snisnet_status SNISNET_CALL snisnet_client_wake(const struct snisnet_client *client);
snisnet_status SNISNET_CALL snisnet_client_set_log(struct snisnet_client *client,
                                                   snisnet_log_fn hook,
                                                   void *user);
snisnet_status SNISNET_CALL snisnet_client_get_ship(const struct snisnet_client *client,
                                                    snisnet_ship_state *ship);
snisnet_status SNISNET_CALL snisnet_client_own_ship(const struct snisnet_client *client, snisnet_ship *ship);
snisnet_status SNISNET_CALL snisnet_client_get_object(const struct snisnet_client *client,
                                                      uint32_t id,
                                                      struct snisnet_object *object);
snisnet_status SNISNET_CALL snisnet_client_get_object_at(const struct snisnet_client *client,
                                                         uint32_t id,
                                                         double time,
                                                         struct snisnet_object *object);
snisnet_status SNISNET_CALL snisnet_client_next_object(const struct snisnet_client *client,
                                                       uint32_t kinds,
                                                       uint64_t *cursor,
                                                       struct snisnet_object *object);
snisnet_status SNISNET_CALL snisnet_client_get_message(const struct snisnet_client *client,
                                                       uint32_t id,
                                                       uint32_t opcode,
                                                       snisnet_message *message);
snisnet_status SNISNET_CALL snisnet_client_get_contacts(const struct snisnet_client *client,
                                                        uint32_t displays,
                                                        snisnet_contact *contacts,
                                                        size_t capacity,
                                                        size_t *count);
snisnet_status SNISNET_CALL snisnet_client_get_waypoints(const struct snisnet_client *client,
                                                         snisnet_waypoint *waypoints,
                                                         size_t capacity,
                                                         size_t *count);
snisnet_status SNISNET_CALL snisnet_client_get_stars(const struct snisnet_client *client,
                                                     snisnet_star *stars,
                                                     size_t capacity,
                                                     size_t *count);
snisnet_status SNISNET_CALL snisnet_client_get_scan(const struct snisnet_client *client,
                                                    uint32_t id,
                                                    snisnet_scan *scan);
snisnet_status SNISNET_CALL snisnet_client_get_deck(const struct snisnet_client *client, snisnet_deck *deck);
snisnet_status SNISNET_CALL snisnet_client_get_mission(const struct snisnet_client *client,
                                                       snisnet_mission *mission);
snisnet_status SNISNET_CALL snisnet_client_get_cipher(const struct snisnet_client *client,
                                                      snisnet_cipher *cipher);
snisnet_status SNISNET_CALL snisnet_client_request(struct snisnet_client *client,
                                                   uint32_t opcode,
                                                   uint32_t value);
snisnet_status SNISNET_CALL snisnet_client_command(struct snisnet_client *client, const char *text);
snisnet_status SNISNET_CALL snisnet_client_say(struct snisnet_client *client, const char *text);
snisnet_status SNISNET_CALL snisnet_client_send(struct snisnet_client *client, const snisnet_message *message);
snisnet_status SNISNET_CALL snisnet_client_status(const struct snisnet_client *client);
snisnet_status SNISNET_CALL snisnet_client_get_stats(const struct snisnet_client *client,
                                                     struct snisnet_client_stats *stats);
snisnet_status SNISNET_CALL snisnet_client_get_info(const struct snisnet_client *client,
                                                    struct snisnet_client_info *info);
#ifdef __cplusplus
}
#endif
#pragma pack(pop)
#endif
#ifndef SNISNET_CODEC_H
#define SNISNET_CODEC_H
#pragma pack(push, 8)
#define SNISNET_FROM_CLIENT 1
#define SNISNET_FROM_SERVER 2
typedef struct snisnet_decoder snisnet_decoder;
#ifdef __cplusplus
extern "C" {
#endif
const char *SNISNET_CALL snisnet_opcode_name(uint32_t opcode);
snisnet_status SNISNET_CALL snisnet_message_encode(const snisnet_message *message,
                                                   void *buffer,
                                                   size_t capacity,
                                                   size_t *length);
snisnet_status SNISNET_CALL snisnet_message_decode(const void *bytes,
                                                   size_t length,
                                                   snisnet_message *message,
                                                   size_t *used);
snisnet_status SNISNET_CALL snisnet_message_set_comms(snisnet_message *message, const char *text);
snisnet_status SNISNET_CALL snisnet_message_describe(const snisnet_message *message,
                                                     char *buffer,
                                                     size_t capacity,
                                                     size_t *needed);
snisnet_status SNISNET_CALL snisnet_decoder_new(uint32_t sender, struct snisnet_decoder **decoder);
void SNISNET_CALL snisnet_decoder_free(struct snisnet_decoder *decoder);
snisnet_status SNISNET_CALL snisnet_decoder_feed(struct snisnet_decoder *decoder,
                                                 const void *bytes,
                                                 size_t length);
snisnet_status SNISNET_CALL snisnet_decoder_next(struct snisnet_decoder *decoder, snisnet_message *message);
snisnet_status SNISNET_CALL snisnet_decoder_finish(const struct snisnet_decoder *decoder);
#ifdef __cplusplus
}
#endif
#pragma pack(pop)
#endif
#ifndef SNISNET_DISCOVERY_H
#define SNISNET_DISCOVERY_H
#pragma pack(push, 8)
#define SNISNET_DISCOVERY_FOUND 1
#define SNISNET_DISCOVERY_RENAMED 2
#define SNISNET_DISCOVERY_LOST 3
#define SNISNET_DISCOVERY_SETTLED 4
#define SNISNET_DISCOVERY_PROBLEMS 5
#define SNISNET_PROBLEM_PORT_TAKEN 1
#define SNISNET_PROBLEM_NOTHING_SENT 2
#define SNISNET_PROBLEM_NO_LAN 4
#define SNISNET_PROBLEM_SEND_FAILED 8
#define SNISNET_PROBLEM_FULL 16
#define SNISNET_DISCOVERY_LITTLE_ENDIAN 1
typedef struct snisnet_discovery snisnet_discovery;
typedef struct snisnet_discovery_config {
  uint32_t struct_size;
  uint32_t port;
  const char *interfaces;
  uint32_t loopback_only;
  uint32_t leave_port_free;
  uint32_t max_known;
  uint32_t max_answers_per_second;
  uint32_t burst_rounds;
  uint32_t announcements;
  uint32_t burst_interval_ms;
  uint32_t find_interval_ms;
  uint32_t hint_interval_ms;
  uint32_t settle_ms;
  uint32_t check_after_ms;
  uint32_t check_interval_ms;
  uint32_t expiry_ms;
  uint32_t interface_poll_ms;
} snisnet_discovery_config;
typedef struct snisnet_discovery_event {
  uint32_t struct_size;
  uint32_t kind;
  uint64_t instance;
  uint32_t search;
  uint32_t problems;
  snisnet_address address;
  char service_type[36];
  char name[36];
} snisnet_discovery_event;
#ifdef __cplusplus
extern "C" {
#endif
snisnet_status SNISNET_CALL snisnet_discovery_config_init(struct snisnet_discovery_config *config, size_t size);
snisnet_status SNISNET_CALL snisnet_discovery_next_event(struct snisnet_discovery *discovery,
                                                         struct snisnet_discovery_event *event);
snisnet_status SNISNET_CALL snisnet_discovery_known(const struct snisnet_discovery *discovery,
                                                    uint32_t search,
                                                    size_t index,
                                                    struct snisnet_discovery_event *event);
snisnet_status SNISNET_CALL snisnet_discovery_problems(const struct snisnet_discovery *discovery,
                                                       uint32_t *problems);
snisnet_status SNISNET_CALL snisnet_discovery_new(const struct snisnet_discovery_config *config,
                                                  struct snisnet_discovery **discovery);
void SNISNET_CALL snisnet_discovery_free(struct snisnet_discovery *discovery);
snisnet_status SNISNET_CALL snisnet_discovery_service(struct snisnet_discovery *discovery, int32_t timeout_ms);
int SNISNET_CALL snisnet_discovery_fd(const struct snisnet_discovery *discovery);
int32_t SNISNET_CALL snisnet_discovery_timeout_ms(const struct snisnet_discovery *discovery);
snisnet_status SNISNET_CALL snisnet_discovery_wake(const struct snisnet_discovery *discovery);
snisnet_status SNISNET_CALL snisnet_discovery_set_log(struct snisnet_discovery *discovery,
                                                      snisnet_log_fn hook,
                                                      void *user);
snisnet_status SNISNET_CALL snisnet_discovery_advertise(struct snisnet_discovery *discovery,
                                                        const char *service_type,
                                                        const char *name,
                                                        uint32_t port,
                                                        uint32_t flags,
                                                        uint32_t *service);
snisnet_status SNISNET_CALL snisnet_discovery_rename(struct snisnet_discovery *discovery,
                                                     uint32_t service,
                                                     const char *name);
snisnet_status SNISNET_CALL snisnet_discovery_find(struct snisnet_discovery *discovery,
                                                   const char *service_type,
                                                   uint32_t expected_port,
                                                   uint32_t flags,
                                                   uint32_t *search);
snisnet_status SNISNET_CALL snisnet_discovery_add_host(struct snisnet_discovery *discovery,
                                                       uint32_t id,
                                                       const char *host,
                                                       uint32_t port);
snisnet_status SNISNET_CALL snisnet_discovery_remove_host(struct snisnet_discovery *discovery,
                                                          uint32_t id,
                                                          const char *host,
                                                          uint32_t port);
snisnet_status SNISNET_CALL snisnet_discovery_stop(struct snisnet_discovery *discovery, uint32_t id);
#ifdef __cplusplus
}
#endif
#pragma pack(pop)
#endif
#ifndef SNISNET_LOBBY_H
#define SNISNET_LOBBY_H
#pragma pack(push, 8)
#define SNISNET_LOBBY_PORT 2914
#define SNISNET_SSGL_V1 1
#define SNISNET_SSGL_V2 2
#define SNISNET_SSGL_ANY 0
#define SNISNET_LOBBY_LISTED 1
#define SNISNET_LOBBY_EXPIRED 2
#define SNISNET_LOBBY_DONE 3
#define SNISNET_LOBBY_FAILED 4
typedef struct snisnet_lobby snisnet_lobby;
typedef struct snisnet_lobby_query snisnet_lobby_query;
typedef struct snisnet_lobby_registration snisnet_lobby_registration;
typedef struct snisnet_lobby_query_config {
  uint32_t struct_size;
  uint32_t version;
  const char *lobby_host;
  const char *game_type;
  uint32_t lobby_port;
  uint32_t timeout_ms;
} snisnet_lobby_query_config;
typedef struct snisnet_lobby_entry {
  uint32_t version;
  uint32_t connections;
  snisnet_address address;
  snisnet_address real_address;
  char game_type[16];
  char instance[20];
  char nickname[16];
  char location[20];
  char protocol[16];
} snisnet_lobby_entry;
typedef struct snisnet_lobby_event {
  uint32_t struct_size;
  uint32_t kind;
  snisnet_status status;
  char reason[256];
  struct snisnet_lobby_entry entry;
} snisnet_lobby_event;
typedef struct snisnet_lobby_registration_config {
  uint32_t struct_size;
  uint32_t version;
  const char *lobby_host;
  const char *game_address;
  uint32_t lobby_port;
  uint32_t game_port;
  const char *game_type;
  const char *instance;
  const char *nickname;
  const char *location;
  const char *protocol;
} snisnet_lobby_registration_config;
typedef struct snisnet_lobby_config {
  uint32_t struct_size;
  uint32_t port;
  const char *bind_address;
  uint32_t announce;
  uint32_t max_servers;
  uint32_t max_servers_per_host;
  uint32_t max_connections;
  uint32_t expiry_ms;
  uint32_t request_timeout_ms;
} snisnet_lobby_config;
#ifdef __cplusplus
extern "C" {
#endif
snisnet_status SNISNET_CALL snisnet_lobby_query_config_init(struct snisnet_lobby_query_config *config,
                                                            size_t size);
snisnet_status SNISNET_CALL snisnet_lobby_query_new(const struct snisnet_lobby_query_config *config,
                                                    struct snisnet_lobby_query **query);
snisnet_status SNISNET_CALL snisnet_lobby_query_restart(struct snisnet_lobby_query *query);
void SNISNET_CALL snisnet_lobby_query_free(struct snisnet_lobby_query *query);
snisnet_status SNISNET_CALL snisnet_lobby_query_service(struct snisnet_lobby_query *query, int32_t timeout_ms);
snisnet_status SNISNET_CALL snisnet_lobby_query_next_event(struct snisnet_lobby_query *query,
                                                           struct snisnet_lobby_event *event);
int SNISNET_CALL snisnet_lobby_query_fd(const struct snisnet_lobby_query *query);
int32_t SNISNET_CALL snisnet_lobby_query_timeout_ms(const struct snisnet_lobby_query *query);
snisnet_status SNISNET_CALL snisnet_lobby_query_wake(const struct snisnet_lobby_query *query);
snisnet_status SNISNET_CALL snisnet_lobby_query_set_log(struct snisnet_lobby_query *query,
                                                        snisnet_log_fn hook,
                                                        void *user);
snisnet_status SNISNET_CALL snisnet_lobby_registration_config_init(struct snisnet_lobby_registration_config *config,
                                                                   size_t size);
snisnet_status SNISNET_CALL snisnet_lobby_registration_new(const struct snisnet_lobby_registration_config *config,
                                                           struct snisnet_lobby_registration **registration);
snisnet_status SNISNET_CALL snisnet_lobby_registration_set_connections(struct snisnet_lobby_registration *registration,
                                                                       uint32_t count);
void SNISNET_CALL snisnet_lobby_registration_free(struct snisnet_lobby_registration *registration);
snisnet_status SNISNET_CALL snisnet_lobby_registration_service(struct snisnet_lobby_registration *registration,
                                                               int32_t timeout_ms);
snisnet_status SNISNET_CALL snisnet_lobby_registration_next_event(struct snisnet_lobby_registration *registration,
                                                                  struct snisnet_lobby_event *event);
int SNISNET_CALL snisnet_lobby_registration_fd(const struct snisnet_lobby_registration *registration);
int32_t SNISNET_CALL snisnet_lobby_registration_timeout_ms(const struct snisnet_lobby_registration *registration);
snisnet_status SNISNET_CALL snisnet_lobby_registration_wake(const struct snisnet_lobby_registration *registration);
snisnet_status SNISNET_CALL snisnet_lobby_registration_set_log(struct snisnet_lobby_registration *registration,
                                                               snisnet_log_fn hook,
                                                               void *user);
snisnet_status SNISNET_CALL snisnet_lobby_config_init(struct snisnet_lobby_config *config, size_t size);
snisnet_status SNISNET_CALL snisnet_lobby_new(const struct snisnet_lobby_config *config,
                                              struct snisnet_lobby **lobby);
snisnet_status SNISNET_CALL snisnet_lobby_address(const struct snisnet_lobby *lobby, snisnet_address *address);
void SNISNET_CALL snisnet_lobby_free(struct snisnet_lobby *lobby);
snisnet_status SNISNET_CALL snisnet_lobby_service(struct snisnet_lobby *lobby, int32_t timeout_ms);
snisnet_status SNISNET_CALL snisnet_lobby_next_event(struct snisnet_lobby *lobby,
                                                     struct snisnet_lobby_event *event);
int SNISNET_CALL snisnet_lobby_fd(const struct snisnet_lobby *lobby);
int32_t SNISNET_CALL snisnet_lobby_timeout_ms(const struct snisnet_lobby *lobby);
snisnet_status SNISNET_CALL snisnet_lobby_wake(const struct snisnet_lobby *lobby);
snisnet_status SNISNET_CALL snisnet_lobby_set_log(struct snisnet_lobby *lobby, snisnet_log_fn hook, void *user);
#ifdef __cplusplus
}
#endif
#pragma pack(pop)
#endif
#ifndef SNISNET_OWN_H
#define SNISNET_OWN_H
#pragma pack(push, 8)
#define SNISNET_OWN_MAX_MESSAGE 16777216
#define SNISNET_OWN_MAX_UNRELIABLE 1024
#define SNISNET_OWN_MAX_OBJECT 1048576
#define SNISNET_NO_CREW 0
#define SNISNET_BROWSER_FOUND 1
#define SNISNET_BROWSER_CHANGED 2
#define SNISNET_BROWSER_LOST 3
#define SNISNET_RELIABLE 0
#define SNISNET_UNRELIABLE 1
#define SNISNET_TRANSFER 2
typedef struct snisnet_browser snisnet_browser;
typedef struct snisnet_browser_config {
  uint32_t struct_size;
  uint32_t sslp_port;
  const char *game;
  uint32_t loopback_only;
  uint32_t reserved;
} snisnet_browser_config;
typedef struct snisnet_browser_server {
  uint32_t struct_size;
  uint32_t kind;
  uint64_t id;
  uint64_t round_trip_us;
  snisnet_address address;
  uint32_t players;
  uint32_t capacity;
  uint32_t needs_password;
  uint32_t value_count;
  char name[40];
  char game[40];
  char game_version[40];
  char values[1024];
} snisnet_browser_server;
typedef struct snisnet_own_object {
  uint32_t struct_size;
  uint32_t id;
  uint32_t kind;
  uint32_t size;
  const void *data;
} snisnet_own_object;
typedef struct snisnet_own_interpolation {
  uint32_t struct_size;
  uint32_t kind;
  double fraction;
  uint64_t before_time_us;
  uint64_t after_time_us;
  uint32_t before_size;
  uint32_t after_size;
  const void *before;
  const void *after;
} snisnet_own_interpolation;
typedef struct snisnet_own_state {
  uint32_t struct_size;
  uint32_t ship_id;
  uint64_t client;
  uint32_t roles;
  uint32_t tick_rate;
  uint64_t tick;
  uint64_t tick_time_us;
  uint64_t server_time_us;
  uint64_t round_trip_us;
  uint64_t render_time_us;
} snisnet_own_state;
typedef struct snisnet_own_transfers {
  uint32_t struct_size;
  uint32_t receiving_number;
  uint32_t received_bytes;
  uint32_t receiving_size;
  uint32_t sending_count;
  uint32_t sending_number;
  uint32_t sent_bytes;
  uint32_t sending_size;
} snisnet_own_transfers;
typedef struct snisnet_own_poor_link {
  uint32_t struct_size;
  uint32_t delay_ms;
  uint32_t jitter_ms;
  uint32_t burst_length;
  double loss_percent;
  double duplicate_percent;
  uint32_t block_udp;
  uint32_t reserved;
} snisnet_own_poor_link;
#ifdef __cplusplus
extern "C" {
#endif
snisnet_status SNISNET_CALL snisnet_browser_config_init(struct snisnet_browser_config *config, size_t size);
snisnet_status SNISNET_CALL snisnet_browser_new(const struct snisnet_browser_config *config,
                                                struct snisnet_browser **browser);
snisnet_status SNISNET_CALL snisnet_browser_add_server(struct snisnet_browser *browser,
                                                       const char *host,
                                                       uint32_t tcp_port);
snisnet_status SNISNET_CALL snisnet_browser_next_event(struct snisnet_browser *browser,
                                                       struct snisnet_browser_server *server);
snisnet_status SNISNET_CALL snisnet_browser_get_server(const struct snisnet_browser *browser,
                                                       size_t index,
                                                       struct snisnet_browser_server *server);
const char *SNISNET_CALL snisnet_browser_value(const struct snisnet_browser_server *server, const char *key);
void SNISNET_CALL snisnet_browser_free(struct snisnet_browser *browser);
snisnet_status SNISNET_CALL snisnet_browser_service(struct snisnet_browser *browser, int32_t timeout_ms);
int SNISNET_CALL snisnet_browser_fd(const struct snisnet_browser *browser);
int32_t SNISNET_CALL snisnet_browser_timeout_ms(const struct snisnet_browser *browser);
snisnet_status SNISNET_CALL snisnet_browser_wake(const struct snisnet_browser *browser);
snisnet_status SNISNET_CALL snisnet_browser_set_log(struct snisnet_browser *browser,
                                                    snisnet_log_fn hook,
                                                    void *user);
snisnet_status SNISNET_CALL snisnet_own_client_config_init(snisnet_client_config *config,
                                                           size_t size,
                                                           const char *game,
                                                           const char *game_version);
snisnet_status SNISNET_CALL snisnet_own_client_send(snisnet_client *client,
                                                    uint32_t number,
                                                    const void *data,
                                                    size_t size);
snisnet_status SNISNET_CALL snisnet_own_client_send_as(snisnet_client *client,
                                                       uint32_t delivery,
                                                       uint32_t number,
                                                       const void *data,
                                                       size_t size);
snisnet_status SNISNET_CALL snisnet_own_client_set_roles(snisnet_client *client, uint32_t roles);
snisnet_status SNISNET_CALL snisnet_own_client_get_object(const snisnet_client *client,
                                                          uint32_t id,
                                                          struct snisnet_own_object *object);
snisnet_status SNISNET_CALL snisnet_own_client_next_object(const snisnet_client *client,
                                                           uint64_t *cursor,
                                                           struct snisnet_own_object *object);
snisnet_status SNISNET_CALL snisnet_own_client_interpolate(const snisnet_client *client,
                                                           uint32_t id,
                                                           struct snisnet_own_interpolation *states);
snisnet_status SNISNET_CALL snisnet_own_client_get_state(const snisnet_client *client,
                                                         struct snisnet_own_state *state);
snisnet_status SNISNET_CALL snisnet_own_client_get_transfers(const snisnet_client *client,
                                                             struct snisnet_own_transfers *transfers);
snisnet_status SNISNET_CALL snisnet_own_server_get_transfers(const snisnet_server *server,
                                                             uint64_t client,
                                                             struct snisnet_own_transfers *transfers);
snisnet_status SNISNET_CALL snisnet_own_client_simulate(snisnet_client *client,
                                                        const struct snisnet_own_poor_link *link);
snisnet_status SNISNET_CALL snisnet_own_server_config_init(snisnet_server_config *config,
                                                           size_t size,
                                                           const char *game,
                                                           const char *game_version);
snisnet_status SNISNET_CALL snisnet_own_server_add_object(snisnet_server *server,
                                                          uint32_t kind,
                                                          const void *data,
                                                          size_t size,
                                                          uint32_t crew,
                                                          uint32_t *id);
snisnet_status SNISNET_CALL snisnet_own_server_set_object(snisnet_server *server,
                                                          uint32_t id,
                                                          const void *data,
                                                          size_t size);
snisnet_status SNISNET_CALL snisnet_own_server_get_object(const snisnet_server *server,
                                                          uint32_t id,
                                                          struct snisnet_own_object *object);
snisnet_status SNISNET_CALL snisnet_own_server_set_visible(snisnet_server *server,
                                                           uint32_t id,
                                                           uint32_t crew,
                                                           uint32_t visible);
snisnet_status SNISNET_CALL snisnet_own_server_send_client(snisnet_server *server,
                                                           uint64_t client,
                                                           uint32_t number,
                                                           const void *data,
                                                           size_t size);
snisnet_status SNISNET_CALL snisnet_own_server_send_all(snisnet_server *server,
                                                        uint32_t number,
                                                        const void *data,
                                                        size_t size);
snisnet_status SNISNET_CALL snisnet_own_server_send_crew(snisnet_server *server,
                                                         uint32_t crew,
                                                         uint32_t roles,
                                                         uint32_t number,
                                                         const void *data,
                                                         size_t size);
snisnet_status SNISNET_CALL snisnet_own_server_send_client_as(snisnet_server *server,
                                                              uint64_t client,
                                                              uint32_t delivery,
                                                              uint32_t number,
                                                              const void *data,
                                                              size_t size);
snisnet_status SNISNET_CALL snisnet_own_server_send_crew_as(snisnet_server *server,
                                                            uint32_t crew,
                                                            uint32_t roles,
                                                            uint32_t delivery,
                                                            uint32_t number,
                                                            const void *data,
                                                            size_t size);
snisnet_status SNISNET_CALL snisnet_own_server_set_roles(snisnet_server *server,
                                                         uint64_t client,
                                                         uint32_t roles);
snisnet_status SNISNET_CALL snisnet_own_server_set_value(snisnet_server *server,
                                                         const char *key,
                                                         const char *value);
snisnet_status SNISNET_CALL snisnet_own_server_set_refusal(snisnet_server *server,
                                                           snisnet_status status,
                                                           const char *words);
#ifdef __cplusplus
}
#endif
#pragma pack(pop)
#endif
#ifndef SNISNET_PACKED_BUFFER_H
#define SNISNET_PACKED_BUFFER_H
#include <pthread.h>
#include <stdarg.h>
#include <stdint.h>
typedef struct packed_buffer_queue_entry packed_buffer_queue_entry;
typedef struct packed_buffer {
  uint8_t *buffer;
  uint32_t buffer_size;
  int buffer_cursor;
} packed_buffer;
typedef struct packed_buffer_queue {
  packed_buffer_queue_entry *head;
  packed_buffer_queue_entry *tail;
} packed_buffer_queue;
#ifdef __cplusplus
extern "C" {
#endif
struct packed_buffer *packed_buffer_allocate(int size);
struct packed_buffer *packed_buffer_copy(struct packed_buffer *pb);
void packed_buffer_free(struct packed_buffer *pb);
void packed_buffer_init(struct packed_buffer *pb, void *buffer, int size);
int packed_buffer_length(struct packed_buffer *pb);
void packed_buffer_print(const char *label, struct packed_buffer *pb);
int packed_buffer_append_u8(struct packed_buffer *pb, uint8_t value);
int packed_buffer_append_u16(struct packed_buffer *pb, uint16_t value);
int packed_buffer_append_u32(struct packed_buffer *pb, uint32_t value);
int packed_buffer_append_u64(struct packed_buffer *pb, uint64_t value);
int packed_buffer_append_ds32(struct packed_buffer *pb, double value, int32_t scale);
int packed_buffer_append_du32(struct packed_buffer *pb, double value, uint32_t scale);
int packed_buffer_append_quat(struct packed_buffer *pb, const float *values);
int packed_buffer_append_raw(struct packed_buffer *pb, const char *bytes, unsigned short length);
int packed_buffer_append_string(struct packed_buffer *pb,
                                const uint8_t *bytes,
                                unsigned short length);
uint8_t packed_buffer_extract_u8(struct packed_buffer *pb);
uint16_t packed_buffer_extract_u16(struct packed_buffer *pb);
uint32_t packed_buffer_extract_u32(struct packed_buffer *pb);
uint64_t packed_buffer_extract_u64(struct packed_buffer *pb);
double packed_buffer_extract_ds32(struct packed_buffer *pb, int32_t scale);
double packed_buffer_extract_du32(struct packed_buffer *pb, uint32_t scale);
void packed_buffer_extract_quat(struct packed_buffer *pb, float *values);
int packed_buffer_extract_raw(struct packed_buffer *pb, char *target, unsigned short length);
int packed_buffer_extract_string(struct packed_buffer *pb, char *target, int size);
int32_t dtos32(double value, int32_t scale);
double s32tod(int32_t raw, int32_t scale);
uint32_t dtou32(double value, uint32_t scale);
double u32tod(uint32_t raw, uint32_t scale);
extern struct packed_buffer *packed_buffer_new(const char *format, ...);
extern int packed_buffer_append(struct packed_buffer *pb, const char *format, ...);
extern int packed_buffer_extract(struct packed_buffer *pb, const char *format, ...);
extern int packed_buffer_unpack_raw(void *buffer, int size, const char *format, ...);
extern int packed_buffer_unpack(void *buffer, const char *format, ...);
int packed_buffer_append_va(struct packed_buffer *pb, const char *format, va_list values);
int packed_buffer_extract_va(struct packed_buffer *pb, const char *format, va_list targets);
int calculate_buffer_size(const char *format);
void packed_buffer_queue_init(struct packed_buffer_queue *queue);
void packed_buffer_queue_add(struct packed_buffer_queue *queue,
                             struct packed_buffer *pb,
                             pthread_mutex_t *mutex);
void packed_buffer_queue_prepend(struct packed_buffer_queue *queue,
                                 struct packed_buffer *pb,
                                 pthread_mutex_t *mutex);
struct packed_buffer *packed_buffer_queue_combine(struct packed_buffer_queue *queue,
                                                  pthread_mutex_t *mutex);
struct packed_buffer *packed_buffer_queue_combine_2013(struct packed_buffer_queue *queue,
                                                       pthread_mutex_t *mutex);
int packed_buffer_queue_length(struct packed_buffer_queue *queue, pthread_mutex_t *mutex);
void packed_buffer_queue_print(struct packed_buffer_queue *queue);
#ifdef __cplusplus
}
#endif
#endif
#ifndef SNISNET_SNIS068_H
#define SNISNET_SNIS068_H
#pragma pack(push, 8)
#define SNISNET_068_GAME_TYPE "SNIS068"
#define SNISNET_068_UPDATE_PLAYER 680104000
#define SNISNET_068_BARE_UPDATE_PLAYER 681104000
#define SNISNET_068_ACK_PLAYER 681105000
#define SNISNET_068_ID_CLIENT_SHIP 681106000
#define SNISNET_068_ADD_PLAYER_ERROR 681229000
#define SNISNET_068_SWITCH_SERVER 681227000
#define SNISNET_068_SET_SOLARSYSTEM 681231000
#define SNISNET_068_REPORT_SCREEN 680131001
#define SNISNET_068_PERMIT_ROLES 681131002
#define SNISNET_068_REQUEST_UNIVERSE_TIMESTAMP 680214000
#define SNISNET_068_UPDATE_UNIVERSE_TIMESTAMP 681215000
#define SNISNET_068_LATENCY_CHECK 682236000
#define SNISNET_068_UPDATE_NETSTATS 681142000
#define SNISNET_068_UPDATE_BUILD_INFO 680216000
#define SNISNET_068_FORMAT_UNKNOWN 682237002
#define SNISNET_068_FORMAT_MATCH 681237003
#define SNISNET_068_FORMAT_QUERY 681237004
#define SNISNET_068_FORMAT_VERIFY 680237005
#define SNISNET_068_FORMAT_MISMATCH 681237006
#define SNISNET_068_NOOP 682255000
#define SNISNET_068_UPDATE_SHIP 681100000
#define SNISNET_068_ECON_UPDATE_SHIP 681118000
#define SNISNET_068_ECON_UPDATE_SHIP_DEBUG_AI 681209000
#define SNISNET_068_UPDATE_STARBASE 681101000
#define SNISNET_068_UPDATE_PLANET 681161000
#define SNISNET_068_UPDATE_ASTEROID 681107000
#define SNISNET_068_UPDATE_BLACK_HOLE 681109000
#define SNISNET_068_UPDATE_NEBULA 681146000
#define SNISNET_068_UPDATE_WORMHOLE 681154000
#define SNISNET_068_UPDATE_WARPGATE 681228000
#define SNISNET_068_UPDATE_SPACEMONSTER 681156000
#define SNISNET_068_UPDATE_DERELICT 681178000
#define SNISNET_068_UPDATE_CARGO_CONTAINER_POSITION 681222000
#define SNISNET_068_UPDATE_CARGO_CONTAINER 681212000
#define SNISNET_068_UPDATE_WARP_CORE 681124000
#define SNISNET_068_UPDATE_BLOCK 681234000
#define SNISNET_068_UPDATE_TURRET 681235000
#define SNISNET_068_UPDATE_LASER 681102000
#define SNISNET_068_UPDATE_TORPEDO 681103000
#define SNISNET_068_UPDATE_MISSILE 681138000
#define SNISNET_068_UPDATE_FLARE 681132000
#define SNISNET_068_UPDATE_EXPLOSION 681113000
#define SNISNET_068_UPDATE_LASERBEAM 681173000
#define SNISNET_068_UPDATE_TRACTORBEAM 681182000
#define SNISNET_068_DAMCON_OBJ_UPDATE 681147000
#define SNISNET_068_DAMCON_SOCKET_UPDATE 681150000
#define SNISNET_068_DAMCON_PART_UPDATE 681151000
#define SNISNET_068_DELETE_OBJECT 682112000
#define SNISNET_068_SHIP_SDATA 681120000
#define SNISNET_068_SHIP_SDATA_WITHOUT_NAME 681117000
#define SNISNET_068_UPDATE_SHIP_CARGO_INFO 681127000
#define SNISNET_068_UPDATE_POWER_DATA 681160000
#define SNISNET_068_UPDATE_COOLANT_DATA 681199000
#define SNISNET_068_UPDATE_DAMAGE 681136000
#define SNISNET_068_SILENT_UPDATE_DAMAGE 681208000
#define SNISNET_068_UPDATE_RESPAWN_TIME 681141000
#define SNISNET_068_UPDATE_ASTEROID_MINERALS 681200000
#define SNISNET_068_UPDATE_SCI_TEXT 681110000
#define SNISNET_068_UPDATE_PLANET_DESCRIPTION 681140000
#define SNISNET_068_DETONATE 681217000
#define SNISNET_068_ADD_WARP_EFFECT 681187000
#define SNISNET_068_INITIATE_WARP 681171000
#define SNISNET_068_WARP_LIMBO 681144001
#define SNISNET_068_TERMINAL_REBOOT 681144002
#define SNISNET_068_WORMHOLE_LIMBO 681144003
#define SNISNET_068_PROXIMITY_ALERT 681176000
#define SNISNET_068_COLLISION_NOTIFICATION 681177000
#define SNISNET_068_ATMOSPHERIC_FRICTION 681221000
#define SNISNET_068_PLAY_SOUND 681114000
#define SNISNET_068_REQUEST_ONESHOT_SOUND 681158000
#define SNISNET_068_REQUEST_REDALERT 682159000
#define SNISNET_068_COMMS_MAINSCREEN 682184000
#define SNISNET_068_ROLE_ONSCREEN 682134000
#define SNISNET_068_SCI_SELECT_TARGET 682135000
#define SNISNET_068_SCI_DETAILS 682175000
#define SNISNET_068_MAINSCREEN_VIEW_MODE 682153000
#define SNISNET_068_CYCLE_MAINSCREEN_POINT_OF_VIEW 682213000
#define SNISNET_068_CYCLE_NAV_POINT_OF_VIEW 682224000
#define SNISNET_068_WAYPOINT_CLEAR 680240002
#define SNISNET_068_WAYPOINT_COUNT 681240003
#define SNISNET_068_WAYPOINT_ROW 681240004
#define SNISNET_068_WAYPOINT_ADD 680240005
#define SNISNET_068_WAYPOINT_SELECTION 681240006
#define SNISNET_068_UPDATE_SOLARSYSTEM_LOCATION 681239000
#define SNISNET_068_LOAD_SKYBOX 681185000
#define SNISNET_068_ADJUST_TTS_VOLUME 681128000
#define SNISNET_068_BUTTONS_SHOWN 681129021
#define SNISNET_068_BUTTON_LABEL 681129022
#define SNISNET_068_PRESS_NAVIGATION_BUTTON 680129001
#define SNISNET_068_PRESS_WEAPONS_BUTTON 680129002
#define SNISNET_068_PRESS_ENGINEERING_BUTTON 680129003
#define SNISNET_068_PRESS_DAMCON_BUTTON 680129004
#define SNISNET_068_PRESS_SCIENCE_BUTTON 680129005
#define SNISNET_068_PRESS_COMMS_BUTTON 680129006
#define SNISNET_068_PRESS_OTHER_BUTTON 680129000
#define SNISNET_068_TEXTSCREEN_CLEAR 681233001
#define SNISNET_068_TEXTSCREEN_TEXT 681233002
#define SNISNET_068_TEXTSCREEN_MENU 681233003
#define SNISNET_068_TEXTSCREEN_CHOICE 680233004
#define SNISNET_068_COMMS_SAY 680143001
#define SNISNET_068_COMMS_HEARD 681143001
#define SNISNET_068_COMMS_ENCIPHERED 681143002
#define SNISNET_068_CIPHER_GUESS 680143003
#define SNISNET_068_CIPHER_KEY 681143003
#define SNISNET_068_CIPHER_TEXT 681143004
#define SNISNET_068_COMMS_CRYPTO 680183000
#define SNISNET_068_COMPUTER_REQUEST 680230002
#define SNISNET_068_COMPUTER_SPEECH 682230003
#define SNISNET_068_TALKING_STICK_REQUEST 680201002
#define SNISNET_068_TALKING_STICK_GRANT 681201003
#define SNISNET_068_TALKING_STICK_RELEASE 680201004
#define SNISNET_068_OPUS_AUDIO_DATA 682188000
#define SNISNET_068_SET_LASER_WAVELENGTH 680139001
#define SNISNET_068_SET_NAVZOOM 680139002
#define SNISNET_068_SET_MAINZOOM 680139003
#define SNISNET_068_SET_THROTTLE 680139004
#define SNISNET_068_SET_SCIZOOM 680139005
#define SNISNET_068_SET_WARPDRIVE 680139006
#define SNISNET_068_SET_SHIELD 680139007
#define SNISNET_068_SET_MANEUVERING_PWR 680139008
#define SNISNET_068_SET_TRACTOR_PWR 680139009
#define SNISNET_068_SET_LIFESUPPORT_PWR 680139010
#define SNISNET_068_SET_SHIELDS_PWR 680139011
#define SNISNET_068_SET_IMPULSE_PWR 680139012
#define SNISNET_068_SET_WARP_PWR 680139013
#define SNISNET_068_SET_SENSORS_PWR 680139014
#define SNISNET_068_SET_PHASERBANKS_PWR 680139015
#define SNISNET_068_SET_COMMS_PWR 680139016
#define SNISNET_068_SET_MANEUVERING_COOLANT 680139017
#define SNISNET_068_SET_TRACTOR_COOLANT 680139018
#define SNISNET_068_SET_LIFESUPPORT_COOLANT 680139019
#define SNISNET_068_SET_SHIELDS_COOLANT 680139020
#define SNISNET_068_SET_IMPULSE_COOLANT 680139021
#define SNISNET_068_SET_WARP_COOLANT 680139022
#define SNISNET_068_SET_SENSORS_COOLANT 680139023
#define SNISNET_068_SET_PHASERBANKS_COOLANT 680139024
#define SNISNET_068_SET_COMMS_COOLANT 680139025
#define SNISNET_068_SET_EXTERIOR_LIGHTS 680139026
#define SNISNET_068_SET_SILENCE_ALARMS 680139027
#define SNISNET_068_FIRE_MISSILE 680139028
#define SNISNET_068_DEPLOY_FLARE 680139029
#define SNISNET_068_SET_ALIGN_SCIBALL_TO_SHIP 680139030
#define SNISNET_068_SET_SCI_AUTO_SWEEP 680139031
#define SNISNET_068_REQUEST_YAW 680108000
#define SNISNET_068_REQUEST_PITCH 680189000
#define SNISNET_068_REQUEST_ROLL 680190000
#define SNISNET_068_REQUEST_REVERSE 680172000
#define SNISNET_068_ENGAGE_WARP 680133000
#define SNISNET_068_NAV_TRIDENT_MODE 680220000
#define SNISNET_068_DOCKING_MAGNETS 680223000
#define SNISNET_068_REQUEST_STANDARD_ORBIT 680226000
#define SNISNET_068_REQUEST_STARMAP 680238000
#define SNISNET_068_REQUEST_WEAPONS_YAW_PITCH 680198000
#define SNISNET_068_REQUEST_MANUAL_GUNYAW 680195000
#define SNISNET_068_REQUEST_MANUAL_GUNPITCH 680196000
#define SNISNET_068_REQUEST_MANUAL_LASER 680197000
#define SNISNET_068_REQUEST_TORPEDO 680111000
#define SNISNET_068_LOAD_TORPEDO 680121000
#define SNISNET_068_WEAP_SELECT_TARGET 680174000
#define SNISNET_068_REQUEST_LASER 680137000
#define SNISNET_068_REQUEST_WEAPZOOM 680157000
#define SNISNET_068_REQUEST_SCIYAW 680115000
#define SNISNET_068_REQUEST_SCIBEAMWIDTH 680116000
#define SNISNET_068_REQUEST_SCIBALL_YAW 680191000
#define SNISNET_068_REQUEST_SCIBALL_PITCH 680192000
#define SNISNET_068_REQUEST_SCIBALL_ROLL 680193000
#define SNISNET_068_REQUEST_SCIBALL_ROT 680194000
#define SNISNET_068_REQUEST_TRACTORBEAM 680181000
#define SNISNET_068_REQUEST_MINING_BOT 680225000
#define SNISNET_068_SAVE_ENGINEERING_PRESET 680241000
#define SNISNET_068_APPLY_ENGINEERING_PRESET 680242000
#define SNISNET_068_EJECT_WARP_CORE 680123000
#define SNISNET_068_REQUEST_ROBOT_YAW 680148000
#define SNISNET_068_REQUEST_ROBOT_THRUST 680149000
#define SNISNET_068_REQUEST_ROBOT_GRIPPER 680152000
#define SNISNET_068_ROBOT_AUTO_MANUAL 680186000
#define SNISNET_068_ROBOT_SHORT_TERM_GOAL 680232002
#define SNISNET_068_ROBOT_LONG_TERM_GOAL 680232003
#define SNISNET_068_RTS_DISABLE 682125001
#define SNISNET_068_RTS_ENABLE 682125002
#define SNISNET_068_RTS_COMMS_BUTTON 680126002
#define SNISNET_068_RTS_BUILD_UNIT 680126003
#define SNISNET_068_RTS_COMMAND_UNIT 680126004
#define SNISNET_068_RTS_HOME_PLANET 681126005
#define SNISNET_068_CONSOLE_TEXT 681130001
#define SNISNET_068_EXEC_LUA_SCRIPT 680180000
#define SNISNET_068_ENSCRIPT 680218000
#define SNISNET_068_CREATE_ITEM 680162000
#define SNISNET_068_DEMON_MOVE_OBJECT 680170000
#define SNISNET_068_DEMON_CLEAR_ALL 680179000
#define SNISNET_068_DEMON_COMMAND 680145000
#define SNISNET_068_DEMON_POSSESS 680166000
#define SNISNET_068_DEMON_DISPOSSESS 680167000
#define SNISNET_068_DEMON_YAW 680168001
#define SNISNET_068_DEMON_PITCH 680168002
#define SNISNET_068_DEMON_ROLL 680168003
#define SNISNET_068_DEMON_OTHER_ROT 680168000
#define SNISNET_068_DEMON_THRUST 680169000
#define SNISNET_068_DEMON_FIRE_TORPEDO 680164000
#define SNISNET_068_DEMON_FIRE_PHASER 680165000
#define SNISNET_068_DEMON_SAY 680163001
#define SNISNET_068_DEMON_CIPHER_GUESS 680163003
#define SNISNET_068_TOGGLE_DEMON_AI_DEBUG_MODE 680210000
#define SNISNET_068_ROLE_ALL 0xFFFFFFFF
#define SNISNET_068_NO_ID 0xFFFFFFFF
#define SNISNET_068_NONE 255
#define SNISNET_068_MAX_WAYPOINTS 10
#define SNISNET_068_MAX_NAME_LENGTH 19
#define SNISNET_068_MAX_MESSAGE_LENGTH 4010
#define SNISNET_068_AI_LETTER_EMPTY 0
#define SNISNET_068_AI_LETTER_OTHER 63
#define SNISNET_068_AI_LETTER_ATTACK 65
#define SNISNET_068_AI_LETTER_COP 67
#define SNISNET_068_AI_LETTER_OUT_OF_FUEL 69
#define SNISNET_068_AI_LETTER_FLEE 70
#define SNISNET_068_AI_LETTER_HANGOUT 72
#define SNISNET_068_AI_LETTER_IDLE 73
#define SNISNET_068_AI_LETTER_CATATONIC 75
#define SNISNET_068_AI_LETTER_FLEET_LEADER 76
#define SNISNET_068_AI_LETTER_FLEET_MEMBER 77
#define SNISNET_068_AI_LETTER_OCCUPY_NEAREST_BASE 79
#define SNISNET_068_AI_LETTER_PATROL 80
#define SNISNET_068_AI_LETTER_STANDBY 83
#define SNISNET_068_AI_LETTER_CHASE_CARGO 99
#define SNISNET_068_AI_MODE_IDLE 0
#define SNISNET_068_AI_MODE_ATTACK 1
#define SNISNET_068_AI_MODE_TRAVEL 2
#define SNISNET_068_AI_MODE_FLEE 3
#define SNISNET_068_AI_MODE_PATROL 4
#define SNISNET_068_AI_MODE_FLEET_MEMBER 5
#define SNISNET_068_AI_MODE_FLEET_LEADER 6
#define SNISNET_068_AI_MODE_HANGOUT 7
#define SNISNET_068_AI_MODE_COP 8
#define SNISNET_068_AI_MODE_MINING_BOT 9
#define SNISNET_068_AI_MODE_TOW_SHIP 10
#define SNISNET_068_AI_MODE_CATATONIC 11
#define SNISNET_068_AI_MODE_AVOID_MISSILE 12
#define SNISNET_068_AI_MODE_CHASE_CARGO 13
#define SNISNET_068_AI_MODE_STANDBY 111
#define SNISNET_068_AI_MODE_GUARD_BASE 112
#define SNISNET_068_AI_MODE_ESCORT 113
#define SNISNET_068_AI_MODE_ATTACK_NEAREST_ENEMY 114
#define SNISNET_068_AI_MODE_MOVE_TO_WAYPOINT 115
#define SNISNET_068_AI_MODE_OCCUPY_NEAREST_BASE 116
#define SNISNET_068_AI_MODE_ATTACK_MAIN_BASE 117
#define SNISNET_068_AI_MODE_RESUPPLY 118
#define SNISNET_068_AI_MODE_OUT_OF_FUEL 119
#define SNISNET_068_BLOCK_SHAPE_CUBOID 0
#define SNISNET_068_BLOCK_SHAPE_SPHERE 1
#define SNISNET_068_BLOCK_SHAPE_CAPSULE 2
#define SNISNET_068_BUTTON_MASK_NAVIGATION 0x01
#define SNISNET_068_BUTTON_MASK_WEAPONS 0x02
#define SNISNET_068_BUTTON_MASK_ENGINEERING 0x04
#define SNISNET_068_BUTTON_MASK_DAMCON 0x08
#define SNISNET_068_BUTTON_MASK_SCIENCE 0x10
#define SNISNET_068_BUTTON_MASK_COMMS 0x20
#define SNISNET_068_BUTTON_STATION_NAVIGATION 0
#define SNISNET_068_BUTTON_STATION_WEAPONS 1
#define SNISNET_068_BUTTON_STATION_ENGINEERING 2
#define SNISNET_068_BUTTON_STATION_DAMCON 3
#define SNISNET_068_BUTTON_STATION_SCIENCE 4
#define SNISNET_068_BUTTON_STATION_COMMS 5
#define SNISNET_068_CLOCK_SAMPLE_MIDDLE 0
#define SNISNET_068_CLOCK_SAMPLE_FIRST 1
#define SNISNET_068_CLOCK_SAMPLE_LAST 2
#define SNISNET_068_COLOR_BLACK 0
#define SNISNET_068_COLOR_WHITE 1
#define SNISNET_068_COLOR_YELLOW 2
#define SNISNET_068_COLOR_RED 3
#define SNISNET_068_COLOR_ORANGE 4
#define SNISNET_068_COLOR_MAGENTA 5
#define SNISNET_068_COLOR_DARK_GREEN 6
#define SNISNET_068_COLOR_DARK_RED 7
#define SNISNET_068_COLOR_AMBER 8
#define SNISNET_068_COLOR_LIME_GREEN 9
#define SNISNET_068_COLOR_DARK_TURQUOISE 10
#define SNISNET_068_COLOR_ORANGE_RED 11
#define SNISNET_068_COLOR_LIGHT_AMBER 12
#define SNISNET_068_COLOR_DEFAULT 255
#define SNISNET_068_DECK_TYPE_SHIELDS 0
#define SNISNET_068_DECK_TYPE_IMPULSE 1
#define SNISNET_068_DECK_TYPE_WARP 2
#define SNISNET_068_DECK_TYPE_MANEUVERING 3
#define SNISNET_068_DECK_TYPE_PHASERS 4
#define SNISNET_068_DECK_TYPE_SENSORS 5
#define SNISNET_068_DECK_TYPE_COMMS 6
#define SNISNET_068_DECK_TYPE_TRACTOR 7
#define SNISNET_068_DECK_TYPE_LIFE_SUPPORT 8
#define SNISNET_068_DECK_TYPE_REPAIR_STATION 9
#define SNISNET_068_DECK_TYPE_SOCKET 10
#define SNISNET_068_DECK_TYPE_PART 11
#define SNISNET_068_DECK_TYPE_ROBOT 12
#define SNISNET_068_DECK_TYPE_WAYPOINT 13
#define SNISNET_068_DISPLAY_MODE_MAINSCREEN 0
#define SNISNET_068_DISPLAY_MODE_NAVIGATION 1
#define SNISNET_068_DISPLAY_MODE_WEAPONS 2
#define SNISNET_068_DISPLAY_MODE_ENGINEERING 3
#define SNISNET_068_DISPLAY_MODE_SCIENCE 4
#define SNISNET_068_DISPLAY_MODE_COMMS 5
#define SNISNET_068_DISPLAY_MODE_DEMON 6
#define SNISNET_068_DISPLAY_MODE_DAMCON 7
#define SNISNET_068_DISPLAY_MODE_FONTTEST 8
#define SNISNET_068_DISPLAY_MODE_INTROSCREEN 9
#define SNISNET_068_DISPLAY_MODE_LOBBYSCREEN 10
#define SNISNET_068_DISPLAY_MODE_CONNECTING 11
#define SNISNET_068_DISPLAY_MODE_CONNECTED 12
#define SNISNET_068_DISPLAY_MODE_NETWORK_SETUP 13
#define SNISNET_068_DISPLAY_MODE_LAUNCHER 14
#define SNISNET_068_DISPLAY_MODE_OPTIONS 15
#define SNISNET_068_ECONOMY_RICH_INDUSTRIAL 0
#define SNISNET_068_ECONOMY_AVERAGE_INDUSTRIAL 1
#define SNISNET_068_ECONOMY_POOR_INDUSTRIAL 2
#define SNISNET_068_ECONOMY_MAINLY_INDUSTRIAL 3
#define SNISNET_068_ECONOMY_MAINLY_AGRICULTURAL 4
#define SNISNET_068_ECONOMY_RICH_AGRICULTURAL 5
#define SNISNET_068_ECONOMY_AVERAGE_AGRICULTURAL 6
#define SNISNET_068_ECONOMY_POOR_AGRICULTURAL 7
#define SNISNET_068_EXPLOSION_TYPE_REGULAR 0
#define SNISNET_068_EXPLOSION_TYPE_BLACK_HOLE 1
#define SNISNET_068_FACTION_NEUTRAL 0
#define SNISNET_068_FACTION_WALLUNNI 1
#define SNISNET_068_FACTION_SCHAAZBAUT 2
#define SNISNET_068_FACTION_ZARKON 3
#define SNISNET_068_FACTION_VEKKAZI 4
#define SNISNET_068_GOVERNMENT_CORPORATE_STATE 0
#define SNISNET_068_GOVERNMENT_DEMOCRACY 1
#define SNISNET_068_GOVERNMENT_CONFEDERACY 2
#define SNISNET_068_GOVERNMENT_COMMUNIST 3
#define SNISNET_068_GOVERNMENT_DICTATORSHIP 4
#define SNISNET_068_GOVERNMENT_MULTI_GOVERNMENTAL 5
#define SNISNET_068_GOVERNMENT_FEUDAL 6
#define SNISNET_068_GOVERNMENT_ANARCHY 7
#define SNISNET_068_LOGIN_ERROR_SHIP_ALREADY_EXISTS 1
#define SNISNET_068_LOGIN_ERROR_SHIP_DOES_NOT_EXIST 2
#define SNISNET_068_LOGIN_ERROR_TOO_MANY_BRIDGES 3
#define SNISNET_068_LOGIN_ERROR_FAILED_VERIFICATION 4
#define SNISNET_068_LOGIN_ERROR_WRONG_SOLARSYSTEM 5
#define SNISNET_068_OBJECT_TYPE_NPCSHIP 1
#define SNISNET_068_OBJECT_TYPE_ASTEROID 2
#define SNISNET_068_OBJECT_TYPE_STARBASE 3
#define SNISNET_068_OBJECT_TYPE_DEBRIS 4
#define SNISNET_068_OBJECT_TYPE_SPARK 5
#define SNISNET_068_OBJECT_TYPE_TORPEDO 6
#define SNISNET_068_OBJECT_TYPE_LASER 7
#define SNISNET_068_OBJECT_TYPE_EXPLOSION 8
#define SNISNET_068_OBJECT_TYPE_BRIDGE 9
#define SNISNET_068_OBJECT_TYPE_NEBULA 10
#define SNISNET_068_OBJECT_TYPE_WORMHOLE 11
#define SNISNET_068_OBJECT_TYPE_SPACEMONSTER 12
#define SNISNET_068_OBJECT_TYPE_PLANET 13
#define SNISNET_068_OBJECT_TYPE_LASERBEAM 14
#define SNISNET_068_OBJECT_TYPE_DERELICT 15
#define SNISNET_068_OBJECT_TYPE_TRACTORBEAM 16
#define SNISNET_068_OBJECT_TYPE_CARGO_CONTAINER 17
#define SNISNET_068_OBJECT_TYPE_WARP_EFFECT 18
#define SNISNET_068_OBJECT_TYPE_SHIELD_EFFECT 19
#define SNISNET_068_OBJECT_TYPE_DOCKING_PORT 20
#define SNISNET_068_OBJECT_TYPE_WARPGATE 21
#define SNISNET_068_OBJECT_TYPE_BLOCK 22
#define SNISNET_068_OBJECT_TYPE_TURRET 23
#define SNISNET_068_OBJECT_TYPE_WARP_CORE 24
#define SNISNET_068_OBJECT_TYPE_BLACK_HOLE 25
#define SNISNET_068_OBJECT_TYPE_MISSILE 26
#define SNISNET_068_OBJECT_TYPE_FLARE 27
#define SNISNET_068_PITCH_FORWARD 0
#define SNISNET_068_PITCH_BACK 1
#define SNISNET_068_PITCH_FORWARD_FINE 2
#define SNISNET_068_PITCH_BACK_FINE 3
#define SNISNET_068_ROBOT_MODE_MANUAL 0
#define SNISNET_068_ROBOT_MODE_AUTONOMOUS 1
#define SNISNET_068_ROBOT_MODE_SEMI_AUTONOMOUS 2
#define SNISNET_068_ROLE_MAIN 0x01
#define SNISNET_068_ROLE_NAVIGATION 0x02
#define SNISNET_068_ROLE_WEAPONS 0x04
#define SNISNET_068_ROLE_ENGINEERING 0x08
#define SNISNET_068_ROLE_SCIENCE 0x10
#define SNISNET_068_ROLE_COMMS 0x20
#define SNISNET_068_ROLE_DEMON 0x40
#define SNISNET_068_ROLE_DAMCON 0x80
#define SNISNET_068_ROLE_SOUNDSERVER 0x100
#define SNISNET_068_ROLE_TEXT_TO_SPEECH 0x400
#define SNISNET_068_ROLE_PROJECTOR 0x800
#define SNISNET_068_RTS_BUTTON_STARBASE_FIRST 0
#define SNISNET_068_RTS_BUTTON_STARBASE_LAST 8
#define SNISNET_068_RTS_BUTTON_HOME_PLANET 9
#define SNISNET_068_RTS_BUTTON_FLEET 10
#define SNISNET_068_RTS_BUTTON_NONE 255
#define SNISNET_068_RTS_UNIT_SCOUT 0
#define SNISNET_068_RTS_UNIT_HEAVY_BOMBER 1
#define SNISNET_068_RTS_UNIT_GUNSHIP 2
#define SNISNET_068_RTS_UNIT_TROOP_SHIP 3
#define SNISNET_068_RTS_UNIT_TURRET 4
#define SNISNET_068_RTS_UNIT_RESUPPLY_SHIP 5
#define SNISNET_068_SCIENCE_VIEW_LONG_RANGE 1
#define SNISNET_068_SCIENCE_VIEW_DETAILS 2
#define SNISNET_068_SCIENCE_VIEW_SHORT_RANGE 3
#define SNISNET_068_SCIENCE_VIEW_WAYPOINTS 4
#define SNISNET_068_SDATA_FLAGS_BOUNTY_OFFERED 0x01
#define SNISNET_068_SECURITY_LOW 0
#define SNISNET_068_SECURITY_MEDIUM 1
#define SNISNET_068_SECURITY_HIGH 2
#define SNISNET_068_SELECTION_TYPE_OBJECT 1
#define SNISNET_068_SELECTION_TYPE_WAYPOINT 2
#define SNISNET_068_SHIP_CLASS_CRUISER 0
#define SNISNET_068_SHIP_CLASS_DESTROYER 1
#define SNISNET_068_SHIP_CLASS_FREIGHTER 2
#define SNISNET_068_SHIP_CLASS_TANKER 3
#define SNISNET_068_SHIP_CLASS_TRANSPORT 4
#define SNISNET_068_SHIP_CLASS_BATTLESTAR 5
#define SNISNET_068_SHIP_CLASS_STARSHIP 6
#define SNISNET_068_SHIP_CLASS_MINER 7
#define SNISNET_068_SHIP_CLASS_SCIENCE 8
#define SNISNET_068_SHIP_CLASS_SPACEFARER 9
#define SNISNET_068_SHIP_CLASS_DRAGONHAWK 10
#define SNISNET_068_SHIP_CLASS_SKORPIO 11
#define SNISNET_068_SHIP_CLASS_DISRUPTOR 12
#define SNISNET_068_SHIP_CLASS_RESEARCH 13
#define SNISNET_068_SHIP_CLASS_CONQUEROR 14
#define SNISNET_068_SHIP_CLASS_SCRAMBLER 15
#define SNISNET_068_SHIP_CLASS_SWORDFISH 16
#define SNISNET_068_SHIP_CLASS_WOMBAT 17
#define SNISNET_068_SHIP_CLASS_DREADKNIGHT 18
#define SNISNET_068_SHIP_CLASS_VANQUISHER 19
#define SNISNET_068_SHIP_CLASS_ENFORCER 20
#define SNISNET_068_SHIP_CLASS_ESCAPEPOD 21
#define SNISNET_068_SHIP_CLASS_MANTIS 22
#define SNISNET_068_SHIP_FLAGS_MISSILE_LOCK_DETECTED 0x01
#define SNISNET_068_SHIP_FLAGS_ALARMS_SILENCED 0x02
#define SNISNET_068_SHIP_FLAGS_EXTERIOR_LIGHTS 0x04
#define SNISNET_068_SHIP_FLAGS_RTS_MODE 0x08
#define SNISNET_068_SHIP_FLAGS_WARP_CORE_EJECTED 0x10
#define SNISNET_068_SHIP_FLAGS_STARMAP_MODE 0x20
#define SNISNET_068_SHIP_FLAGS_DOCKING_MAGNETS 0x40
#define SNISNET_068_SHIP_FLAGS_IN_SECURE_AREA 0x80
#define SNISNET_068_SOUND_EXPLOSION 1
#define SNISNET_068_SOUND_TORPEDO_LAUNCH 2
#define SNISNET_068_SOUND_LASER_FIRE 3
#define SNISNET_068_SOUND_ONSCREEN 4
#define SNISNET_068_SOUND_OFFSCREEN 5
#define SNISNET_068_SOUND_CHANGESCREEN 6
#define SNISNET_068_SOUND_SLIDER 7
#define SNISNET_068_SOUND_SCIENCE_DATA_ACQUIRED 8
#define SNISNET_068_SOUND_SCIENCE_PROBE 9
#define SNISNET_068_SOUND_TTY_CHATTER 10
#define SNISNET_068_SOUND_WARPDRIVE 11
#define SNISNET_068_SOUND_TORPEDO_LOAD 12
#define SNISNET_068_SOUND_RED_ALERT 13
#define SNISNET_068_SOUND_STARSHIP_JOINED 14
#define SNISNET_068_SOUND_CREWMEMBER_JOINED 15
#define SNISNET_068_SOUND_HULL_BREACH_IMMINENT 16
#define SNISNET_068_SOUND_FUEL_LEVELS_CRITICAL 17
#define SNISNET_068_SOUND_INCOMING_FIRE_DETECTED 18
#define SNISNET_068_SOUND_LASER_FAILURE 19
#define SNISNET_068_SOUND_PROXIMITY_ALERT 20
#define SNISNET_068_SOUND_SPACESHIP_CRASH 21
#define SNISNET_068_SOUND_REVERSE 22
#define SNISNET_068_SOUND_COMMS_HAIL 23
#define SNISNET_068_SOUND_TRANSPORTER 24
#define SNISNET_068_SOUND_DANGEROUS_RADIATION 25
#define SNISNET_068_SOUND_LEAVING_SECURE_AREA 26
#define SNISNET_068_SOUND_ENTERING_SECURE_AREA 27
#define SNISNET_068_SOUND_ROBOT_INSERT_COMPONENT 28
#define SNISNET_068_SOUND_ROBOT_REMOVE_COMPONENT 29
#define SNISNET_068_SOUND_WARP_DRIVE_FUMBLE 30
#define SNISNET_068_SOUND_ATMOSPHERIC_FRICTION 31
#define SNISNET_068_SOUND_DOCKING 32
#define SNISNET_068_SOUND_DOCKING_SYSTEM_DISENGAGED 33
#define SNISNET_068_SOUND_DOCKING_SYSTEM_ENGAGED 34
#define SNISNET_068_SOUND_PERMISSION_TO_DOCK_DENIED 35
#define SNISNET_068_SOUND_PERMISSION_TO_DOCK_GRANTED 36
#define SNISNET_068_SOUND_PERMISSION_TO_DOCK_EXPIRED 37
#define SNISNET_068_SOUND_WELCOME_TO_STARBASE 38
#define SNISNET_068_SOUND_MINING_BOT_DEPLOYED 39
#define SNISNET_068_SOUND_MINING_BOT_STOWED 40
#define SNISNET_068_SOUND_MINING_BOT_STANDING_BY 41
#define SNISNET_068_SOUND_HULL_CREAK_FIRST 42
#define SNISNET_068_SOUND_HULL_CREAK_LAST 51
#define SNISNET_068_SOUND_USER_INTERFACE_FIRST 52
#define SNISNET_068_SOUND_USER_INTERFACE_LAST 80
#define SNISNET_068_SOUND_SPACEMONSTER_SLAP 81
#define SNISNET_068_SOUND_ALARM_BUZZER 82
#define SNISNET_068_SOUND_ROCKET_SAMPLE 83
#define SNISNET_068_SOUND_THRUSTER_SAMPLE 84
#define SNISNET_068_SOUND_MISSILE_LAUNCH 85
#define SNISNET_068_SOUND_TOO_FAR_AWAY 86
#define SNISNET_068_SOUND_LOWER_SHIELDS_HIT_LIGHTS 87
#define SNISNET_068_SOUND_CLEAR_TO_DEPART 88
#define SNISNET_068_SOUND_TERMINAL_REBOOT 89
#define SNISNET_068_SOUND_TERMINAL_READY 90
#define SNISNET_068_SOUND_PHOTON_TORPEDO_FIRE 91
#define SNISNET_068_SOUND_QUINDAR_INTRO 92
#define SNISNET_068_TECH_LEVEL_INTERSTELLAR 0
#define SNISNET_068_TECH_LEVEL_SPACE 1
#define SNISNET_068_TECH_LEVEL_POSITRONIC 2
#define SNISNET_068_TECH_LEVEL_SILICON 3
#define SNISNET_068_TECH_LEVEL_STEEL 4
#define SNISNET_068_TECH_LEVEL_IRON 5
#define SNISNET_068_TECH_LEVEL_STONE 6
#define SNISNET_068_THRUST_FORWARDS 1
#define SNISNET_068_THRUST_BACKWARDS 2
#define SNISNET_068_TUBES_LOADING 0x0F
#define SNISNET_068_TUBES_LOADED 0xF0
#define SNISNET_068_TURN_LEFT 0
#define SNISNET_068_TURN_RIGHT 1
#define SNISNET_068_TURN_LEFT_FINE 2
#define SNISNET_068_TURN_RIGHT_FINE 3
#define SNISNET_068_VIEW_MODE_NORMAL 0
#define SNISNET_068_VIEW_MODE_WEAPONS 1
#define SNISNET_068_VOICE_DESTINATION_CREW 0
#define SNISNET_068_VOICE_DESTINATION_ALL 1
#define SNISNET_068_VOICE_DESTINATION_CHANNEL 2
typedef struct snisnet_068_hello {
  uint8_t new_ship;
  uint8_t warp_gate;
  uint8_t faction;
  uint32_t roles;
  char ship_name[21];
  char password[21];
} snisnet_068_hello;
typedef struct snisnet_068_welcome {
  uint32_t ship_id;
} snisnet_068_welcome;
typedef struct snisnet_068_refusal {
  uint8_t error;
  uint16_t length;
  char text[21];
} snisnet_068_refusal;
typedef struct snisnet_068_destination {
  uint8_t warp_gate;
  char location[21];
} snisnet_068_destination;
typedef struct snisnet_068_solar_system {
  char name[101];
} snisnet_068_solar_system;
typedef struct snisnet_068_screen {
  uint8_t display_mode;
} snisnet_068_screen;
typedef struct snisnet_068_roles {
  uint32_t roles;
} snisnet_068_roles;
typedef struct snisnet_068_clock_sample {
  uint8_t sample;
  uint32_t timestamp;
  double elapsed;
} snisnet_068_clock_sample;
typedef struct snisnet_068_probe {
  uint64_t seconds;
  uint64_t nanoseconds;
} snisnet_068_probe;
typedef struct snisnet_068_netstats {
  uint64_t bytes_sent;
  uint64_t bytes_received;
  uint32_t object_count;
  uint32_t ship_count;
  uint32_t elapsed_seconds;
  uint32_t latency;
  uint32_t faction_population[5];
  uint32_t outgoing_queue;
  uint32_t incoming_queue;
} snisnet_068_netstats;
typedef struct snisnet_068_build_info {
  uint8_t line;
  uint32_t length;
  char text[257];
} snisnet_068_build_info;
typedef struct snisnet_068_format_check {
  uint8_t checked_opcode;
} snisnet_068_format_check;
typedef struct snisnet_068_format {
  uint8_t checked_opcode;
  uint16_t length;
  char format[256];
} snisnet_068_format;
typedef struct snisnet_068_ship {
  uint32_t id;
  uint32_t timestamp;
  uint16_t alive;
  double x;
  double y;
  double z;
  double yaw_velocity;
  double pitch_velocity;
  double roll_velocity;
  uint32_t torpedoes;
  double sci_heading;
  double sci_beam_width;
  uint8_t tubes;
  uint8_t throttle;
  uint8_t rpm;
  uint32_t fuel;
  uint32_t oxygen;
  uint8_t temp;
  uint8_t scizoom;
  uint8_t weapzoom;
  uint8_t navzoom;
  uint8_t mainzoom;
  uint8_t warpdrive;
  uint8_t missile_count;
  uint8_t phaser_charge;
  uint8_t phaser_wavelength;
  uint8_t ship_class;
  uint8_t reverse;
  uint8_t trident;
  uint32_t victim_id;
  float orientation[4];
  float sciball_orientation[4];
  float weap_orientation[4];
  float antenna_orientation[4];
  double antenna_aim_x;
  double antenna_aim_y;
  double antenna_aim_z;
  uint8_t emf_detector;
  uint8_t flags;
  uint8_t align_sciball_to_ship;
  uint8_t comms_crypto_mode;
  uint8_t rts_active_button;
  uint32_t wallet;
  uint32_t viewpoint_object;
  uint8_t sci_auto_sweep;
  double docking_alignment;
  double docking_speed;
} snisnet_068_ship;
typedef struct snisnet_068_computer_ship {
  uint32_t id;
  uint32_t timestamp;
  double x;
  double y;
  double z;
  float orientation[4];
  uint8_t ship_class;
  uint8_t faction;
  uint8_t rts_order;
} snisnet_068_computer_ship;
typedef struct snisnet_068_point {
  double x;
  double y;
  double z;
} snisnet_068_point;
typedef struct snisnet_068_debug_ship {
  uint32_t id;
  uint32_t timestamp;
  double x;
  double y;
  double z;
  float orientation[4];
  uint8_t ship_class;
  uint8_t faction;
  uint8_t rts_order;
  uint32_t victim_id;
  uint8_t ai_stack[5];
  double threat_level;
  uint8_t point_count;
  snisnet_068_point patrol[5];
} snisnet_068_debug_ship;
typedef struct snisnet_068_starbase {
  uint32_t id;
  uint32_t timestamp;
  double x;
  double y;
  double z;
  float orientation[4];
  uint8_t occupants[4];
  uint32_t time_left_to_build;
  uint8_t build_unit_type;
  uint8_t starbase_number;
} snisnet_068_starbase;
typedef struct snisnet_068_planet {
  uint32_t id;
  uint32_t timestamp;
  double x;
  double y;
  double z;
  float orientation[4];
  double radius;
  uint32_t description_seed;
  uint8_t government;
  uint8_t tech_level;
  uint8_t economy;
  uint8_t security;
  uint16_t contraband;
  uint8_t atmosphere_red;
  uint8_t atmosphere_green;
  uint8_t atmosphere_blue;
  double atmosphere_scale;
  double atmosphere_brightness;
  uint8_t has_atmosphere;
  uint16_t atmosphere_type;
  uint8_t planet_type;
  uint8_t ring_selector;
  uint32_t time_left_to_build;
  uint8_t build_unit_type;
} snisnet_068_planet;
typedef struct snisnet_068_place {
  uint32_t id;
  uint32_t timestamp;
  double x;
  double y;
  double z;
} snisnet_068_place;
typedef struct snisnet_068_black_hole {
  uint32_t id;
  uint32_t timestamp;
  double x;
  double y;
  double z;
  double radius;
} snisnet_068_black_hole;
typedef struct snisnet_068_nebula {
  uint32_t id;
  uint32_t timestamp;
  double x;
  double y;
  double z;
  double radius;
  float spin[4];
  float base_orientation[4];
  double phase_angle;
  double phase_speed;
} snisnet_068_nebula;
typedef struct snisnet_068_pose {
  uint32_t id;
  uint32_t timestamp;
  double x;
  double y;
  double z;
  float orientation[4];
} snisnet_068_pose;
typedef struct snisnet_068_spacemonster {
  uint32_t id;
  uint32_t timestamp;
  double x;
  double y;
  double z;
  uint32_t seed;
  float orientation[4];
  uint8_t glow;
  uint8_t head_size;
  uint8_t tentacle_size;
} snisnet_068_spacemonster;
typedef struct snisnet_068_derelict {
  uint32_t id;
  uint32_t timestamp;
  double x;
  double y;
  double z;
  uint8_t ship_class;
  uint8_t fuel;
  uint8_t oxygen;
  uint32_t original_ship_id;
} snisnet_068_derelict;
typedef struct snisnet_068_container {
  uint32_t id;
  uint32_t timestamp;
  double x;
  double y;
  double z;
  uint32_t item;
  double quantity;
} snisnet_068_container;
typedef struct snisnet_068_block {
  uint32_t id;
  uint32_t timestamp;
  double x;
  double y;
  double z;
  double size_x;
  double size_y;
  double size_z;
  float orientation[4];
  uint8_t material;
  uint8_t health;
  uint8_t shape;
} snisnet_068_block;
typedef struct snisnet_068_turret {
  uint32_t id;
  uint32_t timestamp;
  double x;
  double y;
  double z;
  float orientation[4];
  float base_orientation[4];
  uint8_t health;
} snisnet_068_turret;
typedef struct snisnet_068_laser {
  uint32_t id;
  uint32_t timestamp;
  uint32_t ship_id;
  uint8_t power;
  double x;
  double y;
  double z;
  float orientation[4];
} snisnet_068_laser;
typedef struct snisnet_068_torpedo {
  uint32_t id;
  uint32_t timestamp;
  uint32_t ship_id;
  double x;
  double y;
  double z;
} snisnet_068_torpedo;
typedef struct snisnet_068_explosion {
  uint32_t id;
  uint32_t timestamp;
  uint32_t related_id;
  double x;
  double y;
  double z;
  uint16_t spark_count;
  uint16_t spark_speed;
  uint16_t spark_time;
  uint8_t victim_type;
  uint8_t explosion_type;
} snisnet_068_explosion;
typedef struct snisnet_068_beam {
  uint32_t id;
  uint32_t timestamp;
  uint32_t origin_id;
  uint32_t target_id;
} snisnet_068_beam;
typedef struct snisnet_068_deck_object {
  uint32_t id;
  uint32_t ship_id;
  uint32_t deck_type;
  double x;
  double y;
  double velocity;
  double heading;
  uint8_t autonomous_mode;
} snisnet_068_deck_object;
typedef struct snisnet_068_deck_socket {
  uint32_t id;
  uint32_t ship_id;
  uint32_t deck_type;
  double x;
  double y;
  uint32_t contents_id;
  uint8_t system;
  uint8_t part;
} snisnet_068_deck_socket;
typedef struct snisnet_068_deck_part {
  uint32_t id;
  uint32_t ship_id;
  uint32_t deck_type;
  double x;
  double y;
  double heading;
  uint8_t system;
  uint8_t part;
  uint8_t damage;
} snisnet_068_deck_part;
typedef struct snisnet_068_target {
  uint32_t id;
} snisnet_068_target;
typedef struct snisnet_068_scan {
  uint32_t id;
  uint8_t ship_class;
  uint8_t shield_strength;
  uint8_t shield_wavelength;
  uint8_t shield_width;
  uint8_t shield_depth;
  uint8_t faction;
  uint8_t lifeform_count;
  uint8_t flags;
  char name[21];
} snisnet_068_scan;
typedef struct snisnet_068_nameless_scan {
  uint32_t id;
  uint8_t ship_class;
  uint8_t shield_strength;
  uint8_t shield_wavelength;
  uint8_t shield_width;
  uint8_t shield_depth;
  uint8_t faction;
  uint8_t lifeform_count;
  uint8_t flags;
} snisnet_068_nameless_scan;
typedef struct snisnet_068_cargo_bay {
  uint8_t bay;
  uint32_t item;
  double quantity;
} snisnet_068_cargo_bay;
typedef struct snisnet_068_cargo {
  uint32_t id;
  uint8_t bay_count;
  snisnet_068_cargo_bay bays[8];
} snisnet_068_cargo;
typedef struct snisnet_068_device {
  uint8_t control;
  uint8_t allocation;
  uint8_t fixed;
  uint8_t flow;
} snisnet_068_device;
typedef struct snisnet_068_power {
  uint32_t id;
  snisnet_068_device maneuvering;
  snisnet_068_device warp;
  snisnet_068_device impulse;
  snisnet_068_device sensors;
  snisnet_068_device comms;
  snisnet_068_device phasers;
  snisnet_068_device shields;
  snisnet_068_device tractor;
  snisnet_068_device life_support;
  uint8_t voltage;
} snisnet_068_power;
typedef struct snisnet_068_coolant {
  uint32_t id;
  snisnet_068_device maneuvering;
  snisnet_068_device warp;
  snisnet_068_device impulse;
  snisnet_068_device sensors;
  snisnet_068_device comms;
  snisnet_068_device phasers;
  snisnet_068_device shields;
  snisnet_068_device tractor;
  snisnet_068_device life_support;
  uint8_t pressure;
  uint8_t shields_temperature;
  uint8_t impulse_temperature;
  uint8_t warp_temperature;
  uint8_t maneuvering_temperature;
  uint8_t phasers_temperature;
  uint8_t sensors_temperature;
  uint8_t comms_temperature;
  uint8_t tractor_temperature;
  uint8_t life_support_temperature;
} snisnet_068_coolant;
typedef struct snisnet_068_damage {
  uint32_t id;
  uint8_t shields;
  uint8_t impulse;
  uint8_t warp;
  uint8_t maneuvering;
  uint8_t phasers;
  uint8_t sensors;
  uint8_t comms;
  uint8_t tractor;
  uint8_t life_support;
} snisnet_068_damage;
typedef struct snisnet_068_respawn {
  uint8_t seconds;
} snisnet_068_respawn;
typedef struct snisnet_068_minerals {
  uint32_t id;
  uint8_t carbon;
  uint8_t nickel_iron;
  uint8_t silicates;
  uint8_t precious_metals;
} snisnet_068_minerals;
typedef struct snisnet_068_description {
  uint32_t id;
  uint16_t length;
  char text[257];
} snisnet_068_description;
typedef struct snisnet_068_impact {
  uint32_t id;
  double x;
  double y;
  double z;
  uint32_t timestamp;
  double fraction;
} snisnet_068_impact;
typedef struct snisnet_068_warp_effect {
  uint32_t id;
  double from_x;
  double from_y;
  double from_z;
  double to_x;
  double to_y;
  double to_z;
} snisnet_068_warp_effect;
typedef struct snisnet_068_warp_answer {
  uint8_t enough_power;
} snisnet_068_warp_answer;
typedef struct snisnet_068_limbo {
  uint16_t frames;
} snisnet_068_limbo;
typedef struct snisnet_068_sound {
  uint16_t sound;
} snisnet_068_sound;
typedef struct snisnet_068_sound_file {
  uint16_t length;
  char path[257];
} snisnet_068_sound_file;
typedef struct snisnet_068_on_off {
  uint8_t on;
} snisnet_068_on_off;
typedef struct snisnet_068_onscreen {
  uint8_t display_mode;
} snisnet_068_onscreen;
typedef struct snisnet_068_selection {
  uint8_t selection_type;
  uint32_t target;
} snisnet_068_selection;
typedef struct snisnet_068_science_view {
  uint8_t mode;
} snisnet_068_science_view;
typedef struct snisnet_068_main_view {
  double view_angle;
  uint8_t view_mode;
} snisnet_068_main_view;
typedef struct snisnet_068_main_camera {
  uint8_t camera;
} snisnet_068_main_camera;
typedef struct snisnet_068_nav_camera {
  uint8_t camera;
} snisnet_068_nav_camera;
typedef struct snisnet_068_waypoint_row {
  uint8_t row;
} snisnet_068_waypoint_row;
typedef struct snisnet_068_waypoint_count {
  uint8_t count;
} snisnet_068_waypoint_count;
typedef struct snisnet_068_waypoint {
  uint8_t row;
  double x;
  double y;
  double z;
} snisnet_068_waypoint;
typedef struct snisnet_068_waypoint_selection {
  uint32_t row;
} snisnet_068_waypoint_selection;
typedef struct snisnet_068_star {
  double x;
  double y;
  double z;
  char name[21];
} snisnet_068_star;
typedef struct snisnet_068_skybox {
  uint8_t length;
  char prefix[256];
} snisnet_068_skybox;
typedef struct snisnet_068_volume {
  uint8_t volume;
} snisnet_068_volume;
typedef struct snisnet_068_buttons {
  uint8_t active;
} snisnet_068_buttons;
typedef struct snisnet_068_button_label {
  uint8_t station;
  char label[16];
} snisnet_068_button_label;
typedef struct snisnet_068_other_button {
  uint8_t subcode;
} snisnet_068_other_button;
typedef struct snisnet_068_timed_text {
  uint16_t length;
  uint16_t seconds;
  char text[1024];
} snisnet_068_timed_text;
typedef struct snisnet_068_menu {
  uint16_t length;
  char text[1024];
} snisnet_068_menu;
typedef struct snisnet_068_menu_choice {
  uint8_t choice;
} snisnet_068_menu_choice;
typedef struct snisnet_068_spoken_line {
  uint8_t length;
  uint32_t id;
  char text[256];
} snisnet_068_spoken_line;
typedef struct snisnet_068_line {
  uint8_t length;
  char text[256];
} snisnet_068_line;
typedef struct snisnet_068_key_guess {
  uint8_t length;
  uint32_t id;
  char text[27];
} snisnet_068_key_guess;
typedef struct snisnet_068_cipher_key {
  uint8_t length;
  char text[27];
} snisnet_068_cipher_key;
typedef struct snisnet_068_command {
  uint8_t length;
  char text[256];
} snisnet_068_command;
typedef struct snisnet_068_voice {
  uint16_t audio_chain;
  uint8_t destination;
  uint32_t radio_channel;
  uint16_t length;
  uint8_t data[4000];
} snisnet_068_voice;
typedef struct snisnet_068_setting {
  uint32_t ship_id;
  uint8_t value;
} snisnet_068_setting;
typedef struct snisnet_068_trigger {
  uint32_t ship_id;
  uint8_t value;
} snisnet_068_trigger;
typedef struct snisnet_068_turn {
  uint8_t direction;
} snisnet_068_turn;
typedef struct snisnet_068_pitch {
  uint8_t direction;
} snisnet_068_pitch;
typedef struct snisnet_068_reverse {
  uint32_t ship_id;
  uint8_t reverse;
} snisnet_068_reverse;
typedef struct snisnet_068_action {
  uint32_t ship_id;
  uint8_t unused;
} snisnet_068_action;
typedef struct snisnet_068_trident {
  uint32_t ship_id;
  uint8_t trident;
} snisnet_068_trident;
typedef struct snisnet_068_aim {
  double yaw;
  double pitch;
} snisnet_068_aim;
typedef struct snisnet_068_ball_rotation {
  uint64_t yaw;
  uint64_t pitch;
} snisnet_068_ball_rotation;
typedef struct snisnet_068_preset {
  uint32_t ship_id;
  uint8_t preset;
} snisnet_068_preset;
typedef struct snisnet_068_ejection {
  uint8_t station;
} snisnet_068_ejection;
typedef struct snisnet_068_thrust {
  uint8_t direction;
} snisnet_068_thrust;
typedef struct snisnet_068_robot_mode {
  uint8_t autonomous;
} snisnet_068_robot_mode;
typedef struct snisnet_068_robot_goal {
  double x;
  double y;
} snisnet_068_robot_goal;
typedef struct snisnet_068_rts_page {
  uint8_t button;
} snisnet_068_rts_page;
typedef struct snisnet_068_rts_build {
  uint32_t builder_id;
  uint8_t unit_type;
} snisnet_068_rts_build;
typedef struct snisnet_068_rts_order {
  uint32_t unit_id;
  uint8_t order;
  uint32_t object_id;
} snisnet_068_rts_order;
typedef struct snisnet_068_home_planet {
  uint8_t faction;
  uint32_t planet_id;
  uint32_t health;
} snisnet_068_home_planet;
typedef struct snisnet_068_console_line {
  uint8_t color;
  uint8_t length;
  char text[81];
} snisnet_068_console_line;
typedef struct snisnet_068_script_name {
  uint8_t length;
  char file_name[256];
} snisnet_068_script_name;
typedef struct snisnet_068_new_object {
  uint8_t object_type;
  double x;
  double y;
  double z;
  uint8_t ship_class;
  uint8_t faction;
} snisnet_068_new_object;
typedef struct snisnet_068_demon_move {
  uint32_t id;
  double dx;
  double dy;
  double dz;
  float orientation[4];
} snisnet_068_demon_move;
typedef struct snisnet_068_demon_command {
  uint8_t command;
  uint32_t x;
  uint32_t z;
  uint8_t attacker_count;
  uint8_t victim_count;
  uint32_t attackers[255];
  uint32_t victims[255];
} snisnet_068_demon_command;
typedef struct snisnet_068_demon_turn {
  uint32_t id;
  uint8_t direction;
} snisnet_068_demon_turn;
typedef struct snisnet_068_other_demon_turn {
  uint8_t subcode;
  uint32_t id;
  uint8_t direction;
} snisnet_068_other_demon_turn;
typedef struct snisnet_068_demon_thrust {
  uint32_t id;
  uint8_t direction;
} snisnet_068_demon_thrust;
typedef struct snisnet_068_message {
  uint32_t type;
  union {
    snisnet_068_hello hello;
    snisnet_068_welcome welcome;
    snisnet_068_refusal refusal;
    snisnet_068_destination destination;
    snisnet_068_solar_system solar_system;
    snisnet_068_screen screen;
    snisnet_068_roles roles;
    snisnet_068_clock_sample clock_sample;
    snisnet_068_probe probe;
    snisnet_068_netstats netstats;
    snisnet_068_build_info build_info;
    snisnet_068_format_check format_check;
    snisnet_068_format format;
    snisnet_068_ship ship;
    snisnet_068_computer_ship computer_ship;
    snisnet_068_point point;
    snisnet_068_debug_ship debug_ship;
    snisnet_068_starbase starbase;
    snisnet_068_planet planet;
    snisnet_068_place place;
    snisnet_068_black_hole black_hole;
    snisnet_068_nebula nebula;
    snisnet_068_pose pose;
    snisnet_068_spacemonster spacemonster;
    snisnet_068_derelict derelict;
    snisnet_068_container container;
    snisnet_068_block block;
    snisnet_068_turret turret;
    snisnet_068_laser laser;
    snisnet_068_torpedo torpedo;
    snisnet_068_explosion explosion;
    snisnet_068_beam beam;
    snisnet_068_deck_object deck_object;
    snisnet_068_deck_socket deck_socket;
    snisnet_068_deck_part deck_part;
    snisnet_068_target target;
    snisnet_068_scan scan;
    snisnet_068_nameless_scan nameless_scan;
    snisnet_068_cargo cargo;
    snisnet_068_power power;
    snisnet_068_coolant coolant;
    snisnet_068_damage damage;
    snisnet_068_respawn respawn;
    snisnet_068_minerals minerals;
    snisnet_068_description description;
    snisnet_068_impact impact;
    snisnet_068_warp_effect warp_effect;
    snisnet_068_warp_answer warp_answer;
    snisnet_068_limbo limbo;
    snisnet_068_sound sound;
    snisnet_068_sound_file sound_file;
    snisnet_068_on_off on_off;
    snisnet_068_onscreen onscreen;
    snisnet_068_selection selection;
    snisnet_068_science_view science_view;
    snisnet_068_main_view main_view;
    snisnet_068_main_camera main_camera;
    snisnet_068_nav_camera nav_camera;
    snisnet_068_waypoint_row waypoint_row;
    snisnet_068_waypoint_count waypoint_count;
    snisnet_068_waypoint waypoint;
    snisnet_068_waypoint_selection waypoint_selection;
    snisnet_068_star star;
    snisnet_068_skybox skybox;
    snisnet_068_volume volume;
    snisnet_068_buttons buttons;
    snisnet_068_button_label button_label;
    snisnet_068_other_button other_button;
    snisnet_068_timed_text timed_text;
    snisnet_068_menu menu;
    snisnet_068_menu_choice menu_choice;
    snisnet_068_spoken_line spoken_line;
    snisnet_068_line line;
    snisnet_068_key_guess key_guess;
    snisnet_068_cipher_key cipher_key;
    snisnet_068_command command;
    snisnet_068_voice voice;
    snisnet_068_setting setting;
    snisnet_068_trigger trigger;
    snisnet_068_turn turn;
    snisnet_068_pitch pitch;
    snisnet_068_reverse reverse;
    snisnet_068_action action;
    snisnet_068_trident trident;
    snisnet_068_aim aim;
    snisnet_068_ball_rotation ball_rotation;
    snisnet_068_preset preset;
    snisnet_068_ejection ejection;
    snisnet_068_thrust thrust;
    snisnet_068_robot_mode robot_mode;
    snisnet_068_robot_goal robot_goal;
    snisnet_068_rts_page rts_page;
    snisnet_068_rts_build rts_build;
    snisnet_068_rts_order rts_order;
    snisnet_068_home_planet home_planet;
    snisnet_068_console_line console_line;
    snisnet_068_script_name script_name;
    snisnet_068_new_object new_object;
    snisnet_068_demon_move demon_move;
    snisnet_068_demon_command demon_command;
    snisnet_068_demon_turn demon_turn;
    snisnet_068_other_demon_turn other_demon_turn;
    snisnet_068_demon_thrust demon_thrust;
  } body;
  uint32_t raw[24];
} snisnet_068_message;
#define SNISNET_068_FOR_EACH_BODY(X) \
  X(SNISNET_068_UPDATE_PLAYER, hello) \
  X(SNISNET_068_ID_CLIENT_SHIP, welcome) \
  X(SNISNET_068_ADD_PLAYER_ERROR, refusal) \
  X(SNISNET_068_SWITCH_SERVER, destination) \
  X(SNISNET_068_SET_SOLARSYSTEM, solar_system) \
  X(SNISNET_068_REPORT_SCREEN, screen) \
  X(SNISNET_068_PERMIT_ROLES, roles) \
  X(SNISNET_068_UPDATE_UNIVERSE_TIMESTAMP, clock_sample) \
  X(SNISNET_068_LATENCY_CHECK, probe) \
  X(SNISNET_068_UPDATE_NETSTATS, netstats) \
  X(SNISNET_068_UPDATE_BUILD_INFO, build_info) \
  X(SNISNET_068_FORMAT_UNKNOWN, format_check) \
  X(SNISNET_068_FORMAT_MATCH, format_check) \
  X(SNISNET_068_FORMAT_QUERY, format_check) \
  X(SNISNET_068_FORMAT_VERIFY, format) \
  X(SNISNET_068_FORMAT_MISMATCH, format_check) \
  X(SNISNET_068_UPDATE_SHIP, ship) \
  X(SNISNET_068_ECON_UPDATE_SHIP, computer_ship) \
  X(SNISNET_068_ECON_UPDATE_SHIP_DEBUG_AI, debug_ship) \
  X(SNISNET_068_UPDATE_STARBASE, starbase) \
  X(SNISNET_068_UPDATE_PLANET, planet) \
  X(SNISNET_068_UPDATE_ASTEROID, place) \
  X(SNISNET_068_UPDATE_BLACK_HOLE, black_hole) \
  X(SNISNET_068_UPDATE_NEBULA, nebula) \
  X(SNISNET_068_UPDATE_WORMHOLE, place) \
  X(SNISNET_068_UPDATE_WARPGATE, pose) \
  X(SNISNET_068_UPDATE_SPACEMONSTER, spacemonster) \
  X(SNISNET_068_UPDATE_DERELICT, derelict) \
  X(SNISNET_068_UPDATE_CARGO_CONTAINER_POSITION, place) \
  X(SNISNET_068_UPDATE_CARGO_CONTAINER, container) \
  X(SNISNET_068_UPDATE_WARP_CORE, place) \
  X(SNISNET_068_UPDATE_BLOCK, block) \
  X(SNISNET_068_UPDATE_TURRET, turret) \
  X(SNISNET_068_UPDATE_LASER, laser) \
  X(SNISNET_068_UPDATE_TORPEDO, torpedo) \
  X(SNISNET_068_UPDATE_MISSILE, pose) \
  X(SNISNET_068_UPDATE_FLARE, place) \
  X(SNISNET_068_UPDATE_EXPLOSION, explosion) \
  X(SNISNET_068_UPDATE_LASERBEAM, beam) \
  X(SNISNET_068_UPDATE_TRACTORBEAM, beam) \
  X(SNISNET_068_DAMCON_OBJ_UPDATE, deck_object) \
  X(SNISNET_068_DAMCON_SOCKET_UPDATE, deck_socket) \
  X(SNISNET_068_DAMCON_PART_UPDATE, deck_part) \
  X(SNISNET_068_DELETE_OBJECT, target) \
  X(SNISNET_068_SHIP_SDATA, scan) \
  X(SNISNET_068_SHIP_SDATA_WITHOUT_NAME, nameless_scan) \
  X(SNISNET_068_UPDATE_SHIP_CARGO_INFO, cargo) \
  X(SNISNET_068_UPDATE_POWER_DATA, power) \
  X(SNISNET_068_UPDATE_COOLANT_DATA, coolant) \
  X(SNISNET_068_UPDATE_DAMAGE, damage) \
  X(SNISNET_068_SILENT_UPDATE_DAMAGE, damage) \
  X(SNISNET_068_UPDATE_RESPAWN_TIME, respawn) \
  X(SNISNET_068_UPDATE_ASTEROID_MINERALS, minerals) \
  X(SNISNET_068_UPDATE_SCI_TEXT, description) \
  X(SNISNET_068_UPDATE_PLANET_DESCRIPTION, description) \
  X(SNISNET_068_DETONATE, impact) \
  X(SNISNET_068_ADD_WARP_EFFECT, warp_effect) \
  X(SNISNET_068_INITIATE_WARP, warp_answer) \
  X(SNISNET_068_WARP_LIMBO, limbo) \
  X(SNISNET_068_WORMHOLE_LIMBO, limbo) \
  X(SNISNET_068_PLAY_SOUND, sound) \
  X(SNISNET_068_REQUEST_ONESHOT_SOUND, sound_file) \
  X(SNISNET_068_REQUEST_REDALERT, on_off) \
  X(SNISNET_068_COMMS_MAINSCREEN, on_off) \
  X(SNISNET_068_ROLE_ONSCREEN, onscreen) \
  X(SNISNET_068_SCI_SELECT_TARGET, selection) \
  X(SNISNET_068_SCI_DETAILS, science_view) \
  X(SNISNET_068_MAINSCREEN_VIEW_MODE, main_view) \
  X(SNISNET_068_CYCLE_MAINSCREEN_POINT_OF_VIEW, main_camera) \
  X(SNISNET_068_CYCLE_NAV_POINT_OF_VIEW, nav_camera) \
  X(SNISNET_068_WAYPOINT_CLEAR, waypoint_row) \
  X(SNISNET_068_WAYPOINT_COUNT, waypoint_count) \
  X(SNISNET_068_WAYPOINT_ROW, waypoint) \
  X(SNISNET_068_WAYPOINT_ADD, point) \
  X(SNISNET_068_WAYPOINT_SELECTION, waypoint_selection) \
  X(SNISNET_068_UPDATE_SOLARSYSTEM_LOCATION, star) \
  X(SNISNET_068_LOAD_SKYBOX, skybox) \
  X(SNISNET_068_ADJUST_TTS_VOLUME, volume) \
  X(SNISNET_068_BUTTONS_SHOWN, buttons) \
  X(SNISNET_068_BUTTON_LABEL, button_label) \
  X(SNISNET_068_PRESS_OTHER_BUTTON, other_button) \
  X(SNISNET_068_TEXTSCREEN_TEXT, timed_text) \
  X(SNISNET_068_TEXTSCREEN_MENU, menu) \
  X(SNISNET_068_TEXTSCREEN_CHOICE, menu_choice) \
  X(SNISNET_068_COMMS_SAY, spoken_line) \
  X(SNISNET_068_COMMS_HEARD, line) \
  X(SNISNET_068_COMMS_ENCIPHERED, line) \
  X(SNISNET_068_CIPHER_GUESS, key_guess) \
  X(SNISNET_068_CIPHER_KEY, cipher_key) \
  X(SNISNET_068_CIPHER_TEXT, line) \
  X(SNISNET_068_COMMS_CRYPTO, on_off) \
  X(SNISNET_068_COMPUTER_REQUEST, command) \
  X(SNISNET_068_COMPUTER_SPEECH, line) \
  X(SNISNET_068_OPUS_AUDIO_DATA, voice) \
  X(SNISNET_068_SET_LASER_WAVELENGTH, setting) \
  X(SNISNET_068_SET_NAVZOOM, setting) \
  X(SNISNET_068_SET_MAINZOOM, setting) \
  X(SNISNET_068_SET_THROTTLE, setting) \
  X(SNISNET_068_SET_SCIZOOM, setting) \
  X(SNISNET_068_SET_WARPDRIVE, setting) \
  X(SNISNET_068_SET_SHIELD, setting) \
  X(SNISNET_068_SET_MANEUVERING_PWR, setting) \
  X(SNISNET_068_SET_TRACTOR_PWR, setting) \
  X(SNISNET_068_SET_LIFESUPPORT_PWR, setting) \
  X(SNISNET_068_SET_SHIELDS_PWR, setting) \
  X(SNISNET_068_SET_IMPULSE_PWR, setting) \
  X(SNISNET_068_SET_WARP_PWR, setting) \
  X(SNISNET_068_SET_SENSORS_PWR, setting) \
  X(SNISNET_068_SET_PHASERBANKS_PWR, setting) \
  X(SNISNET_068_SET_COMMS_PWR, setting) \
  X(SNISNET_068_SET_MANEUVERING_COOLANT, setting) \
  X(SNISNET_068_SET_TRACTOR_COOLANT, setting) \
  X(SNISNET_068_SET_LIFESUPPORT_COOLANT, setting) \
  X(SNISNET_068_SET_SHIELDS_COOLANT, setting) \
  X(SNISNET_068_SET_IMPULSE_COOLANT, setting) \
  X(SNISNET_068_SET_WARP_COOLANT, setting) \
  X(SNISNET_068_SET_SENSORS_COOLANT, setting) \
  X(SNISNET_068_SET_PHASERBANKS_COOLANT, setting) \
  X(SNISNET_068_SET_COMMS_COOLANT, setting) \
  X(SNISNET_068_SET_EXTERIOR_LIGHTS, setting) \
  X(SNISNET_068_SET_SILENCE_ALARMS, setting) \
  X(SNISNET_068_FIRE_MISSILE, trigger) \
  X(SNISNET_068_DEPLOY_FLARE, trigger) \
  X(SNISNET_068_SET_ALIGN_SCIBALL_TO_SHIP, setting) \
  X(SNISNET_068_SET_SCI_AUTO_SWEEP, setting) \
  X(SNISNET_068_REQUEST_YAW, turn) \
  X(SNISNET_068_REQUEST_PITCH, pitch) \
  X(SNISNET_068_REQUEST_ROLL, turn) \
  X(SNISNET_068_REQUEST_REVERSE, reverse) \
  X(SNISNET_068_ENGAGE_WARP, action) \
  X(SNISNET_068_NAV_TRIDENT_MODE, trident) \
  X(SNISNET_068_DOCKING_MAGNETS, action) \
  X(SNISNET_068_REQUEST_STANDARD_ORBIT, action) \
  X(SNISNET_068_REQUEST_STARMAP, action) \
  X(SNISNET_068_REQUEST_WEAPONS_YAW_PITCH, aim) \
  X(SNISNET_068_REQUEST_MANUAL_GUNYAW, turn) \
  X(SNISNET_068_REQUEST_MANUAL_GUNPITCH, pitch) \
  X(SNISNET_068_WEAP_SELECT_TARGET, target) \
  X(SNISNET_068_REQUEST_WEAPZOOM, setting) \
  X(SNISNET_068_REQUEST_SCIYAW, turn) \
  X(SNISNET_068_REQUEST_SCIBEAMWIDTH, turn) \
  X(SNISNET_068_REQUEST_SCIBALL_YAW, turn) \
  X(SNISNET_068_REQUEST_SCIBALL_PITCH, pitch) \
  X(SNISNET_068_REQUEST_SCIBALL_ROLL, turn) \
  X(SNISNET_068_REQUEST_SCIBALL_ROT, ball_rotation) \
  X(SNISNET_068_REQUEST_TRACTORBEAM, target) \
  X(SNISNET_068_REQUEST_MINING_BOT, target) \
  X(SNISNET_068_SAVE_ENGINEERING_PRESET, preset) \
  X(SNISNET_068_APPLY_ENGINEERING_PRESET, preset) \
  X(SNISNET_068_EJECT_WARP_CORE, ejection) \
  X(SNISNET_068_REQUEST_ROBOT_YAW, turn) \
  X(SNISNET_068_REQUEST_ROBOT_THRUST, thrust) \
  X(SNISNET_068_ROBOT_AUTO_MANUAL, robot_mode) \
  X(SNISNET_068_ROBOT_SHORT_TERM_GOAL, robot_goal) \
  X(SNISNET_068_ROBOT_LONG_TERM_GOAL, robot_goal) \
  X(SNISNET_068_RTS_COMMS_BUTTON, rts_page) \
  X(SNISNET_068_RTS_BUILD_UNIT, rts_build) \
  X(SNISNET_068_RTS_COMMAND_UNIT, rts_order) \
  X(SNISNET_068_RTS_HOME_PLANET, home_planet) \
  X(SNISNET_068_CONSOLE_TEXT, console_line) \
  X(SNISNET_068_EXEC_LUA_SCRIPT, command) \
  X(SNISNET_068_ENSCRIPT, script_name) \
  X(SNISNET_068_CREATE_ITEM, new_object) \
  X(SNISNET_068_DEMON_MOVE_OBJECT, demon_move) \
  X(SNISNET_068_DEMON_COMMAND, demon_command) \
  X(SNISNET_068_DEMON_POSSESS, target) \
  X(SNISNET_068_DEMON_DISPOSSESS, target) \
  X(SNISNET_068_DEMON_YAW, demon_turn) \
  X(SNISNET_068_DEMON_PITCH, demon_turn) \
  X(SNISNET_068_DEMON_ROLL, demon_turn) \
  X(SNISNET_068_DEMON_OTHER_ROT, other_demon_turn) \
  X(SNISNET_068_DEMON_THRUST, demon_thrust) \
  X(SNISNET_068_DEMON_FIRE_TORPEDO, target) \
  X(SNISNET_068_DEMON_FIRE_PHASER, target) \
  X(SNISNET_068_DEMON_SAY, spoken_line) \
  X(SNISNET_068_DEMON_CIPHER_GUESS, key_guess)
#ifdef __cplusplus
extern "C" {
#endif
snisnet_status SNISNET_CALL snisnet_068_client_send(snisnet_client *client, const snisnet_068_message *message);
snisnet_status SNISNET_CALL snisnet_068_client_send_text(snisnet_client *client,
                                                         uint32_t type,
                                                         const char *text);
snisnet_status SNISNET_CALL snisnet_068_client_aim(snisnet_client *client, double yaw, double pitch);
snisnet_status SNISNET_CALL snisnet_068_client_select_object(snisnet_client *client, uint32_t id);
snisnet_status SNISNET_CALL snisnet_068_client_select_waypoint(snisnet_client *client, uint32_t row);
snisnet_status SNISNET_CALL snisnet_068_client_add_waypoint(snisnet_client *client,
                                                            double x,
                                                            double y,
                                                            double z);
snisnet_status SNISNET_CALL snisnet_068_client_send_voice(snisnet_client *client,
                                                          uint32_t destination,
                                                          const void *packet,
                                                          size_t length);
snisnet_status SNISNET_CALL snisnet_068_client_get_message(const snisnet_client *client,
                                                           uint32_t id,
                                                           uint32_t type,
                                                           snisnet_068_message *message);
snisnet_status SNISNET_CALL snisnet_068_client_get_state(const snisnet_client *client,
                                                         uint32_t type,
                                                         size_t index,
                                                         snisnet_068_message *message);
const char *SNISNET_CALL snisnet_068_type_name(uint32_t message_type);
snisnet_status SNISNET_CALL snisnet_068_message_encode(const snisnet_068_message *message,
                                                       void *buffer,
                                                       size_t capacity,
                                                       size_t *length);
snisnet_status SNISNET_CALL snisnet_068_message_decode(uint32_t sender,
                                                       const void *bytes,
                                                       size_t length,
                                                       snisnet_068_message *message,
                                                       size_t *used);
snisnet_status SNISNET_CALL snisnet_068_message_set_text(snisnet_068_message *message, const char *text);
snisnet_status SNISNET_CALL snisnet_068_message_describe(const snisnet_068_message *message,
                                                         char *buffer,
                                                         size_t capacity,
                                                         size_t *needed);
snisnet_status SNISNET_CALL snisnet_068_decoder_new(uint32_t sender, snisnet_decoder **decoder);
snisnet_status SNISNET_CALL snisnet_068_decoder_next(snisnet_decoder *decoder, snisnet_068_message *message);
snisnet_status SNISNET_CALL snisnet_068_server_add_object(snisnet_server *server,
                                                          const snisnet_068_message *update,
                                                          uint32_t crew,
                                                          uint32_t *id);
snisnet_status SNISNET_CALL snisnet_068_server_set_object(snisnet_server *server,
                                                          const snisnet_068_message *message);
snisnet_status SNISNET_CALL snisnet_068_server_overrule(snisnet_server *server,
                                                        uint32_t ship_id,
                                                        const snisnet_068_message *message);
snisnet_status SNISNET_CALL snisnet_068_server_get_message(const snisnet_server *server,
                                                           uint32_t id,
                                                           uint32_t type,
                                                           snisnet_068_message *message);
snisnet_status SNISNET_CALL snisnet_068_server_get_state(const snisnet_server *server,
                                                         uint32_t ship_id,
                                                         uint32_t type,
                                                         size_t index,
                                                         snisnet_068_message *message);
snisnet_status SNISNET_CALL snisnet_068_server_set_interest(snisnet_server *server,
                                                            double near_distance,
                                                            double horizon,
                                                            uint32_t far_ticks);
snisnet_status SNISNET_CALL snisnet_068_server_send_all(snisnet_server *server,
                                                        const snisnet_068_message *message);
snisnet_status SNISNET_CALL snisnet_068_server_send_crew(snisnet_server *server,
                                                         uint32_t ship_id,
                                                         uint32_t roles,
                                                         const snisnet_068_message *message);
snisnet_status SNISNET_CALL snisnet_068_server_send_client(snisnet_server *server,
                                                           uint64_t client,
                                                           const snisnet_068_message *message);
#ifdef __cplusplus
}
#endif
#pragma pack(pop)
#endif
#ifndef SNISNET_H
#define SNISNET_H
#endif
#ifndef SNISNET_SOCKET_IO_H
#define SNISNET_SOCKET_IO_H
#include <stdint.h>
#include <sys/time.h>
#if defined(__USE_TIME_BITS64) && !defined(__LP64__)
#define snis_collect_netstats snis_collect_netstats_time64
#endif
typedef struct network_stats {
  uint64_t bytes_sent;
  uint64_t bytes_recd;
  struct timeval start;
  uint32_t nobjects;
  uint32_t nships;
} network_stats;
#ifdef __cplusplus
extern "C" {
#endif
int snis_readsocket(int socket, void *buffer, int length);
int snis_writesocket(int socket, const void *buffer, int length);
void ignore_sigpipe(void);
void snis_collect_netstats(struct network_stats *stats);
void snis_collect_netstats_time64(struct network_stats *stats);
void snis_protocol_debugging(int enable);
#if !defined(SNISNET_2013)
void snis_print_last_buffer(const char *title, int socket);
#endif
void snis_print_last_buffer_2013(int socket);
int snis_create_unix_dgram_socket(const char *path);
#ifdef __cplusplus
}
#endif
#endif
#ifndef SNISNET_SSGL_H
#define SNISNET_SSGL_H
#include <pthread.h>
#include <stdint.h>
#include <stdio.h>
#if defined(SNISNET_2013)
#define ssgl_game_server ssgl_game_server_2013
#endif
#define SSGL_INFO 1
#define SSGL_WARN 2
#define SSGL_ERROR 3
typedef struct __attribute__((packed)) ssgl_lobby_descriptor {
  uint32_t ipaddr;
  uint16_t port;
  char hostname[32];
} ssgl_lobby_descriptor;
#if !defined(SNISNET_2013)
typedef struct __attribute__((packed)) ssgl_game_server {
  uint32_t ipaddr;
  uint32_t real_ipaddr;
  uint16_t port;
  char game_type[15];
  char game_instance[20];
  char server_nickname[15];
  char protocol_version[9];
  char location[20];
  uint32_t nconnections;
} ssgl_game_server;
#endif
typedef struct __attribute__((packed)) ssgl_game_server_2013 {
  uint32_t ipaddr;
  uint16_t port;
  char game_type[15];
  char game_instance[20];
  char server_nickname[15];
  char location[20];
} ssgl_game_server_2013;
typedef struct ssgl_client_filter {
  char game_type[15];
} ssgl_client_filter;
#ifdef __cplusplus
extern "C" {
#endif
extern FILE *ssgl_logfile;
void ssgl_sleep(int seconds);
void ssgl_msleep(int milliseconds);
int ssgl_get_primary_host_ip_addr(uint32_t *ipaddr);
unsigned short ssgl_get_gamelobby_port(const char *proto);
int ssgl_register_for_bcast_packets(void (*notify)(struct ssgl_lobby_descriptor *list, int count));
#if !defined(SNISNET_2013)
int ssgl_gameclient_connect_to_lobby(const char *hostname);
#endif
int ssgl_gameclient_connect_to_lobby_2013(const char *hostname);
#if !defined(SNISNET_2013)
int ssgl_gameclient_connect_to_lobby_port(const char *hostname, int port);
#endif
#if !defined(SNISNET_2013)
int ssgl_gameserver_connect_to_lobby(const char *hostname);
#endif
int ssgl_gameserver_connect_to_lobby_2013(const char *hostname);
#if !defined(SNISNET_2013)
int ssgl_gameserver_connect_to_lobby_port(const char *hostname, int port);
#endif
int ssgl_readsocket(int fd, void *buffer, int buflen);
int ssgl_writesocket(int fd, const void *buffer, int buflen);
extern void ssgl_log(int level, const char *format, ...);
#if !defined(SNISNET_2013)
int ssgl_open_logfile(const char *variable);
#endif
int ssgl_open_logfile_2013(const char *path);
void ssgl_close_logfile(void);
void ssgl_set_log_level(int level);
void ssgl_log_text(int level, const char *text);
#if !defined(SNISNET_2013)
int ssgl_register_gameserver(const char *lobbyhost,
                             const struct ssgl_game_server *gameserver,
                             pthread_t *lobby_thread,
                             int *nconnections);
#endif
int ssgl_register_gameserver_2013(const char *lobbyhost,
                                  const struct ssgl_game_server_2013 *gameserver,
                                  pthread_t *lobby_thread);
#if !defined(SNISNET_2013)
int ssgl_recv_game_servers(int sock,
                           struct ssgl_game_server **server_list,
                           int *server_count,
                           const struct ssgl_client_filter *filter);
#endif
int ssgl_recv_game_servers_2013(int sock,
                                struct ssgl_game_server_2013 **server_list,
                                int *server_count,
                                const struct ssgl_client_filter *filter);
#if !defined(SNISNET_2013)
int ssgl_sanitize_game_server_entry(struct ssgl_game_server *gs);
#endif
int ssgl_sanitize_game_server_entry_2013(struct ssgl_game_server_2013 *gs);
#ifdef __cplusplus
}
#endif
#endif
