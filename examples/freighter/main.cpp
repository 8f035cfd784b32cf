// Freighter: a game that uses the engine protocol. Crews fly in three dimensions and collect
// crates.
//
//   cmake -S examples/freighter -B build -DCMAKE_PREFIX_PATH=$HOME/.local && cmake --build build

#include "harbour.hpp"
#include "station.hpp"

#include <csignal>
#include <cstdio>

namespace {

const char usage[] = "usage: freighter host SERVER CREW [PASSWORD]   host and play; saves to freighter.save\n"
                     "       freighter join SERVER CREW [PASSWORD]\n"
                     "       freighter list\n"
                     "       freighter --demo                        play and check all of it on loopback\n";

volatile std::sig_atomic_t is_stopping = 0;

// Replaces control characters, since the text comes from the network and goes to a terminal.
std::string printable(std::string text)
{
    std::replace_if(text.begin(), text.end(), [](unsigned char c) { return c < ' ' || c == 127; }, '?');
    return text;
}

int fail(const std::string &why)
{
    std::fprintf(stderr, "freighter: %s\n", why.c_str());
    return 1;
}

int list()
{
    snisnet::own::Browser browser{snisnet::own::Browser::Config(game)};
    if (!browser)
        return fail(snisnet::last_error());
    Frames frames;
    for (int frame = 0; frame < 90; frame++, frames.wait())
        browser.service();
    for (const auto &server : browser.servers())
        std::printf("%-32s %u/%u aboard, %s crates left, %.1f ms\n", printable(server.name).c_str(),
                    server.players, server.capacity,
                    printable(snisnet::own::value(server, "crates")).c_str(),
                    double(server.round_trip_us) / 1000);
    return 0;
}

// One frame loop runs the server, if there is one, and the local player's client.
int play(Harbour *harbour, Station &station)
{
    if (!station.client)
        return fail(snisnet::last_error());
    std::signal(SIGINT, [](int) { is_stopping = 1; });
    Frames frames;
    for (unsigned frame = 0; !is_stopping && !station.client.status().failed(); frame++, frames.wait()) {
        if (harbour)
            harbour->frame();
        station.frame();
        station.chase_a_crate();

        for (const std::string &line : std::exchange(station.log, {}))
            std::puts(printable(line).c_str());
        if (auto at = station.position(); at && frame % 60 == 0)
            std::printf("at (%.0f, %.0f, %.0f) with %zu lots\n", at->x, at->y, at->z, station.cargo.size());
    }
    if (harbour && !harbour->save())
        return fail("cannot write freighter.save");
    return is_stopping ? 0 : 1;
}

} // namespace

int main(int argc, char **argv)
{
    const std::string command = argc > 1 ? argv[1] : "";
    if (argc == 2 && command == "--demo")
        return demo();
    if (argc == 2 && command == "list")
        return list();
    if ((argc != 4 && argc != 5) || (command != "host" && command != "join")) {
        std::fputs(usage, stderr);
        return 2;
    }
    std::optional<Harbour> harbour;
    if (command == "host" && !harbour.emplace(argv[2], "freighter.save", Network{}).problem().empty())
        return fail(harbour->problem());
    Station station(argv[2], argv[3], argv[4], role_helm | role_purser, Network{harbour.has_value()});
    return play(harbour ? &*harbour : nullptr, station);
}
