// The client's side: what one player's station sees and does.

#ifndef STATION_HPP
#define STATION_HPP

#include "game.hpp"

#include <optional>
#include <string>
#include <vector>

class Station {
public:
    // The client reconnects by itself, even if the server has restarted on another port.
    Station(const char *server_name, const char *crew, const char *password, std::uint32_t roles,
            Network network);

    void frame();
    // The autopilot: steers for the nearest crate on the radar.
    void chase_a_crate();
    // Where to draw the crew's ship now, interpolated between two ticks.
    std::optional<Vec3> position() const;
    std::vector<Crate> radar() const;
    // How much of the chart has arrived, from 0 to 100.
    unsigned chart_percent() const;

    snisnet::own::Client client;
    std::vector<Lot> cargo;
    std::vector<Vec3> chart;
    std::vector<std::string> log;
    int reconnections = 0;

private:
    void handle(const snisnet_client_event &event);

    std::uint32_t ship_ = SNISNET_NO_ID;
};

#endif
