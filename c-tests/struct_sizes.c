/* Every struct that can grow, with every struct_size. A size is accepted only if a struct with
 * some of the first fields, or with more fields, could have it.
 *
 * The structs and their fields come from the headers. Each needs a `use_TYPE` function below. */

#include <stddef.h>

#include "game.h"

enum { CANARY = 0xee, SPARE = 24 };

static snisnet_server *server, *engine_server;
static snisnet_client *client, *engine_client;
static snisnet_discovery *discovery;
static snisnet_lobby *lobby;
static snisnet_browser *browser;
static snisnet_finder *finder;
static uint32_t ship_id;
static uint64_t cursor;
static size_t count;

static int is_refusal(snisnet_status status)
{
    return status == SNISNET_ERR_INVALID_ARGUMENT && strstr(snisnet_last_error(), "struct_size");
}

/* Makes a call that fills the struct `out`. */
#define OUTPUT(type, call)                                                                         \
    static snisnet_status use_##type(void *out, size_t size)                                       \
    {                                                                                              \
        (void)size;                                                                                \
        cursor = 0;                                                                                \
        return call;                                                                               \
    }

/* Fills a config. If that is refused, `_new` must refuse the size too. */
#define CONFIG(handle)                                                                             \
    static snisnet_status use_##handle##_config(void *config, size_t size)                         \
    {                                                                                              \
        handle *made;                                                                              \
        snisnet_status status = handle##_config_init(config, size);                                \
        CHECK(status == SNISNET_OK || is_refusal(handle##_new(config, &made)));                    \
        return status;                                                                             \
    }

CONFIG(snisnet_browser)
CONFIG(snisnet_client)
CONFIG(snisnet_discovery)
CONFIG(snisnet_lobby)
CONFIG(snisnet_lobby_query)
CONFIG(snisnet_lobby_registration)
CONFIG(snisnet_server)
OUTPUT(snisnet_browser_server, snisnet_browser_get_server(browser, 0, out))
OUTPUT(snisnet_cipher, snisnet_client_get_cipher(client, out))
OUTPUT(snisnet_client_event, snisnet_client_next_event(client, out))
OUTPUT(snisnet_client_info, snisnet_client_get_info(client, out))
OUTPUT(snisnet_client_stats, snisnet_client_get_stats(client, out))
OUTPUT(snisnet_contact, snisnet_client_get_contacts(client, SNISNET_DISPLAY_ALL, out, 1, &count))
OUTPUT(snisnet_deck, snisnet_client_get_deck(client, out))
OUTPUT(snisnet_discovery_event, snisnet_discovery_next_event(discovery, out))
OUTPUT(snisnet_found_game, snisnet_finder_get_game(finder, 0, out))
OUTPUT(snisnet_lobby_event, snisnet_lobby_next_event(lobby, out))
OUTPUT(snisnet_mission, snisnet_client_get_mission(client, out))
OUTPUT(snisnet_object, snisnet_client_get_object(client, ship_id, out))
OUTPUT(snisnet_own_interpolation, snisnet_own_client_interpolate(engine_client, 1, out))
OUTPUT(snisnet_own_object, snisnet_own_server_get_object(engine_server, 1, out))
OUTPUT(snisnet_own_poor_link, snisnet_own_client_simulate(engine_client, out))
OUTPUT(snisnet_own_state, snisnet_own_client_get_state(engine_client, out))
OUTPUT(snisnet_own_transfers, snisnet_own_client_get_transfers(engine_client, out))
OUTPUT(snisnet_scan, snisnet_client_get_scan(client, ship_id, out))
OUTPUT(snisnet_server_client, snisnet_server_next_client(server, &cursor, out))
OUTPUT(snisnet_server_crew, snisnet_server_get_crew(server, ship_id, out))
OUTPUT(snisnet_server_event, snisnet_server_next_event(server, out))
OUTPUT(snisnet_server_object, snisnet_server_next_object(server, &cursor, out))
OUTPUT(snisnet_server_stats, snisnet_server_get_stats(server, 0, out))
OUTPUT(snisnet_ship_state, snisnet_client_get_ship(client, out))
OUTPUT(snisnet_star, snisnet_client_get_stars(client, out, 1, &count))
OUTPUT(snisnet_waypoint, snisnet_client_get_waypoints(client, out, 1, &count))

struct field {
    size_t end, alignment;
};

/* Whether C gives this size to a struct of the first fields, with or without padding at its end. */
static int is_size_of_first_fields(size_t size, const struct field *fields)
{
    for (size_t alignment = 1; fields->end; fields++) {
        alignment = fields->alignment > alignment ? fields->alignment : alignment;
        if (size == fields->end || size == (fields->end + alignment - 1) / alignment * alignment)
            return 1;
    }
    return 0;
}

static void try_every_size(const char *type, size_t whole, const struct field *fields,
                           snisnet_status (*use)(void *, size_t))
{
    size_t least = strstr(type, "_config") || strstr(type, "_poor_link") ? 12 : 8;
    for (size_t size = 0; size <= whole + SPARE; size++) {
        size_t allocated = whole + 2 * SPARE;
        unsigned char *bytes = memset(malloc(allocated), CANARY, allocated);
        memcpy(bytes, &(uint32_t){(uint32_t)size}, sizeof(uint32_t));
        int is_right = size > whole ? size % 4 == 0 : is_size_of_first_fields(size, fields);
        int is_refused = is_refusal(use(bytes, size));
        if (is_refused != (size < least || !is_right)) {
            fprintf(stderr, "%s: size %d is %s\n", type, (int)size, is_refused ? "refused" : "taken");
            exit(1);
        }
        for (size_t at = is_refused ? sizeof(uint32_t) : size; at < allocated; at++)
            CHECK(bytes[at] == CANARY);
        free(bytes);
    }
}

static void open_bridge_game(void)
{
    snisnet_server_config config = quiet_server(SNISNET_SIMULATION_BUILT_IN);
    OK(snisnet_server_new(&config, &server));
    client = connect_to(server, "Kite", SNISNET_ROLE_ALL);
    snisnet_ship_state ship = {.struct_size = sizeof ship};
    UNTIL(snisnet_client_get_ship(client, &ship) == SNISNET_OK) {
        OK(snisnet_server_service(server, 5));
        OK(snisnet_client_service(client, 0));
    }
    ship_id = ship.id;
}

static void open_engine_game(void)
{
    snisnet_server_config hosting;
    OK(snisnet_own_server_config_init(&hosting, sizeof hosting, "sizes", "1"));
    hosting.bind_address = "127.0.0.1";
    hosting.advertise = 0;
    OK(snisnet_server_new(&hosting, &engine_server));
    uint32_t id;
    OK(snisnet_own_server_add_object(engine_server, 1, "ore", 3, SNISNET_EVERY_CREW, &id));

    snisnet_address address;
    snisnet_client_config joining;
    OK(snisnet_server_address(engine_server, &address));
    OK(snisnet_own_client_config_init(&joining, sizeof joining, "sizes", "1"));
    joining.host = address.host;
    joining.port = address.port;
    joining.ship_name = "Kite";
    OK(snisnet_client_new(&joining, &engine_client));
}

static void open_finders(void)
{
    uint32_t port = start_lobby(&lobby);
    snisnet_discovery_config finding;
    OK(snisnet_discovery_config_init(&finding, sizeof finding));
    finding.loopback_only = 1;
    finding.port = port;
    OK(snisnet_discovery_new(&finding, &discovery));

    snisnet_browser_config browsing;
    OK(snisnet_browser_config_init(&browsing, sizeof browsing));
    browsing.game = "sizes";
    browsing.loopback_only = 1;
    browsing.sslp_port = port;
    OK(snisnet_browser_new(&browsing, &browser));

    snisnet_client_config searching;
    OK(snisnet_client_config_init(&searching, sizeof searching));
    searching.loopback_only = 1;
    searching.sslp_port = searching.lobby_port = port;
    OK(snisnet_finder_new(&searching, &finder));
}

#define MEMBER(type, name) ((type *)0)->name
#define FIELD(type, name)                                                                          \
    {offsetof(type, name) + sizeof MEMBER(type, name), _Alignof(__typeof__(MEMBER(type, name)))}
#define STRUCT(type, ...)                                                                          \
    try_every_size(#type, sizeof(type), (struct field[]){__VA_ARGS__, {0, 0}}, use_##type);

int main(void)
{
    open_bridge_game();
    open_engine_game();
    open_finders();
#include "struct_sizes.inc"
    snisnet_finder_free(finder);
    snisnet_browser_free(browser);
    snisnet_discovery_free(discovery);
    snisnet_lobby_free(lobby);
    snisnet_client_free(engine_client);
    snisnet_server_free(engine_server);
    snisnet_client_free(client);
    snisnet_server_free(server);
    return 0;
}
