#ifndef SNISNET_BASE_H
#define SNISNET_BASE_H
#include <stddef.h>
#include <stdint.h>
#define SNISNET_VERSION "1.0.0"
#define SNISNET_VERSION_MAJOR 1
#define SNISNET_VERSION_MINOR 0
#define SNISNET_VERSION_PATCH 0
#define SNISNET_LOG_INFO 1
#define SNISNET_LOG_WARNING 2
typedef int32_t snisnet_status;
typedef struct snisnet_address {
  uint16_t ip_version;
  uint16_t port;
  uint8_t ip[16];
  char host[60];
} snisnet_address;
typedef void (*snisnet_log_fn)(void *user, uint32_t level, const char *line);
#define SNISNET_OK 0
#define SNISNET_AGAIN 1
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
#ifdef __cplusplus
extern "C" {
#endif
const char *snisnet_status_text(snisnet_status status);
const char *snisnet_last_error(void);
const char *snisnet_version(void);
#ifdef __cplusplus
}
#endif
#endif
#ifndef SNISNET_MESSAGES_H
#define SNISNET_MESSAGES_H
#include <stdint.h>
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
#endif
#ifndef SNISNET_CLIENT_H
#define SNISNET_CLIENT_H
#define SNISNET_CLIENT_JOINED 1
#define SNISNET_CLIENT_MESSAGE 2
#define SNISNET_CLIENT_ENDED 3
#define SNISNET_KIND_SHIP 1
#define SNISNET_KIND_COMPUTER_SHIP 2
#define SNISNET_KIND_STARBASE 4
#define SNISNET_KIND_PLANET 8
#define SNISNET_KIND_NEBULA 16
#define SNISNET_KIND_LASER 32
#define SNISNET_KIND_TORPEDO 64
#define SNISNET_KIND_EXPLOSION 128
#define SNISNET_KIND_DECK_OBJECT 256
#define SNISNET_KIND_DECK_SOCKET 512
#define SNISNET_KINDS_IN_SPACE 255
typedef struct snisnet_client snisnet_client;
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
} snisnet_client_config;
typedef struct snisnet_client_event {
  uint32_t struct_size;
  uint32_t kind;
  uint32_t ship_id;
  snisnet_status status;
  const snisnet_message *message;
  const char *reason;
} snisnet_client_event;
typedef struct snisnet_client_stats {
  uint32_t struct_size;
  uint32_t objects;
  uint64_t bytes_sent;
  uint64_t bytes_received;
  uint64_t messages_sent;
  uint64_t messages_received;
  uint64_t queued_bytes;
  uint64_t events_dropped;
} snisnet_client_stats;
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
} snisnet_object;
#ifdef __cplusplus
extern "C" {
#endif
snisnet_status snisnet_client_config_init(struct snisnet_client_config *config, size_t size);
snisnet_status snisnet_client_new(const struct snisnet_client_config *config,
                                  struct snisnet_client **client);
snisnet_status snisnet_client_next_event(struct snisnet_client *client,
                                         struct snisnet_client_event *event);
snisnet_status snisnet_client_status(const struct snisnet_client *client);
snisnet_status snisnet_client_get_stats(const struct snisnet_client *client,
                                        struct snisnet_client_stats *stats);
void snisnet_client_free(struct snisnet_client *client);
snisnet_status snisnet_client_service(struct snisnet_client *client, int32_t timeout_ms);
int snisnet_client_fd(const struct snisnet_client *client);
int32_t snisnet_client_timeout_ms(const struct snisnet_client *client);
snisnet_status snisnet_client_wake(const struct snisnet_client *client);
snisnet_status snisnet_client_set_log(struct snisnet_client *client,
                                      snisnet_log_fn hook,
                                      void *user);
snisnet_status snisnet_client_own_ship(const struct snisnet_client *client, snisnet_ship *ship);
snisnet_status snisnet_client_get_object(const struct snisnet_client *client,
                                         uint32_t id,
                                         struct snisnet_object *object);
snisnet_status snisnet_client_next_object(const struct snisnet_client *client,
                                          uint32_t kinds,
                                          uint64_t *cursor,
                                          struct snisnet_object *object);
snisnet_status snisnet_client_get_message(const struct snisnet_client *client,
                                          uint32_t id,
                                          uint32_t opcode,
                                          snisnet_message *message);
snisnet_status snisnet_client_request(struct snisnet_client *client,
                                      uint32_t opcode,
                                      uint32_t value);
snisnet_status snisnet_client_say(struct snisnet_client *client, const char *text);
snisnet_status snisnet_client_send(struct snisnet_client *client, const snisnet_message *message);
#ifdef __cplusplus
}
#endif
#endif
#ifndef SNISNET_CODEC_H
#define SNISNET_CODEC_H
#define SNISNET_FROM_CLIENT 1
#define SNISNET_FROM_SERVER 2
typedef struct snisnet_decoder snisnet_decoder;
#ifdef __cplusplus
extern "C" {
#endif
const char *snisnet_opcode_name(uint32_t opcode);
snisnet_status snisnet_message_encode(const snisnet_message *message,
                                      void *buffer,
                                      size_t capacity,
                                      size_t *length);
snisnet_status snisnet_message_decode(const void *bytes,
                                      size_t length,
                                      snisnet_message *message,
                                      size_t *used);
snisnet_status snisnet_message_set_comms(snisnet_message *message, const char *text);
snisnet_status snisnet_message_describe(const snisnet_message *message,
                                        char *buffer,
                                        size_t capacity,
                                        size_t *needed);
snisnet_status snisnet_decoder_new(uint32_t sender, struct snisnet_decoder **decoder);
void snisnet_decoder_free(struct snisnet_decoder *decoder);
snisnet_status snisnet_decoder_feed(struct snisnet_decoder *decoder,
                                    const void *bytes,
                                    size_t length);
snisnet_status snisnet_decoder_next(struct snisnet_decoder *decoder, snisnet_message *message);
snisnet_status snisnet_decoder_finish(const struct snisnet_decoder *decoder);
#ifdef __cplusplus
}
#endif
#endif
#ifndef SNISNET_DISCOVERY_H
#define SNISNET_DISCOVERY_H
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
snisnet_status snisnet_discovery_config_init(struct snisnet_discovery_config *config, size_t size);
snisnet_status snisnet_discovery_next_event(struct snisnet_discovery *discovery,
                                            struct snisnet_discovery_event *event);
snisnet_status snisnet_discovery_known(const struct snisnet_discovery *discovery,
                                       uint32_t search,
                                       size_t index,
                                       struct snisnet_discovery_event *event);
snisnet_status snisnet_discovery_problems(const struct snisnet_discovery *discovery,
                                          uint32_t *problems);
snisnet_status snisnet_discovery_new(const struct snisnet_discovery_config *config,
                                     struct snisnet_discovery **discovery);
void snisnet_discovery_free(struct snisnet_discovery *discovery);
snisnet_status snisnet_discovery_service(struct snisnet_discovery *discovery, int32_t timeout_ms);
int snisnet_discovery_fd(const struct snisnet_discovery *discovery);
int32_t snisnet_discovery_timeout_ms(const struct snisnet_discovery *discovery);
snisnet_status snisnet_discovery_wake(const struct snisnet_discovery *discovery);
snisnet_status snisnet_discovery_set_log(struct snisnet_discovery *discovery,
                                         snisnet_log_fn hook,
                                         void *user);
snisnet_status snisnet_discovery_advertise(struct snisnet_discovery *discovery,
                                           const char *service_type,
                                           const char *name,
                                           uint32_t port,
                                           uint32_t flags,
                                           uint32_t *service);
snisnet_status snisnet_discovery_rename(struct snisnet_discovery *discovery,
                                        uint32_t service,
                                        const char *name);
snisnet_status snisnet_discovery_find(struct snisnet_discovery *discovery,
                                      const char *service_type,
                                      uint32_t expected_port,
                                      uint32_t flags,
                                      uint32_t *search);
snisnet_status snisnet_discovery_add_host(struct snisnet_discovery *discovery,
                                          uint32_t id,
                                          const char *host,
                                          uint32_t port);
snisnet_status snisnet_discovery_remove_host(struct snisnet_discovery *discovery,
                                             uint32_t id,
                                             const char *host,
                                             uint32_t port);
snisnet_status snisnet_discovery_stop(struct snisnet_discovery *discovery, uint32_t id);
#ifdef __cplusplus
}
#endif
#endif
#ifndef SNISNET_LOBBY_H
#define SNISNET_LOBBY_H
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
typedef struct snisnet_lobby_query_config {
  uint32_t struct_size;
  uint32_t version;
  const char *lobby_host;
  const char *game_type;
  uint32_t lobby_port;
  uint32_t timeout_ms;
} snisnet_lobby_query_config;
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
#ifdef __cplusplus
extern "C" {
#endif
snisnet_status snisnet_lobby_config_init(struct snisnet_lobby_config *config, size_t size);
snisnet_status snisnet_lobby_new(const struct snisnet_lobby_config *config,
                                 struct snisnet_lobby **lobby);
snisnet_status snisnet_lobby_address(const struct snisnet_lobby *lobby, snisnet_address *address);
void snisnet_lobby_free(struct snisnet_lobby *lobby);
snisnet_status snisnet_lobby_service(struct snisnet_lobby *lobby, int32_t timeout_ms);
snisnet_status snisnet_lobby_next_event(struct snisnet_lobby *lobby,
                                        struct snisnet_lobby_event *event);
int snisnet_lobby_fd(const struct snisnet_lobby *lobby);
int32_t snisnet_lobby_timeout_ms(const struct snisnet_lobby *lobby);
snisnet_status snisnet_lobby_wake(const struct snisnet_lobby *lobby);
snisnet_status snisnet_lobby_set_log(struct snisnet_lobby *lobby, snisnet_log_fn hook, void *user);
snisnet_status snisnet_lobby_query_config_init(struct snisnet_lobby_query_config *config,
                                               size_t size);
snisnet_status snisnet_lobby_query_new(const struct snisnet_lobby_query_config *config,
                                       struct snisnet_lobby_query **query);
snisnet_status snisnet_lobby_query_restart(struct snisnet_lobby_query *query);
void snisnet_lobby_query_free(struct snisnet_lobby_query *query);
snisnet_status snisnet_lobby_query_service(struct snisnet_lobby_query *query, int32_t timeout_ms);
snisnet_status snisnet_lobby_query_next_event(struct snisnet_lobby_query *query,
                                              struct snisnet_lobby_event *event);
int snisnet_lobby_query_fd(const struct snisnet_lobby_query *query);
int32_t snisnet_lobby_query_timeout_ms(const struct snisnet_lobby_query *query);
snisnet_status snisnet_lobby_query_wake(const struct snisnet_lobby_query *query);
snisnet_status snisnet_lobby_query_set_log(struct snisnet_lobby_query *query,
                                           snisnet_log_fn hook,
                                           void *user);
snisnet_status snisnet_lobby_registration_config_init(struct snisnet_lobby_registration_config *config,
                                                      size_t size);
snisnet_status snisnet_lobby_registration_new(const struct snisnet_lobby_registration_config *config,
                                              struct snisnet_lobby_registration **registration);
snisnet_status snisnet_lobby_registration_set_connections(struct snisnet_lobby_registration *registration,
                                                          uint32_t count);
void snisnet_lobby_registration_free(struct snisnet_lobby_registration *registration);
snisnet_status snisnet_lobby_registration_service(struct snisnet_lobby_registration *registration,
                                                  int32_t timeout_ms);
snisnet_status snisnet_lobby_registration_next_event(struct snisnet_lobby_registration *registration,
                                                     struct snisnet_lobby_event *event);
int snisnet_lobby_registration_fd(const struct snisnet_lobby_registration *registration);
int32_t snisnet_lobby_registration_timeout_ms(const struct snisnet_lobby_registration *registration);
snisnet_status snisnet_lobby_registration_wake(const struct snisnet_lobby_registration *registration);
snisnet_status snisnet_lobby_registration_set_log(struct snisnet_lobby_registration *registration,
                                                  snisnet_log_fn hook,
                                                  void *user);
#ifdef __cplusplus
}
#endif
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
#ifndef SNISNET_SERVER_H
#define SNISNET_SERVER_H
#define SNISNET_SIMULATION_BUILT_IN 0
#define SNISNET_SIMULATION_OWN 1
#define SNISNET_SERVER_TICK 1
#define SNISNET_SERVER_CREW_FORMED 2
#define SNISNET_SERVER_CREW_GONE 3
#define SNISNET_SERVER_CLIENT_JOINED 4
#define SNISNET_SERVER_CLIENT_LEFT 5
#define SNISNET_SERVER_REQUEST 6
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
} snisnet_server_config;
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
} snisnet_server_event;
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
} snisnet_server_stats;
#ifdef __cplusplus
extern "C" {
#endif
snisnet_status snisnet_server_config_init(struct snisnet_server_config *config, size_t size);
snisnet_status snisnet_server_new(const struct snisnet_server_config *config,
                                  struct snisnet_server **server);
snisnet_status snisnet_server_address(const struct snisnet_server *server,
                                      snisnet_address *address);
snisnet_status snisnet_server_next_event(struct snisnet_server *server,
                                         struct snisnet_server_event *event);
void snisnet_server_free(struct snisnet_server *server);
snisnet_status snisnet_server_service(struct snisnet_server *server, int32_t timeout_ms);
int snisnet_server_fd(const struct snisnet_server *server);
int32_t snisnet_server_timeout_ms(const struct snisnet_server *server);
snisnet_status snisnet_server_wake(const struct snisnet_server *server);
snisnet_status snisnet_server_set_log(struct snisnet_server *server,
                                      snisnet_log_fn hook,
                                      void *user);
snisnet_status snisnet_server_send_all(struct snisnet_server *server,
                                       const snisnet_message *message);
snisnet_status snisnet_server_send_crew(struct snisnet_server *server,
                                        uint32_t ship_id,
                                        uint32_t roles,
                                        const snisnet_message *message);
snisnet_status snisnet_server_send_client(struct snisnet_server *server,
                                          uint64_t client,
                                          const snisnet_message *message);
snisnet_status snisnet_server_kick(struct snisnet_server *server,
                                   uint64_t client,
                                   const char *reason);
snisnet_status snisnet_server_get_stats(const struct snisnet_server *server,
                                        uint64_t client,
                                        struct snisnet_server_stats *stats);
snisnet_status snisnet_server_add_object(struct snisnet_server *server,
                                         const snisnet_message *update,
                                         uint32_t crew,
                                         uint32_t *id);
snisnet_status snisnet_server_set_object(struct snisnet_server *server,
                                         const snisnet_message *message);
snisnet_status snisnet_server_delete_object(struct snisnet_server *server, uint32_t id);
#ifdef __cplusplus
}
#endif
#endif
#ifndef SNISNET_H
#define SNISNET_H
#endif
#ifndef SNISNET_SOCKET_IO_H
#define SNISNET_SOCKET_IO_H
#include <stdint.h>
#include <sys/time.h>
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
int ssgl_get_primary_host_ip_addr(uint32_t *ipaddr);
unsigned short ssgl_get_gamelobby_port(const char *proto);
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
