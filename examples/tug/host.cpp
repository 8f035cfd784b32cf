// The server of Tug of war, the game that docs/tutorial.md explains.

#include <snisnet/own.hpp>
#include <cstdio>

enum { ROPE = 1 };          // The game chooses its kinds of object
enum { PULL = 1, WON };     // and its message numbers.
struct Rope { float x, y, z; };

int main(int, char **argv)
{
    snisnet::own::Server::Config config("Tug of war", "1.0");
    config.name = "The green";
    config.bind_address = argv[1]; // With no argument, listen on every address.
    config.tick_rate = 60;
    snisnet::own::Server server(config);
    if (!server)
        return std::puts(snisnet::last_error()), 1;
    std::fprintf(stderr, "on port %u\n", server.address().port);

    Rope rope{};
    std::uint32_t id = *server.add_object(ROPE, rope);
    while (server.service(-1)) { // In a frame loop, service(0) never waits.
        for (const auto &event : server.events()) {
            if (event.kind == SNISNET_SERVER_REQUEST && event.number == PULL) {
                rope.x += snisnet::own::as<std::int8_t>(event).value_or(0) > 0 ? 1 : -1;
                server.set_object(id, rope); // Clients get it with the next tick.
            } else if (event.kind == SNISNET_SERVER_TICK && rope.x * rope.x >= 100) {
                server.send_all(WON, rope.x > 0 ? "East wins" : "West wins");
                server.set_object(id, rope = {});
            }
        }
    }
}
