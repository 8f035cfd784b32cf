// `freighter --demo`: plays a whole session on loopback in one frame loop, and checks every step.

#include "harbour.hpp"
#include "station.hpp"

#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <random>

namespace {

struct Party {
    // A random SSLP port keeps the demo apart from real games and from other demos.
    Network network{true, 30000 + std::random_device()() % 2000, {}};
    std::string save_file = (std::filesystem::temp_directory_path() /
                             ("freighter-" + std::to_string(std::random_device()()) + ".save")).string();
    std::optional<Harbour> harbour;
    std::optional<Station> helm, purser, rival;
    snisnet::own::Browser browser;
    std::optional<snisnet_browser_server> listed;
    Frames frames;

    void frame()
    {
        if (harbour)
            harbour->frame();
        for (auto *station : {&helm, &purser, &rival})
            if (*station)
                (*station)->frame();
        browser.service();
        for (const auto &server : browser.events())
            if (server.kind != SNISNET_BROWSER_LOST)
                listed = server;
        frames.wait();
    }

    void check(const char *what, bool condition)
    {
        std::printf("%s: %s\n", condition ? "ok" : "FAILED", what);
        if (!condition) {
            std::printf("last error: %s\n", snisnet::last_error());
            std::remove(save_file.c_str());
            std::exit(1);
        }
    }

    // Runs frames until the condition holds. Only a failing demo reaches the limit.
    template <class Condition> void until(const char *what, Condition condition)
    {
        for (int left = 60 * 60; left > 0 && !condition(); left--)
            frame();
        check(what, condition());
    }

    void open()
    {
        check("the harbour opens", harbour.emplace("Demo harbour", save_file, network).problem().empty());
    }
};

std::uint32_t tonnes(const Station &station)
{
    std::uint32_t sum = 0;
    for (const Lot &lot : station.cargo)
        sum += lot.tonnes;
    return sum;
}

bool has_heard(const Station &station, const char *line)
{
    return std::count(station.log.begin(), station.log.end(), line) == 1;
}

void gather(Party &p)
{
    p.open();
    snisnet::own::Browser::Config config(game);
    config.loopback_only = 1;
    config.sslp_port = p.network.sslp_port;
    p.browser = snisnet::own::Browser(config);
    p.until("the browser lists it, with three crates",
            [&] { return p.listed && snisnet::own::value(*p.listed, "crates") == "3"; });

    Network poor = p.network, firewalled = p.network;
    poor.link.loss_percent = 5;
    poor.link.delay_ms = 15;
    poor.link.jitter_ms = 5;
    firewalled.link.block_udp = 1;
    p.helm.emplace(p.listed->name, "Märta", "tern", role_helm, poor);
    p.purser.emplace(p.listed->name, "Märta", "tern", role_purser, firewalled);
    p.rival.emplace(p.listed->name, "Skua", "", role_helm, p.network);
    p.until("the helm's chart is on its way", [&] { return p.helm->chart_percent() > 0; });
    p.check("it arrives bit by bit", p.helm->chart_percent() < 100);
    p.until("two crews are aboard and briefed", [&] {
        return p.helm->position() && p.purser->position() && p.rival->radar().size() == 1 &&
               has_heard(*p.helm, "Märta, bring in every crate.");
    });
    p.check("both stations are one crew",
            p.helm->client.state()->ship_id == p.purser->client.state()->ship_id);
    p.until("the helm has the chart, and uses UDP on its poor link", [&] {
        const auto link = *p.helm->client.stats();
        return p.helm->chart.size() == stars && link.uses_udp && link.round_trip_us >= 30000;
    });
    p.check("the purser plays over TCP, as the harbour can see",
            !p.harbour->server.stats(p.purser->client.state()->client)->uses_udp);
}

void trade(Party &p)
{
    p.until("the helm flies to the ore, and the purser lists it", [&] {
        if (p.helm->cargo.empty())
            p.helm->chase_a_crate();
        return tonnes(*p.purser) == 12 && has_heard(*p.purser, "12 t came aboard.");
    });
    p.until("the ice is on Märta's radar, but not on Skua's",
            [&] { return p.helm->radar().size() == 1 && p.rival->radar().empty(); });
    p.check("only the purser had the receipt, and only the crew sees its hold",
            !has_heard(*p.helm, "12 t came aboard.") && tonnes(*p.rival) == 0);

    while (p.purser->client.close().again()) {
        p.harbour->frame();
        p.frames.wait();
    }
    p.purser.reset();
    p.until("the purser's station leaves, and the ice comes aboard meanwhile", [&] {
        if (p.helm->cargo.size() == 1)
            p.helm->chase_a_crate();
        return tonnes(*p.helm) == 42 && p.harbour->server.stats()->clients == 2;
    });
    p.purser.emplace("Demo harbour", "Märta", "tern", role_purser, p.network);
    p.until("it returns to the whole cargo list", [&] { return tonnes(*p.purser) == 42; });
}

void restart(Party &p)
{
    p.rival.reset();
    p.check("the game is saved", p.harbour->save());
    while (p.harbour->server.close().again()) {
        p.helm->frame();
        p.purser->frame();
        p.frames.wait();
    }
    p.harbour.reset();
    p.until("the stations lose the harbour", [&] { return !p.helm->position() && !p.purser->position(); });
    p.open();
    p.until("they come back by themselves, to the same place and cargo", [&] {
        auto at = p.helm->position();
        return at && distance(*at, {260, -50, 20}) < 5 && p.helm->reconnections > 0 && tonnes(*p.purser) == 42;
    });

    p.rival.emplace("Demo harbour", "Märta", "a guess", role_helm, p.network);
    p.until("a stranger who uses the name is refused",
            [&] { return p.rival->client.status().code() == SNISNET_ERR_WRONG_CREW_PASSWORD; });

    p.harbour->server.rename("Last orders");
    p.until("the browser shows the new name, two players and one crate", [&] {
        return std::string(p.listed->name) == "Last orders" && p.listed->players == 2 &&
               snisnet::own::value(*p.listed, "crates") == "1";
    });
}

} // namespace

int demo()
{
    Party party;
    gather(party);
    trade(party);
    restart(party);
    std::remove(party.save_file.c_str());
    return 0;
}
