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
    if (client && !client.simulate(network.link))
        client = {};
}

void Station::frame()
{
    client.service();
    for (const auto &event : client.events())
        handle(event);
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
        else if (event.number == message_chart)
            chart = snisnet::own::as_list<Vec3>(event).value_or(std::vector<Vec3>());
        else if (auto lot = as<Lot>(event); event.number == message_receipt && lot)
            log.push_back(std::to_string(lot->tonnes) + " t came aboard.");
        break;
    case SNISNET_CLIENT_LOST: // After a reconnection, the ids may differ.
        ship_ = SNISNET_NO_ID;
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
    client.send(message_steer, nearest->position, snisnet::own::Delivery::unreliable);
}

std::optional<Vec3> Station::position() const
{
    auto ship = client.interpolate<Ship>(ship_);
    if (!ship)
        return std::nullopt;
    return between(ship->before.position, ship->after.position, ship->fraction);
}

unsigned Station::chart_percent() const
{
    const auto transfers = client.transfers();
    if (transfers.receiving_size == 0)
        return chart.empty() ? 0 : 100;
    return unsigned(100.0 * transfers.received_bytes / transfers.receiving_size);
}
