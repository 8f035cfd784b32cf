// own.hpp: the bytes sent for each type, and a server's control of roles, visibility, crews and time.

#include "check.h"

#include <snisnet/own.hpp>

#include <array>

namespace own = snisnet::own;

enum : std::uint32_t { HELM = 1, SONAR = 2, CAPTAIN = 4 };

// Like std::span, it can be copied byte for byte, but its bytes are an address.
struct View {
    const std::uint16_t *first;
    const std::uint16_t *data() const { return first; }
    std::size_t size() const { return 3; }
};

static_assert(!std::is_convertible_v<std::optional<int>, own::Bytes>);
static_assert(!std::is_convertible_v<int *, own::Bytes>);
static_assert(!std::is_convertible_v<std::vector<const char *>, own::Bytes>);

static void what_is_sent_is_never_an_address()
{
    const std::uint16_t depths[] = {10, 20, 30};
    const std::vector<std::uint16_t> list(depths, depths + 3);
    CHECK(own::as_list<std::uint16_t>(own::Bytes(View{depths})) == list);
    CHECK(own::as_list<std::uint16_t>(own::Bytes(depths)) == list);
    CHECK(own::as_list<std::uint16_t>(own::Bytes(std::array<std::uint16_t, 3>{10, 20, 30})) == list);

    snisnet_server_event request{};
    request.data = "relay";
    request.size = 5;
    CHECK(own::as_text(own::Bytes(request)) == "relay");
}

static void a_text_ends_with_its_array()
{
    struct {
        char full[2] = {'U', '9'};
        char part[8] = "Eel";
    } names;
    char *pointer = names.part;
    CHECK(own::as_text(own::Bytes(names.full)) == "U9");
    CHECK(own::as_text(own::Bytes(names.part)) == "Eel");
    CHECK(own::as_text(own::Bytes(pointer)) == "Eel");
    CHECK(own::as_text(own::Bytes("Eel")) == "Eel");
    CHECK(own::as_text(own::Bytes(std::string("E\0l", 3))).size() == 3);
}

static own::Server host()
{
    own::Server::Config config("own-test", "1.0");
    config.bind_address = "127.0.0.1";
    config.advertise = 0;
    config.tick_rate = 120;
    config.crew_linger_ms = 1;
    own::Server server(config);
    CHECK(server);
    return server;
}

static own::Client connect(const own::Server &server, const char *crew, const char *password = "",
                           std::uint32_t roles = HELM)
{
    const snisnet_address address = server.address();
    own::Client::Config config("own-test", "1.0");
    config.host = address.host;
    config.port = address.port;
    config.ship_name = crew;
    config.password = password;
    config.roles = roles;
    config.join_timeout_ms = config.silence_timeout_ms = 0;
    return own::Client(config);
}

// Later events stay where they are.
static snisnet_server_event server_gets(own::Server &server, own::Client &client, std::uint32_t kind)
{
    UNTIL(false) {
        for (const auto &event : server.events())
            if (event.kind == kind)
                return event;
        client.service();
        CHECK(server.service(1));
    }
    abort();
}

static snisnet_own_state after_ticks(own::Server &server, own::Client &client, std::uint64_t count)
{
    UNTIL(client.state()) server_gets(server, client, SNISNET_SERVER_TICK);
    const std::uint64_t last = server_gets(server, client, SNISNET_SERVER_TICK).tick + count;
    UNTIL(client.state()->tick >= last) server_gets(server, client, SNISNET_SERVER_TICK);
    return *client.state();
}

static void a_role_that_is_overruled_is_never_played()
{
    own::Server server = host();
    own::Client client = connect(server, "Eel", "", HELM | CAPTAIN);
    const std::uint64_t id = server_gets(server, client, SNISNET_SERVER_CLIENT_JOINED).client;
    CHECK(server.set_roles(id, HELM));
    CHECK(after_ticks(server, client, 1).roles == HELM);

    // All four leave together, before the server can answer the first.
    CHECK(client.set_roles(CAPTAIN) && client.send(1) && client.set_roles(SONAR) && client.send(2));
    CHECK(server_gets(server, client, SNISNET_SERVER_ROLES_CHANGED).roles == CAPTAIN);
    CHECK(server.set_roles(id, HELM));
    CHECK(server_gets(server, client, SNISNET_SERVER_REQUEST).roles == HELM);
    CHECK(server_gets(server, client, SNISNET_SERVER_ROLES_CHANGED).roles == SONAR);
    CHECK(server_gets(server, client, SNISNET_SERVER_REQUEST).roles == SONAR);
    CHECK(after_ticks(server, client, 1).roles == SONAR);
}

static void an_object_can_start_unseen()
{
    own::Server server = host();
    own::Client client = connect(server, "Eel");
    const std::uint32_t crew = after_ticks(server, client, 0).ship_id;
    const auto mine = server.add_object(1, "mine", SNISNET_NO_CREW);
    CHECK(mine);
    after_ticks(server, client, 1);
    CHECK(!client.object(*mine));
    CHECK(server.set_visible(*mine, crew, true));
    after_ticks(server, client, 1);
    CHECK(client.object(*mine));
    CHECK(server.remove_crew(crew) && server.object(*mine));
}

static snisnet_server_crew a_game_is_listed()
{
    own::Server server = host();
    own::Client client = connect(server, "Röd ål", "secret");
    const snisnet_own_state state = after_ticks(server, client, 0);
    const auto id = server.add_object(7, "hull", state.ship_id);

    std::vector<snisnet_server_crew> crews;
    std::size_t others = 0;
    for (const auto &crew : server.crews())
        crews.push_back(crew);
    for (const auto &each : server.clients())
        CHECK(++others && each.client == state.client && each.ship_id == state.ship_id);
    for (const auto &each : server.objects())
        CHECK(++others && each.id == id && each.kind == 7 && own::as_text(each) == "hull");
    CHECK(others == 2 && crews.size() == 1 && crews[0].clients == 1);
    CHECK(!strcmp(crews[0].name, "Röd ål") && server.crew_key("Röd ål", "secret") == crews[0].key);
    return crews[0];
}

static void a_saved_crew_is_for_its_password_alone(const snisnet_server_crew &saved)
{
    own::Server server = host();
    const auto crew = server.add_crew(saved.name, saved.key);
    own::Client stranger = connect(server, saved.name, "guess");
    UNTIL(stranger.status().failed()) server_gets(server, stranger, SNISNET_SERVER_TICK);
    CHECK(stranger.status().code() == SNISNET_ERR_WRONG_CREW_PASSWORD);
    own::Client owner = connect(server, saved.name, "secret");
    CHECK(after_ticks(server, owner, 0).ship_id == crew);
}

static void a_saved_crew_is_reached_though_its_name_is_taken(const snisnet_server_crew &saved)
{
    own::Server server = host();
    own::Client stranger = connect(server, saved.name, "guess");
    const std::uint32_t strangers = after_ticks(server, stranger, 0).ship_id;
    const auto crew = server.add_crew(saved.name, saved.key);
    own::Client owner = connect(server, saved.name, "secret");
    CHECK(crew != strangers && after_ticks(server, owner, 0).ship_id == crew);
}

static void a_pause_keeps_empty_crews_and_the_ticks_go_on()
{
    own::Server server = host();
    own::Client stays = connect(server, "Eel"), leaves = connect(server, "Ray");
    const std::uint32_t crew = after_ticks(server, leaves, 0).ship_id;
    CHECK(server.set_paused(true));
    leaves = {};
    server_gets(server, stays, SNISNET_SERVER_CLIENT_LEFT);
    after_ticks(server, stays, 30);
    CHECK(server.crew(crew));
    CHECK(server.set_paused(false));
    CHECK(server_gets(server, stays, SNISNET_SERVER_CREW_GONE).ship_id == crew);
}

int main()
{
    what_is_sent_is_never_an_address();
    a_text_ends_with_its_array();
    a_role_that_is_overruled_is_never_played();
    an_object_can_start_unseen();
    const snisnet_server_crew saved = a_game_is_listed();
    a_saved_crew_is_for_its_password_alone(saved);
    a_saved_crew_is_reached_though_its_name_is_taken(saved);
    a_pause_keeps_empty_crews_and_the_ticks_go_on();
}
