// The definitions that Freighter's server and clients share. Change `version` whenever one changes.

#ifndef GAME_HPP
#define GAME_HPP

#include <snisnet/own.hpp>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdint>
#include <string>
#include <thread>

constexpr const char *game = "Freighter";
constexpr const char *version = "2";

struct Vec3 {
    float x, y, z;
};

inline float distance(Vec3 a, Vec3 b) { return std::hypot(a.x - b.x, a.y - b.y, a.z - b.z); }
inline Vec3 between(Vec3 a, Vec3 b, float part)
{
    return {a.x + (b.x - a.x) * part, a.y + (b.y - a.y) * part, a.z + (b.z - a.z) * part};
}

struct Lot {
    char goods[12];
    std::uint32_t tonnes;
};
struct Ship {
    Vec3 position;
    std::uint32_t crew;
};
struct Crate {
    Vec3 position;
    Lot lot;
};

enum Kind : std::uint32_t {
    kind_ship = 1, // A Ship, which everybody sees.
    kind_crate,    // A Crate, which only crews near it see.
    kind_hold,     // Any number of Lots, which only their crew sees.
};
enum Number : std::uint32_t {
    message_steer = 1, // From a helm in every frame, unreliably: the Vec3 to fly to.
    message_briefing,  // To a client that has just joined: a text.
    message_receipt,   // To a crew's pursers: the Lot that has come aboard.
    message_chart,     // To a client that has just joined, as a transfer: the Vec3 of every star.
};
constexpr std::size_t stars = 30000;
enum Role : std::uint32_t { role_helm = 1, role_purser = 2 };

// The network on which servers are advertised and searched for, and how poor a station's link is.
struct Network {
    bool loopback_only = false;
    std::uint32_t sslp_port = 15367;
    snisnet::own::PoorLink link;
};

// Describes the link in a client's or a server's statistics.
template <class Stats> std::string describe_link(const Stats &stats)
{
    return std::string(stats.uses_udp ? "UDP, " : "TCP, ") + std::to_string(stats.round_trip_us / 1000) +
           " ms, " + std::to_string(std::lround(stats.receive_loss_percent)) + "% lost";
}

// Paces a loop at 60 Hz, as an engine's renderer would.
class Frames {
public:
    void wait()
    {
        next_ = std::max(next_ + std::chrono::microseconds(16667), std::chrono::steady_clock::now());
        std::this_thread::sleep_until(next_);
    }

private:
    std::chrono::steady_clock::time_point next_ = std::chrono::steady_clock::now();
};

int demo();

#endif
