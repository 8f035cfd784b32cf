// Patrol: a small game for the SNIS068 client of Space Nerds In Space. Raiders circle a starbase.
//
//   Engineering     press 1 to power the ship; a system with too little coolant overheats
//   Science         sweep the beam over a raider to learn its name and its shields' weak wavelength
//   Navigation      close in; to dock, stop near the starbase with the magnets on
//   Weapons         tune the phasers to that wavelength for double damage, or use torpedoes
//   Comms           "/hail" the starbase for docking clearance and the nearest raider's bearing
//   Damage control  drive the robot to a damaged system, and use its gripper
//
//     cmake -B build && cmake --build build && build/patrol [ADDRESS [PORT [LOBBY_PORT [NAME]]]]

#include "crew.hpp"

#include <cctype>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <map>
#include <optional>
#include <random>
#include <string>
#include <utility>
#include <vector>

namespace {

constexpr Vector starbase_at{ 100000, 0, 100000 }, start_at{ 96700, 0, 100000 };
constexpr double docking_range = 1500, raiders_range = 4000, hit_range = 150;
constexpr std::size_t raider_count = 3;

volatile std::sig_atomic_t stopping = 0;

struct Raider {
    snisnet_068_computer_ship update;
    snisnet_068_scan scan;
    Vector velocity;
    double hull = 100;
};

struct Shot {
    std::uint32_t id, shooter;
    bool is_torpedo;
    Vector position, velocity;
    double force;
    int wavelength, ticks_left = 40;
};

class Game {
public:
    explicit Game(snisnet::Server &server) : server_(server)
    {
        snisnet_068_starbase base{};
        starbase_at.put(base);
        name(server_.add_object<SNISNET_068_UPDATE_STARBASE>(base), "HAVEN");

        snisnet_068_planet planet{};
        (starbase_at + Vector{ 14000, -2000, -6000 }).put(planet);
        planet.radius = 3000;
        name(server_.add_object<SNISNET_068_UPDATE_PLANET>(planet), "MERIDIAN");
        for (int rock = 0; rock < 30; rock++) {
            snisnet_068_place asteroid{};
            (starbase_at + random_offset(3000 + 200 * rock)).put(asteroid);
            server_.add_object<SNISNET_068_UPDATE_ASTEROID>(asteroid);
        }
        while (raiders_.size() < raider_count && add_raider()) {}
    }

    void handle(const snisnet_server_event &event)
    {
        auto crew = crews_.find(event.ship_id);
        if (event.kind == SNISNET_SERVER_TICK)
            advance();
        else if (event.kind == SNISNET_SERVER_CREW_FORMED && server_.crew(event.ship_id))
            crews_.try_emplace(event.ship_id, server_, event.ship_id, event.robot_id, start_at);
        else if (event.kind == SNISNET_SERVER_CREW_GONE)
            crews_.erase(event.ship_id);
        else if (event.kind == SNISNET_SERVER_REQUEST && crew != crews_.end() &&
                 server_.crew(event.ship_id))
            obey(crew->second, *event.message_068);
    }

private:
    // An object whose scan is set is known to every crew's science station.
    void name(std::optional<std::uint32_t> id, const char *text)
    {
        snisnet_068_scan scan{};
        scan.id = id.value_or(SNISNET_NO_ID);
        std::snprintf(scan.name, sizeof scan.name, "%s", text);
        server_.set_object<SNISNET_068_SHIP_SDATA>(scan);
    }

    // The library handles sliders, switches, waypoints, echoes and comms between crews.
    void obey(Crew &crew, const snisnet_068_message &request)
    {
        auto &ship = crew.ship;
        const unsigned key = request.body.turn.direction;
        switch (request.type) {
        case SNISNET_068_REQUEST_YAW: return crew.steer(ship.yaw_velocity, key);
        case SNISNET_068_REQUEST_PITCH: return crew.steer(ship.pitch_velocity, key);
        case SNISNET_068_REQUEST_ROLL: return crew.steer(ship.roll_velocity, key);
        case SNISNET_068_ENGAGE_WARP: return engage_warp(crew);
        case SNISNET_068_REQUEST_MANUAL_GUNYAW: return crew.swing_turret(nudge(key), 0);
        case SNISNET_068_REQUEST_MANUAL_GUNPITCH: return crew.swing_turret(0, nudge(key));
        case SNISNET_068_REQUEST_MANUAL_LASER: return fire(crew, false);
        case SNISNET_068_REQUEST_TORPEDO: return fire(crew, true);
        case SNISNET_068_LOAD_TORPEDO: return crew.load_torpedo();
        case SNISNET_068_REQUEST_ROBOT_YAW: return crew.drive_robot(nudge(key), 0);
        case SNISNET_068_REQUEST_ROBOT_THRUST:
            return crew.drive_robot(0, key == SNISNET_068_THRUST_FORWARDS ? 0.5 : -0.5);
        case SNISNET_068_REQUEST_ROBOT_GRIPPER: return crew.use_gripper();
        case SNISNET_068_COMMS_SAY: return answer_hail(crew, request.body.spoken_line.text);
        case SNISNET_068_REQUEST_SCIYAW:
            ship.sci_heading = std::fmod(ship.sci_heading + 5 * nudge(key) + 2 * pi, 2 * pi);
            return;
        case SNISNET_068_REQUEST_SCIBEAMWIDTH:
            ship.sci_beam_width =
                std::clamp(ship.sci_beam_width + 5 * nudge(key), 5 * degree, 90 * degree);
        }
    }

    void advance()
    {
        tick_++;
        for (Raider &raider : raiders_)
            fly(raider);
        for (auto &[id, crew] : crews_) {
            if (!server_.crew(id))
                continue; // The crew has gone, and its event is still in the queue.
            if (crew.ticks_to_jump > 0 && --crew.ticks_to_jump == 0 && crew.ship.alive)
                jump(crew);
            dock(crew);
            crew.advance();
            scan(crew);
            if (!crew.ship.alive && tick_ % 100 == 0)
                crew.launch(start_at);
        }
        auto is_spent = [&](Shot &shot) {
            return !fly(shot) && (server_.delete_object(shot.id), true);
        };
        shots_.erase(std::remove_if(shots_.begin(), shots_.end(), is_spent), shots_.end());
    }

    bool add_raider()
    {
        Raider raider{};
        (starbase_at + random_offset(9000)).put(raider.update);
        raider.update.ship_class = raider.scan.ship_class = SNISNET_068_SHIP_CLASS_SKORPIO;
        raider.update.faction = raider.scan.faction = SNISNET_068_FACTION_ZARKON;
        auto id = server_.add_object<SNISNET_068_ECON_UPDATE_SHIP>(raider.update);
        if (!id)
            return false;
        raider.update.id = raider.scan.id = *id;
        raider.scan.shield_strength = raider.scan.shield_depth = 200, raider.scan.shield_width = 60;
        raider.scan.shield_wavelength = std::uint8_t(rng_());
        std::snprintf(raider.scan.name, sizeof raider.scan.name, "RAIDER %u", unsigned(*id));
        raiders_.push_back(raider);
        return true;
    }

    // A raider circles the starbase until a crew comes near, and then circles the crew and fires.
    void fly(Raider &raider)
    {
        Vector at = Vector::of(raider.update), centre = starbase_at;
        double radius = 8000;
        for (auto &[id, crew] : crews_) {
            Vector offset = crew.position() - at;
            if (!crew.ship.alive || crew.is_docked || offset.length() > raiders_range)
                continue;
            centre = crew.position(), radius = 1200;
            if ((tick_ + raider.update.id) % 30 == 0)
                add({ 0, raider.update.id, false, at, offset.scaled_to(200), 25, 0 });
        }
        Vector out = at - centre, round{ -out.z, 0, out.x };
        Vector wanted = round.scaled_to(8) +
                        out.scaled_to(std::clamp((radius - out.length()) / 50, -15.0, 15.0));
        raider.velocity = raider.velocity * 0.95 + wanted * 0.05;
        (at + raider.velocity).put(raider.update);
        Rotation::toward(raider.velocity).put(raider.update.orientation);
        server_.set_object<SNISNET_068_ECON_UPDATE_SHIP>(raider.update);
    }

    void fire(Crew &crew, bool is_torpedo)
    {
        auto &ship = crew.ship;
        if (is_torpedo ? !crew.take_torpedo() : ship.phaser_charge < 50)
            return play(crew, SNISNET_068_SOUND_LASER_FAILURE);
        double force = is_torpedo ? 70 : std::exchange(ship.phaser_charge, 0) / 8.0;
        Vector velocity = crew.velocity + crew.turret().nose() * (is_torpedo ? 90 : 200);
        add({ 0, ship.id, is_torpedo, crew.position(), velocity, force, ship.phaser_wavelength });
        play(crew,
             is_torpedo ? SNISNET_068_SOUND_PHOTON_TORPEDO_FIRE : SNISNET_068_SOUND_LASER_FIRE);
    }

    template <class Use> static void with_update(const Shot &shot, Use use)
    {
        auto torpedo =
            snisnet::message<SNISNET_068_UPDATE_TORPEDO>({ shot.id, 0, shot.shooter, 0, 0, 0 });
        auto laser = snisnet::message<SNISNET_068_UPDATE_LASER>(
            { shot.id, 0, shot.shooter, 255, 0, 0, 0, {} });
        shot.position.put(torpedo.body.torpedo), shot.position.put(laser.body.laser);
        Rotation::toward(shot.velocity).put(laser.body.laser.orientation);
        use(shot.is_torpedo ? torpedo : laser);
    }

    void add(Shot shot)
    {
        with_update(shot, [&](const snisnet_068_message &update) {
            if (snisnet_068_server_add_object(server_.get(), &update, SNISNET_EVERY_CREW,
                                              &shot.id) == SNISNET_OK)
                shots_.push_back(shot);
        });
    }

    // Moves a shot, and returns whether it is still in flight.
    bool fly(Shot &shot)
    {
        auto strikes = [&](Vector target) {
            Vector offset = target - shot.position;
            double part =
                std::clamp(offset.dot(shot.velocity) / shot.velocity.dot(shot.velocity), 0.0, 1.0);
            return (offset - shot.velocity * part).length() < hit_range;
        };
        auto shooter = crews_.find(shot.shooter);
        if (shooter == crews_.end()) {
            for (auto &[id, crew] : crews_)
                if (crew.ship.alive && strikes(crew.position()))
                    return explode(crew.position(),
                                   crew.take_hit(shot.force, rng_() % system_count)),
                           false;
        } else {
            for (auto raider = raiders_.begin(); raider != raiders_.end(); ++raider)
                if (strikes(Vector::of(raider->update)))
                    return hit(raider, shot, shooter->second), false;
        }
        shot.position = shot.position + shot.velocity;
        with_update(shot, [&](const snisnet_068_message &update) { server_.set_object(update); });
        return --shot.ticks_left > 0;
    }

    void hit(std::vector<Raider>::iterator raider, const Shot &shot, Crew &shooter)
    {
        bool is_tuned = std::abs(shot.wavelength - raider->scan.shield_wavelength) < 30;
        raider->hull -= shot.force * (is_tuned && !shot.is_torpedo ? 2 : 1);
        explode(Vector::of(raider->update), raider->hull <= 0);
        if (raider->hull > 0)
            return;
        shooter.ship.wallet += 100;
        send_comms(shooter, std::string(raider->scan.name) + " IS DESTROYED. BOUNTY PAID.");
        server_.delete_object(raider->update.id);
        raiders_.erase(raider);
        add_raider();
    }

    // The library deletes an explosion that is not updated.
    void explode(Vector at, bool is_large)
    {
        snisnet_068_explosion blast{};
        at.put(blast);
        blast.related_id = SNISNET_NO_ID;
        blast.spark_count = is_large ? 150 : 15, blast.spark_speed = is_large ? 50 : 10,
        blast.spark_time = 30;
        server_.add_object<SNISNET_068_UPDATE_EXPLOSION>(blast);
    }

    // The game's client shows a countdown of 8.5 s.
    void engage_warp(Crew &crew)
    {
        if (crew.ticks_to_jump > 0)
            return;
        const bool can = crew.ship.warpdrive >= 20 && !crew.is_docked;
        send<SNISNET_068_INITIATE_WARP>(crew, { can });
        crew.ticks_to_jump = can ? 85 : 0;
    }

    void jump(Crew &crew)
    {
        const double distance = 40.0 * std::exchange(crew.ship.warpdrive, 0);
        (crew.position() + Rotation::of(crew.ship.orientation).nose() * distance).put(crew.ship);
        send<SNISNET_068_WARP_LIMBO>(crew, { 45 });
    }

    // Sends a crew the scans of the raiders that its science beam covers.
    void scan(const Crew &crew)
    {
        double range = (10000 + 190000.0 * crew.ship.scizoom / 255) * crew.output(sensors);
        for (const Raider &raider : raiders_) {
            Vector offset = Vector::of(raider.update) - crew.position();
            double off_beam =
                std::remainder(Rotation::yaw_of(offset) - crew.ship.sci_heading, 2 * pi);
            if (tick_ % 5 == 0 && offset.length() < range &&
                std::abs(off_beam) < crew.ship.sci_beam_width / 2)
                send<SNISNET_068_SHIP_SDATA>(crew, raider.scan);
        }
    }

    void answer_hail(Crew &crew, std::string line)
    {
        std::transform(line.begin(), line.end(), line.begin(),
                       [](unsigned char c) { return char(std::toupper(c)); });
        if (line.rfind("/HAIL", 0) != 0 || raiders_.empty())
            return;
        auto offset = [&](const Raider &raider) {
            return Vector::of(raider.update) - crew.position();
        };
        auto is_nearer = [&](auto &a, auto &b) { return offset(a).length() < offset(b).length(); };
        Vector nearest = offset(*std::min_element(raiders_.begin(), raiders_.end(), is_nearer));
        int bearing = int(450 - Rotation::yaw_of(nearest) / degree) % 360;
        crew.may_dock = true;
        send_comms(crew, "CLEAR TO DOCK. RAIDER BEARING " + std::to_string(bearing) + ", RANGE " +
                             std::to_string(int(nearest.length())));
    }

    void dock(Crew &crew)
    {
        bool is_held = crew.may_dock && crew.ship.flags & SNISNET_068_SHIP_FLAGS_DOCKING_MAGNETS &&
                       (crew.position() - starbase_at).length() < docking_range &&
                       crew.velocity.length() < 10;
        if (is_held == std::exchange(crew.is_docked, is_held))
            return;
        crew.may_dock = is_held;
        play(crew, is_held ? SNISNET_068_SOUND_DOCKING : SNISNET_068_SOUND_CLEAR_TO_DEPART);
        send_comms(crew, is_held ? "DOCKED. REPAIRS ARE UNDER WAY." : "GOOD HUNTING.");
    }

    template <std::uint32_t Type> void send(const Crew &crew, const snisnet::Body<Type> &body)
    {
        server_.send_crew(crew.ship.id, SNISNET_068_ROLE_ALL, snisnet::message<Type>(body));
    }

    void play(const Crew &crew, std::uint16_t sound)
    {
        auto message = snisnet::message<SNISNET_068_PLAY_SOUND>({ sound });
        server_.send_crew(crew.ship.id, SNISNET_068_ROLE_SOUNDSERVER, message);
    }

    void send_comms(const Crew &crew, const std::string &words)
    {
        if (auto line = snisnet::text<SNISNET_068_COMMS_HEARD>(("HAVEN | " + words).c_str()))
            server_.send_crew(crew.ship.id, SNISNET_068_ROLE_ALL, *line);
    }

    Vector random_offset(double distance)
    {
        std::uniform_real_distribution<double> angle(-pi, pi);
        double yaw = angle(rng_);
        return Rotation::by(yaw, angle(rng_) / 30).nose() * distance;
    }

    snisnet::Server &server_;
    std::map<std::uint32_t, Crew> crews_;
    std::vector<Raider> raiders_;
    std::vector<Shot> shots_;
    std::mt19937 rng_;
    std::uint32_t tick_ = 0;
};

} // namespace

int main(int argc, char **argv)
{
    snisnet::Server::Config config;
    config.protocol = SNISNET_PROTOCOL_SNIS068;
    config.simulation = SNISNET_SIMULATION_OWN;
    config.name = argc > 4 ? argv[4] : "Patrol";
    config.bind_address = argc > 1 ? argv[1] : nullptr;
    config.port = argc > 2 ? std::strtoul(argv[2], nullptr, 10) : 0;
    config.lobby_port = argc > 3 ? std::strtoul(argv[3], nullptr, 10) : config.lobby_port;
    config.shot_lifetime_ms = 3000;
    config.create_on_join = 1; // After a restart, the game's client asks to join its old ship.
    snisnet::Server server(config);
    if (!server) {
        std::fprintf(stderr, "patrol: %s\n", snisnet::last_error());
        return EXIT_FAILURE;
    }
    server.set_log(
        [](void *, std::uint32_t, const char *line) { std::fprintf(stderr, "%s\n", line); });
    std::printf("%s is on port %u\n", config.name, server.address().port);
    std::fflush(stdout);

    std::signal(SIGINT, [](int) { stopping = 1; });
    std::signal(SIGTERM, [](int) { stopping = 1; });
    Game game(server);
    while (!stopping && server.service(-1))
        for (const auto &event : server.events())
            game.handle(event);
    return stopping ? EXIT_SUCCESS : EXIT_FAILURE;
}
