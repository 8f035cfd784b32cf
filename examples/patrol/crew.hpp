// One crew's ship: how it flies, how engineering's sliders affect it, and its deck, where the
// damage control robot repairs the systems.
//
// The library stores the crew's controls. The game reads them on each tick, and sets the gauges.

#pragma once

#include "space.hpp"

#include <snisnet/snisnet.hpp>

#include <array>
#include <cstdint>
#include <cstring>

// The ship's systems, in the order of their housings on the deck.
enum System { shields, impulse, warp, maneuvering, phasers, sensors, comms, tractor, life_support };
constexpr int system_count = 9;

template <class Body> auto systems_of(Body &b)
{
    return std::array{ &b.shields, &b.impulse, &b.warp,    &b.maneuvering, &b.phasers,
                       &b.sensors, &b.comms,   &b.tractor, &b.life_support };
}

class Crew {
public:
    snisnet_068_ship ship;
    Vector velocity;
    bool may_dock = false, is_docked = false;
    int ticks_to_jump = 0;

    Crew(snisnet::Server &server, std::uint32_t id, std::uint32_t robot_id, Vector from)
        : ship(*server.latest<SNISNET_068_UPDATE_SHIP>(id)), server_(server),
          robot_(*server.latest<SNISNET_068_DAMCON_OBJ_UPDATE>(robot_id))
    {
        for (int system = 0; system < system_count; system++) {
            snisnet_068_deck_object housing{};
            housing.deck_type = system;
            // A housing is placed by the middle of its left side.
            housing.x = housing_at(system).x - 133, housing.y = housing_at(system).y;
            server.add_object<SNISNET_068_DAMCON_OBJ_UPDATE>(housing, id);
        }
        // Place the ship now. It is sent to the crew before the next tick, and would otherwise
        // appear at the origin first.
        launch(from);
        server.set_object<SNISNET_068_UPDATE_SHIP>(ship);
        // Navigation's radar starts at a zoom that suits this small world.
        server.overrule<SNISNET_068_SET_NAVZOOM>(id, { id, 100 });
    }

    Vector position() const { return Vector::of(ship); }
    Rotation turret() const
    {
        return Rotation::of(ship.orientation) * Rotation::of(ship.weap_orientation);
    }
    // How well a system works, from 0 to 1.
    double output(System system) const { return output_[system]; }

    void launch(Vector from)
    {
        from.put(ship);
        ship.alive = 1, ticks_to_jump = 0, velocity = {}, damage_ = heat_ = {};
        rearm();
    }

    void steer(double &rate, unsigned code)
    {
        double max_rate = 5 * degree * output(maneuvering);
        rate = std::clamp(rate + nudge(code), -max_rate, max_rate);
    }

    void swing_turret(double left, double up)
    {
        Vector aim = Rotation::of(ship.weap_orientation).nose();
        double pitch = std::clamp(Rotation::pitch_of(aim) + 2 * up, -80 * degree, 80 * degree);
        server_.overrule<SNISNET_068_REQUEST_WEAPONS_YAW_PITCH>(
            ship.id, { Rotation::yaw_of(aim) + 2 * left, pitch });
    }

    void load_torpedo()
    {
        if (ship.torpedoes > 0 && !loading_ticks_ && ship.tubes < 2 * one_loaded)
            ship.torpedoes--, ship.tubes++, loading_ticks_ = 30;
    }

    bool take_torpedo() { return ship.tubes >= one_loaded && (ship.tubes -= one_loaded, true); }

    void drive_robot(double turn, double thrust)
    {
        robot_.heading += 15 * turn;
        robot_.velocity = std::clamp(robot_.velocity + thrust, -15.0, 15.0);
    }

    // The gripper repairs the system that the robot is next to.
    void use_gripper()
    {
        for (int system = 0; system < system_count; system++)
            if ((housing_at(system) - Vector{ robot_.x, robot_.y }).length() < 240)
                damage_[system] = std::max(damage_[system] - 40, 0.0);
    }

    // Applies a hit, and returns whether the ship is destroyed. It is once its shields are fully
    // damaged.
    bool take_hit(double force, int where)
    {
        force *= 1 - 0.7 * output(shields);
        for (int system : { int(shields), where })
            damage_[system] = std::min(damage_[system] + force, 255.0);
        report_damage<SNISNET_068_UPDATE_DAMAGE>();
        ship.alive = damage_[shields] < 255;
        return !ship.alive;
    }

    void advance()
    {
        const auto controls = *server_.latest<SNISNET_068_UPDATE_SHIP>(ship.id);
        Rotation::of(controls.weap_orientation).put(ship.weap_orientation);
        ship.flags = controls.flags, ship.scizoom = controls.scizoom;
        ship.phaser_wavelength = controls.phaser_wavelength;
        if (controls.sci_auto_sweep)
            ship.sci_heading = std::fmod(ship.sci_heading + 5 * degree, 2 * pi);
        run_systems();
        if (ship.alive)
            fly(controls.reverse ? -1 : 1);
        run_robot();
        if (is_docked)
            refit();
        if (loading_ticks_ && --loading_ticks_ == 0)
            ship.tubes += one_loaded - 1;
        ship.phaser_charge = level(std::min(ship.phaser_charge + 12.0, 255 * output(phasers)));
        ship.warpdrive = level(std::min(ship.warpdrive + 2.0, 255 * output(warp)));
        server_.set_object<SNISNET_068_UPDATE_SHIP>(ship);

        auto scan = *server_.latest<SNISNET_068_SHIP_SDATA>(ship.id);
        scan.shield_strength = level(255 * output(shields));
        server_.set_object<SNISNET_068_SHIP_SDATA>(scan);
        report_damage<SNISNET_068_SILENT_UPDATE_DAMAGE>();
    }

private:
    static constexpr std::uint8_t one_loaded = 0x10;

    static std::uint8_t level(double value) { return std::uint8_t(std::clamp(value, 0.0, 255.0)); }
    static Vector housing_at(int system)
    {
        return { system % 2 ? 267.0 : -267.0, system * 250.0 - 1000 };
    }

    // A system's power depends on engineering's slider and on its station's control. It overheats
    // if it has too little coolant.
    void run_systems()
    {
        auto power = *server_.latest<SNISNET_068_UPDATE_POWER_DATA>(ship.id);
        auto coolant = *server_.latest<SNISNET_068_UPDATE_COOLANT_DATA>(ship.id);
        std::uint8_t *temperatures[] = {
            &coolant.shields_temperature,      &coolant.impulse_temperature,
            &coolant.warp_temperature,         &coolant.maneuvering_temperature,
            &coolant.phasers_temperature,      &coolant.sensors_temperature,
            &coolant.comms_temperature,        &coolant.tractor_temperature,
            &coolant.life_support_temperature,
        };
        for (int system = 0; system < system_count; system++) {
            auto &fed = *systems_of(power)[system], &cooled = *systems_of(coolant)[system];
            fed.flow = level(fed.allocation * fed.control / 255.0);
            cooled.flow = cooled.allocation;
            heat_[system] =
                std::clamp(heat_[system] + (fed.flow - cooled.flow - 10) / 100.0, 0.0, 255.0);
            damage_[system] = std::min(damage_[system] + (heat_[system] > 230 ? 0.2 : 0), 255.0);
            output_[system] = fed.flow / 255.0 * (1 - damage_[system] / 255);
            *temperatures[system] = level(heat_[system]);
        }
        server_.set_object<SNISNET_068_UPDATE_POWER_DATA>(power);
        server_.set_object<SNISNET_068_UPDATE_COOLANT_DATA>(coolant);
    }

    void fly(double direction)
    {
        Rotation turned = Rotation::of(ship.orientation) *
                          Rotation::by(ship.yaw_velocity, ship.pitch_velocity, ship.roll_velocity);
        turned.put(ship.orientation);
        for (double *rate : { &ship.yaw_velocity, &ship.pitch_velocity, &ship.roll_velocity })
            *rate *= 0.85;
        double thrust = ship.fuel > 0 && !is_docked ? output(impulse) : 0;
        velocity = velocity * 0.9 + turned.nose() * (3 * direction * thrust);
        (position() + velocity).put(ship);
        ship.fuel -= std::min(ship.fuel, std::uint32_t(thrust * 200000));
    }

    // Moves the robot. In autonomous mode it repairs every system, but slowly.
    void run_robot()
    {
        robot_.x = std::clamp(robot_.x - robot_.velocity * std::sin(robot_.heading), -380.0, 380.0);
        robot_.y =
            std::clamp(robot_.y + robot_.velocity * std::cos(robot_.heading), -1300.0, 1300.0);
        server_.set_object<SNISNET_068_DAMCON_OBJ_UPDATE>(robot_);
        if (server_.latest<SNISNET_068_DAMCON_OBJ_UPDATE>(robot_.id)->autonomous_mode)
            repair(0.05);
    }

    void repair(double amount)
    {
        for (double &damage : damage_)
            damage = std::max(damage - amount, 0.0);
    }

    void refit() { repair(2), rearm(); }
    void rearm() { ship.fuel = UINT32_MAX, ship.torpedoes = 10; }

    template <std::uint32_t Type> void report_damage()
    {
        snisnet_068_damage report{};
        report.id = ship.id;
        for (int system = 0; system < system_count; system++)
            *systems_of(report)[system] = level(damage_[system]);
        if (Type == SNISNET_068_UPDATE_DAMAGE ||
            std::memcmp(&report, &reported_, sizeof report) != 0)
            server_.set_object<Type>(reported_ = report);
    }

    snisnet::Server &server_;
    snisnet_068_deck_object robot_;
    snisnet_068_damage reported_{};
    std::array<double, system_count> output_{}, heat_{}, damage_{};
    int loading_ticks_ = 0;
};
