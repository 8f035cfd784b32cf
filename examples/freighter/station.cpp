#include "station.hpp"

using snisnet::own::as;

Station::Station(const char *server_name, const char *crew, const char *password,
                 std::uint32_t roles, Network network)
{
    snisnet::own::Client::Config config(game, version);
    config.server_name = server_name;
    config.ship_name = crew;
    config.password = password;
    config.roles = roles;
    config.reconnect = 1;
    config.loopback_only = network.loopback_only;
    config.sslp_port = network.sslp_port;
    client = snisnet::own::Client(config);
}

void Station::frame()
{
    client.service();
    for (const auto &event : client.events())
        handle(event);

    // The client's objects and its state always belong to the same tick.
    auto state = client.state();
    auto object = client.object(ship_);
    auto ship = object ? as<Ship>(*object) : std::nullopt;
    if (state && ship && (track_.empty() || track_.back().time_us != state->tick_time_us))
        track_.push_back({state->tick_time_us, ship->position});
    if (track_.size() > 8)
        track_.pop_front();
}

void Station::handle(const snisnet_client_event &event)
{
    switch (event.kind) {
    case SNISNET_CLIENT_OBJECT_APPEARED:
    case SNISNET_CLIENT_OBJECT_CHANGED:
        if (event.number == kind_hold)
            cargo = snisnet::own::as_list<Lot>(event).value_or(std::vector<Lot>());
        else if (auto ship = as<Ship>(event); event.number == kind_ship && ship && ship->crew == event.ship_id)
            ship_ = event.object_id;
        break;
    case SNISNET_CLIENT_MESSAGE:
        if (event.number == message_briefing)
            log.push_back(snisnet::own::as_text(event));
        else if (auto lot = as<Lot>(event); event.number == message_receipt && lot)
            log.push_back(std::to_string(lot->tonnes) + " t came aboard.");
        break;
    case SNISNET_CLIENT_LOST: // After a reconnection, the ids and the clock may differ.
        ship_ = SNISNET_NO_ID;
        track_.clear();
        cargo.clear();
        log.push_back(event.reason);
        break;
    case SNISNET_CLIENT_BACK:
        reconnections++;
        break;
    case SNISNET_CLIENT_ENDED:
        log.push_back(event.reason);
        break;
    }
}

std::vector<Crate> Station::radar() const
{
    std::vector<Crate> crates;
    for (const auto &object : client.objects())
        if (auto crate = as<Crate>(object); object.kind == kind_crate && crate)
            crates.push_back(*crate);
    return crates;
}

void Station::chase_a_crate()
{
    const auto here = position();
    const auto crates = radar();
    if (!here || crates.empty())
        return;
    auto nearest = std::min_element(crates.begin(), crates.end(), [&](const Crate &a, const Crate &b) {
        return distance(*here, a.position) < distance(*here, b.position);
    });
    client.send(message_steer, nearest->position);
}

std::optional<Vec3> Station::position() const
{
    auto state = client.state();
    if (!state || track_.empty())
        return std::nullopt;
    const double shown = double(state->server_time_us) - 2e6 / state->tick_rate;
    for (std::size_t i = 1; i < track_.size(); i++) {
        const Sample &from = track_[i - 1], &to = track_[i];
        double part = (shown - double(from.time_us)) / double(to.time_us - from.time_us);
        if (part < 1)
            return between(from.position, to.position, float(std::max(part, 0.0)));
    }
    return track_.back().position;
}
