// Salvage: a small game that any SNIS001 client can play. Crews race to drifting wrecks, which
// appear as asteroids, and the scores are announced over comms.
//
//     cmake -B build && cmake --build build && build/salvage [ADDRESS [PORT]]

#include <snisnet/snisnet.hpp>

#include <cmath>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <map>
#include <random>
#include <string>
#include <vector>

namespace {

constexpr double centre_x = 50000, centre_y = 37500, field_radius = 900;
constexpr double grapple_range = 80, top_speed = 20;
constexpr std::size_t wreck_count = 8;

volatile std::sig_atomic_t stopping = 0;

struct Crew {
    std::string name;
    snisnet_ship ship{};
    double speed = 0;
    int score = 0;
};

class Game {
public:
    explicit Game(snisnet::Server &server) : server_(server) {}

    void handle(const snisnet_server_event &event)
    {
        switch (event.kind) {
        case SNISNET_SERVER_TICK:
            return tick();
        case SNISNET_SERVER_CREW_FORMED:
            return launch(event.ship_id, event.ship_name);
        case SNISNET_SERVER_CREW_GONE:
            return void(crews_.erase(event.ship_id));
        case SNISNET_SERVER_CLIENT_JOINED:
            return void(server_.send_client(event.client, *snisnet::comms("FLY OVER THE WRECKS")));
        case SNISNET_SERVER_REQUEST:
            return obey(crews_[event.ship_id], event.message);
        }
    }

private:
    void launch(std::uint32_t ship_id, const char *name)
    {
        Crew &crew = crews_[ship_id];
        crew.name = name;
        crew.ship.id = ship_id;
        crew.ship.alive = 1;
        crew.ship.x = centre_x;
        crew.ship.y = centre_y;
        crew.ship.sci_beam_width = 1;
        server_.set_object<SNISNET_OP_UPDATE_SHIP>(crew.ship);
    }

    void obey(Crew &crew, const snisnet_message *request)
    {
        if (auto *yaw = snisnet::get_if<SNISNET_OP_REQUEST_YAW>(request))
            crew.ship.heading += yaw->direction == SNISNET_RIGHT ? 0.1 : -0.1;
        if (auto *thrust = snisnet::get_if<SNISNET_OP_REQUEST_THRUST>(request))
            crew.speed += thrust->direction == SNISNET_AHEAD ? 2 : -2;
        crew.speed = std::fmax(-top_speed, std::fmin(crew.speed, top_speed));
    }

    void tick()
    {
        while (wrecks_.size() < wreck_count && add_wreck()) {
        }
        for (snisnet_place &wreck : wrecks_) {
            // Each wreck slowly orbits the centre.
            wreck.x -= (wreck.y - centre_y) * 0.002;
            wreck.y += (wreck.x - centre_x) * 0.002;
            server_.set_object<SNISNET_OP_UPDATE_PLANET>(wreck);
        }
        for (auto &[id, crew] : crews_) {
            snisnet_ship &ship = crew.ship;
            ship.x += ship.vx = crew.speed * std::sin(ship.heading);
            ship.y += ship.vy = -crew.speed * std::cos(ship.heading);
            crew.speed *= 0.97;
            server_.set_object<SNISNET_OP_UPDATE_SHIP>(ship);
            grapple(crew);
        }
    }

    bool add_wreck()
    {
        std::uniform_real_distribution<double> offset(-field_radius, field_radius);
        snisnet_place wreck{0, centre_x + offset(rng_), centre_y + offset(rng_)};
        auto id = server_.add_object<SNISNET_OP_UPDATE_PLANET>(wreck);
        if (id)
            wrecks_.push_back({*id, wreck.x, wreck.y});
        return id.has_value();
    }

    void grapple(Crew &crew)
    {
        for (auto wreck = wrecks_.begin(); wreck != wrecks_.end(); ++wreck) {
            if (std::hypot(wreck->x - crew.ship.x, wreck->y - crew.ship.y) > grapple_range)
                continue;
            server_.delete_object(wreck->id);
            wrecks_.erase(wreck);
            std::string call = crew.name + " HAS SALVAGED " + std::to_string(++crew.score);
            server_.send_all(*snisnet::comms(call.c_str()));
            server_.send_crew(crew.ship.id, SNISNET_ROLE_SOUND,
                              snisnet::message<SNISNET_OP_PLAY_SOUND>({SNISNET_SOUND_TORPEDO}));
            return;
        }
    }

    snisnet::Server &server_;
    std::map<std::uint32_t, Crew> crews_;
    std::vector<snisnet_place> wrecks_;
    std::mt19937 rng_;
};

} // namespace

int main(int argc, char **argv)
{
    snisnet::Server::Config config;
    config.simulation = SNISNET_SIMULATION_OWN;
    config.name = "Salvage";
    config.bind_address = argc > 1 ? argv[1] : nullptr;
    config.port = argc > 2 ? std::strtoul(argv[2], nullptr, 10) : 0;
    snisnet::Server server(config);
    if (!server) {
        std::fprintf(stderr, "salvage: %s\n", snisnet::last_error());
        return EXIT_FAILURE;
    }
    server.set_log([](void *, std::uint32_t, const char *line) { std::fprintf(stderr, "%s\n", line); });
    std::printf("Salvage is on port %u\n", server.address().port);
    std::fflush(stdout);

    std::signal(SIGINT, [](int) { stopping = 1; });
    std::signal(SIGTERM, [](int) { stopping = 1; });
    Game game(server);
    while (!stopping && server.service(-1))
        for (const auto &event : server.events())
            game.handle(event);
    return stopping ? EXIT_SUCCESS : EXIT_FAILURE;
}
