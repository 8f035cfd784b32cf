#include "harbour.hpp"

#include <filesystem>
#include <fstream>
#include <iomanip>

namespace {

constexpr std::uint32_t tick_rate = 30;
constexpr float speed = 400, radar_range = 250, reach = 5;

std::istream &operator>>(std::istream &in, Vec3 &v) { return in >> v.x >> v.y >> v.z; }
std::ostream &operator<<(std::ostream &out, Vec3 v) { return out << v.x << ' ' << v.y << ' ' << v.z; }
std::istream &operator>>(std::istream &in, Lot &lot)
{
    return in >> std::setw(sizeof lot.goods) >> lot.goods >> lot.tonnes;
}
std::ostream &operator<<(std::ostream &out, const Lot &lot)
{
    return out << lot.goods << ' ' << lot.tonnes;
}

} // namespace

Harbour::Harbour(const char *name, std::string save_file, Network network)
    : save_file_(std::move(save_file))
{
    snisnet::own::Server::Config config(game, version);
    config.name = name;
    config.tick_rate = tick_rate;
    config.max_clients = 16;
    config.bind_address = network.loopback_only ? "127.0.0.1" : nullptr;
    config.sslp_port = network.sslp_port;
    server = snisnet::own::Server(config);
    for (float star = 0; chart_.size() < stars; star++)
        chart_.push_back({star * std::cos(star), star * std::sin(star), 100 * std::sin(7 * star)});

    if (!server) {
        problem_ = snisnet::last_error();
    } else if (std::ifstream file{save_file_}) {
        if (!load(file))
            problem_ = save_file_ + " is not a saved game of Freighter";
    } else {
        add_crate({{120, 40, -60}, {"ore", 12}});
        add_crate({{260, -50, 20}, {"ice", 30}});
        add_crate({{400, 30, 130}, {"seed", 4}});
    }
}

void Harbour::frame()
{
    server.service();
    for (const auto &event : server.events()) {
        switch (event.kind) {
        case SNISNET_SERVER_CREW_FORMED:
            if (!freighters_.count(event.ship_id)) // A crew from the saved game has its ship already.
                launch(event.ship_id, {}, {});
            break;
        case SNISNET_SERVER_CREW_GONE:
            server.delete_object(freighters_.at(event.ship_id).ship); // The library deletes the hold with the crew.
            freighters_.erase(event.ship_id);
            break;
        case SNISNET_SERVER_CLIENT_JOINED: // The briefing does not wait for the long chart.
            server.send_client(event.client, message_chart, chart_, snisnet::own::Delivery::transfer);
            server.send_client(event.client, message_briefing,
                               std::string(event.crew_name) + ", bring in every crate.");
            break;
        case SNISNET_SERVER_REQUEST:
            steer(event);
            break;
        case SNISNET_SERVER_TICK:
            for (auto &[crew, freighter] : freighters_)
                fly(crew, freighter, 1.0f / tick_rate);
            server.set_value("crates", std::to_string(crates_.size()).c_str());
            break;
        }
    }
    server.service(); // Send the results of the events now, not a frame later.
}

std::vector<std::string> Harbour::links() const
{
    std::vector<std::string> lines;
    for (const auto &client : server.clients())
        if (auto stats = server.stats(client.client))
            lines.push_back("client " + std::to_string(client.client) + ": " + describe_link(*stats));
    return lines;
}

void Harbour::add_crate(Crate crate)
{
    if (auto id = server.add_object(kind_crate, crate, SNISNET_NO_CREW))
        crates_[*id] = crate;
}

void Harbour::launch(std::uint32_t crew, Vec3 position, std::vector<Lot> cargo)
{
    auto ship = server.add_object(kind_ship, Ship{position, crew}).value_or(SNISNET_NO_ID);
    auto hold = server.add_object(kind_hold, cargo, crew).value_or(SNISNET_NO_ID);
    freighters_[crew] = {ship, hold, position, position, std::move(cargo)};
}

// A client cannot be trusted, so check the request's size, its sender's role and its values.
void Harbour::steer(const snisnet_server_event &request)
{
    auto to = snisnet::own::as<Vec3>(request);
    if (request.number == message_steer && request.roles & role_helm && to && distance(*to, {}) < 1e6f)
        freighters_.at(request.ship_id).destination = *to;
}

void Harbour::fly(std::uint32_t crew, Freighter &freighter, float seconds)
{
    float left = distance(freighter.position, freighter.destination), step = speed * seconds;
    freighter.position = left <= step ? freighter.destination
                                      : between(freighter.position, freighter.destination, step / left);
    server.set_object(freighter.ship, Ship{freighter.position, crew});

    for (auto next = crates_.begin(); next != crates_.end();) {
        auto [id, crate] = *next++;
        float range = distance(freighter.position, crate.position);
        server.set_visible(id, crew, range < radar_range);
        if (range < reach) {
            freighter.cargo.push_back(crate.lot);
            server.set_object(freighter.hold, freighter.cargo);
            server.send_crew(crew, role_purser, message_receipt, crate.lot);
            server.keep_crew(crew); // Keep the crew's cargo even if all its clients leave.
            server.delete_object(id);
            crates_.erase(id);
        }
    }
}

// A ship is saved under its crew's key, so only the same name and password get it back.
bool Harbour::save() const
{
    const std::string draft = save_file_ + ".new";
    std::ofstream file(draft);
    for (const auto &[id, crate] : crates_)
        file << "crate " << crate.position << ' ' << crate.lot << '\n';
    for (const auto &crew : server.crews()) {
        auto found = freighters_.find(crew.ship_id);
        if (found == freighters_.end() || !crew.is_kept)
            continue;
        const Freighter &freighter = found->second;
        file << "crew " << std::quoted(crew.name) << ' ' << crew.key << ' ' << freighter.position
             << ' ' << freighter.cargo.size() << '\n';
        for (const Lot &lot : freighter.cargo)
            file << "  " << lot << '\n';
    }
    file.close();
    std::error_code failure;
    if (file)
        std::filesystem::rename(draft, save_file_, failure);
    return file && !failure;
}

bool Harbour::load(std::istream &file)
{
    for (std::string word, name, key; file >> word;) {
        Crate crate{};
        Vec3 position{};
        std::size_t lots = 0;
        if (word == "crate" && file >> crate.position >> crate.lot) {
            add_crate(crate);
        } else if (word == "crew" && file >> std::quoted(name) >> key >> position >> lots) {
            std::vector<Lot> cargo;
            for (Lot lot{}; cargo.size() < lots && file >> lot; lot = {})
                cargo.push_back(lot);
            auto crew = server.add_crew(name.c_str(), key.c_str());
            if (!crew || cargo.size() < lots)
                return false;
            launch(*crew, position, std::move(cargo));
        } else {
            return false;
        }
    }
    return true;
}
