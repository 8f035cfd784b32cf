// Freighter: a game that uses the engine protocol. Crews fly in three dimensions and collect
// crates.
//
//   cmake -S examples/freighter -B build -DCMAKE_PREFIX_PATH=$HOME/.local && cmake --build build

#include "harbour.hpp"
#include "station.hpp"

#include <csignal>
#include <cstdio>
#include <sstream>

namespace {

const char usage[] = "usage: freighter host SERVER CREW [PASSWORD]   host and play; saves to freighter.save\n"
                     "       freighter join SERVER CREW [PASSWORD]\n"
                     "       freighter list\n"
                     "       freighter --demo                        play and check all of it on loopback\n"
                     "Put these first to play on a poor link: --loss PERCENT, --delay MS, --jitter MS, --no-udp\n";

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

void report(const Harbour *harbour, const Station &station)
{
    if (auto at = station.position())
        std::printf("at (%.0f, %.0f, %.0f) with %zu lots and %u%% of the chart; %s\n", at->x, at->y, at->z,
                    station.cargo.size(), station.chart_percent(), describe_link(*station.client.stats()).c_str());
    for (const std::string &line : harbour ? harbour->links() : std::vector<std::string>())
        std::printf("  %s\n", line.c_str());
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
        if (frame % 60 == 0)
            report(harbour, station);
    }
    if (harbour && !harbour->save())
        return fail("cannot write freighter.save");
    // The frames go on while the last messages leave.
    for (bool is_busy = true; is_busy; frames.wait()) {
        is_busy = station.client.close().again();
        is_busy |= harbour && harbour->server.close().again();
    }
    return is_stopping ? 0 : 1;
}

// Takes the options from the front of `words`. Returns false if one is unknown or lacks its number.
bool take_options(std::vector<std::string> &words, snisnet::own::PoorLink &link)
{
    while (words.size() > 1 && words[0].rfind("--", 0) == 0) {
        std::istringstream value(words[1]);
        if (words[0] == "--no-udp")
            link.block_udp = 1;
        else if ((words[0] == "--loss" && value >> link.loss_percent) ||
                 (words[0] == "--delay" && value >> link.delay_ms) ||
                 (words[0] == "--jitter" && value >> link.jitter_ms))
            words.erase(words.begin());
        else
            return false;
        words.erase(words.begin());
    }
    return true;
}

} // namespace

int main(int argc, char **argv)
{
    std::vector<std::string> words(argv + 1, argv + argc);
    Network network;
    const std::string command = take_options(words, network.link) && !words.empty() ? words[0] : "";
    if (words.size() == 1 && command == "--demo")
        return demo();
    if (words.size() == 1 && command == "list")
        return list();
    if ((words.size() != 3 && words.size() != 4) || (command != "host" && command != "join")) {
        std::fputs(usage, stderr);
        return 2;
    }
    words.resize(4); // The password may be empty.
    const char *server = words[1].c_str();
    std::optional<Harbour> harbour;
    if (command == "host" && !harbour.emplace(server, "freighter.save", network).problem().empty())
        return fail(harbour->problem());
    network.loopback_only = harbour.has_value();
    Station station(server, words[2].c_str(), words[3].c_str(), role_helm | role_purser, network);
    return play(harbour ? &*harbour : nullptr, station);
}
