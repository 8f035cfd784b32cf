// The client of Tug of war, the game that docs/tutorial.md explains.

#include <snisnet/own.hpp>
#include <cstdio>
#include <cstdlib>

enum { PULL = 1 };
struct Rope { float x, y, z; };

int main(int argc, char **argv)
{
    snisnet::own::Client::Config config("Tug of war", "1.0");
    config.ship_name = "East";
    if (argc == 3)
        config.host = argv[1], config.port = std::atoi(argv[2]);
    else
        config.server_name = ""; // Join the first server found on the LAN.
    snisnet::own::Client client(config);

    while (client.service(-1)) {
        for (const auto &event : client.events()) {
            if (event.kind == SNISNET_CLIENT_END_OF_PASS) // A whole tick has arrived.
                client.send(PULL, std::int8_t{1});
            if (auto rope = snisnet::own::as<Rope>(event); rope && event.kind == SNISNET_CLIENT_OBJECT_CHANGED)
                std::printf("the rope is at %g\n", rope->x);
            if (event.kind == SNISNET_CLIENT_MESSAGE)
                return std::puts(snisnet::own::as_text(event).c_str()), 0;
        }
    }
    return std::puts(snisnet::last_error()), 1;
}
