// snisnet.hpp, built with exceptions and RTTI off.

#include "check.h"

#include <snisnet/snisnet.hpp>

#include <string>
#include <type_traits>

static_assert(std::is_same_v<snisnet::Body<SNISNET_OP_UPDATE_TORPEDO>, snisnet_shot>);
static_assert(std::is_move_assignable_v<snisnet::Client>);
static_assert(!std::is_copy_constructible_v<snisnet::Client>);

static void a_failed_handle_is_empty_and_harmless()
{
    snisnet::Client client{snisnet::Client::Config{}};
    CHECK(!client && client.creation().code() == SNISNET_ERR_INVALID_ARGUMENT);
    CHECK(std::string(snisnet::last_error()) == "ship_name is NULL");
    CHECK(client.service().failed() && !client.own_ship() && !client.stats());
    for (const auto &event : client.events())
        CHECK(event.kind == 0 && !"an empty handle has no events");
    CHECK(!snisnet::comms(std::string(256, 'x').c_str()));
}

static void a_game_is_found_listed_and_played()
{
    snisnet::Lobby::Config lobby_config;
    lobby_config.bind_address = "127.0.0.1";
    lobby_config.port = 0;
    snisnet::Lobby lobby(lobby_config);

    snisnet::Server::Config server_config;
    server_config.bind_address = server_config.lobby_host = "127.0.0.1";
    server_config.lobby_port = server_config.sslp_port = lobby.address().port;
    server_config.simulation = SNISNET_SIMULATION_OWN;
    server_config.name = "Hosted";
    snisnet::Server server(server_config);
    auto planet = server.add_object<SNISNET_OP_UPDATE_PLANET>({0, 2e6, 0});
    CHECK(planet);

    snisnet::Discovery::Config discovery_config;
    discovery_config.loopback_only = 1;
    discovery_config.port = server_config.sslp_port;
    snisnet::Discovery discovery(discovery_config);
    auto search = discovery.find("SNIS001");
    snisnet_address found{}, listed{};
    UNTIL(found.port && listed.port) {
        CHECK(server.service() && lobby.service() && discovery.service(1));
        for (const auto &event : discovery.known(*search))
            found = event.address;
        for (const auto &event : lobby.events())
            listed = event.entry.address;
    }
    CHECK(found.port == server.address().port && listed.port == found.port);

    snisnet::Client::Config client_config;
    client_config.host = found.host;
    client_config.port = found.port;
    client_config.ship_name = "Kite";
    snisnet::Client client;
    client = snisnet::Client(client_config);
    CHECK(client.status().again() && client.send<SNISNET_OP_REQUEST_YAW>({SNISNET_LEFT}));
    std::string heard;
    UNTIL(!heard.empty()) {
        CHECK(server.service(1) && client.service());
        for (const auto &event : server.events()) {
            if (auto *yaw = snisnet::get_if<SNISNET_OP_REQUEST_YAW>(event.message)) {
                snisnet_damage damage{};
                damage.id = event.ship_id;
                damage.warp = yaw->direction;
                CHECK(server.set_object<SNISNET_OP_UPDATE_DAMAGE>(damage));
                CHECK(server.send_client(event.client, *snisnet::comms("turned")));
            }
        }
        for (const auto &event : client.events())
            if (auto *comms = snisnet::get_if<SNISNET_OP_COMMS_TRANSMISSION>(event.message))
                heard = comms->text;
    }
    CHECK(heard == "turned" && client.object(*planet)->x == 2e6);
    CHECK(client.latest<SNISNET_OP_UPDATE_DAMAGE>(client.own_ship()->id)->warp == SNISNET_LEFT);
    CHECK(!client.latest<SNISNET_OP_UPDATE_SHIP>(*planet));
    CHECK(client.command("say hello") && client.command("sya hello").failed());
    std::optional<snisnet_client_event> cue;
    UNTIL(cue) {
        CHECK(server.service(1) && client.service());
        for (const auto &event : server.events())
            if (snisnet::get_if<SNISNET_OP_COMMS_TRANSMISSION>(event.message))
                CHECK(server.send_client(event.client, *snisnet::comms("heard")));
        cue = client.next_happening();
    }
    CHECK(cue->happening == SNISNET_HAPPENING_COMMS);
    std::uint32_t kinds = 0;
    for (const snisnet_object &object : client.objects())
        kinds += object.kind;
    CHECK(kinds == SNISNET_KIND_SHIP + SNISNET_KIND_PLANET && server.stats()->clients == 1);
}

static void a_crew_is_restored_listed_and_removed()
{
    snisnet::Server::Config config;
    config.bind_address = "127.0.0.1";
    config.advertise = config.use_lobby = 0;
    snisnet::Server server(config);
    const std::string key = *server.crew_key("Kite", "secret");
    const std::uint32_t ship = *server.add_crew("Kite", key.c_str());
    CHECK(server.set_paused(true) && server.keep_crew(ship, false) && !server.crew(ship)->is_kept);
    CHECK(server.latest<SNISNET_OP_UPDATE_SHIP>(ship)->alive);
    std::string keys;
    for (const auto &crew : server.crews())
        keys += crew.key;
    for (const auto &client : server.clients())
        keys += std::to_string(client.client);
    CHECK(keys == key && server.remove_crew(ship) && !server.crew(ship));
    std::uint32_t objects = 0;
    for (const auto &object : server.objects())
        objects += object.crew == SNISNET_EVERY_CREW;
    CHECK(objects == 85);
}

static void a_stream_is_decoded()
{
    snisnet::Decoder decoder(SNISNET_FROM_SERVER);
    snisnet_message message;
    CHECK(decoder.feed("\0\x72\0\3\0", 5) && decoder.next(message));
    CHECK(snisnet::get_if<SNISNET_OP_PLAY_SOUND>(&message)->sound == SNISNET_SOUND_PHASER);
    CHECK(decoder.next(message).again() && decoder.finish().failed());
}

int main()
{
    a_failed_handle_is_empty_and_harmless();
    a_game_is_found_listed_and_played();
    a_crew_is_restored_listed_and_removed();
    a_stream_is_decoded();
}
