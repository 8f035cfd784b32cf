// The C++ layer's client, on a capture of a SNIS068 game.

#include "playback.h"

#include <snisnet/snisnet.hpp>
#include <string_view>

static playback server;

int main()
{
    start_playback(&server, "snis068/full.s2c.bin");
    {
        snisnet::Client::Config config;
        config.protocol = SNISNET_PROTOCOL_SNIS068;
        config.host = "127.0.0.1";
        config.port = server.port;
        config.ship_name = "Kite";
        config.join = SNISNET_JOIN_OR_CREATE;
        config.join_timeout_ms = config.silence_timeout_ms = 0;
        snisnet::Client client(config);

        unsigned own_updates = 0;
        UNTIL (own_updates == 32) {
            CHECK(client.service(100));
            for (const auto &event : client.events())
                if (auto ship = snisnet::get_if<SNISNET_068_UPDATE_SHIP>(event.message_068))
                    own_updates += ship->id == event.ship_id;
        }
        const snisnet_ship_state ship = *client.ship();
        CHECK(client.info()->ship_id == ship.id && !client.own_ship());
        CHECK(client.latest<SNISNET_068_UPDATE_SHIP>(ship.id)->x == ship.x);
        CHECK(client.object_at(ship.id, client.object(ship.id)->timestamp)->z == ship.z);
        CHECK(client.state<SNISNET_068_SET_SOLARSYSTEM>()->name == std::string_view("default"));
        unsigned kinds = 0;
        for (const auto &object : client.objects())
            kinds |= object.kind;
        CHECK(kinds & SNISNET_KIND_WARPGATE && !(kinds & SNISNET_KIND_DECK_PART));

        const auto contacts = client.contacts(SNISNET_DISPLAY_LONG_RANGE);
        CHECK(contacts.size() > 1 && contacts.front().range < contacts.back().range);
        CHECK(client.scan(ship.id)->name == std::string_view(ship.name) && !client.cipher());
        CHECK(client.deck()->part_count == 27 && client.mission()->choice_count == 0);
        CHECK(client.waypoints().empty() && client.stars().size() < 3);

        CHECK(client.aim(0, 0) && client.select_object(1) && client.select_waypoint(0));
        CHECK(client.add_waypoint(0, 0, 0) && client.send_voice(0, "v", 1));
        CHECK(client.send_text(SNISNET_068_COMPUTER_REQUEST, "hello"));
        CHECK(client.send<SNISNET_068_REQUEST_REDALERT>({ 1 }));
    }
    end_playback(&server);
    CHECK(memcmp(server.heard + server.heard_length - 7, "hello\x9f\x01", 7) == 0);
}
