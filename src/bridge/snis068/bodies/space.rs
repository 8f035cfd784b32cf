//! The bodies that describe objects in space other than a crew's ship, and their scans and effects.

use super::*;

bodies! {
    /// An object of which only the position is sent.
    Place as place {
        /// The object's id.
        id: u32 = is(Subject),
        /// The tick on which the object last changed.
        timestamp: u32 = is(Stamp),
        /// The x coordinate in world units.
        x: Coord = is(POSITION),
        /// The y coordinate, which points up, in world units.
        y: Coord,
        /// The z coordinate in world units.
        z: Coord,
    }

    /// An object of which the position and the orientation are sent.
    Pose as pose {
        /// The object's id.
        id: u32 = is(Subject),
        /// The tick on which the object last changed.
        timestamp: u32 = is(Stamp),
        /// The x coordinate in world units.
        x: Coord = is(POSITION),
        /// The y coordinate, which points up, in world units.
        y: Coord,
        /// The z coordinate in world units.
        z: Coord,
        /// The rotation from the object's axes, in which +x is ahead, to the world's.
        orientation: Quaternion = is(ORIENTATION),
    }

    /// A ship that the server flies.
    ComputerShip as computer_ship {
        /// The object's id.
        id: u32 = is(Subject),
        /// The tick on which the object last changed.
        timestamp: u32 = is(Stamp),
        /// The x coordinate in world units.
        x: Coord = is(POSITION),
        /// The y coordinate, which points up, in world units.
        y: Coord,
        /// The z coordinate in world units.
        z: Coord,
        /// The rotation from the object's axes, in which +x is ahead, to the world's.
        orientation: Quaternion = is(ORIENTATION),
        /// The ship's model.
        ship_class: u8 = of(ship_class::SET).within(0, LAST_CLASS),
        /// The faction that the object belongs to.
        faction: u8 = of(faction::SET),
        /// In RTS mode, the ship's current order if it is on the crew's side. Otherwise NONE.
        rts_order: u8 = of(ai_mode::SET),
    }

    /// A point in space.
    Point as point {
        /// The x coordinate in world units.
        x: Coord,
        /// The y coordinate, which points up, in world units.
        y: Coord,
        /// The z coordinate in world units.
        z: Coord,
    }

    /// A ship that the server flies, with the state of its AI.
    DebugShip as debug_ship {
        /// The object's id.
        id: u32 = is(Subject),
        /// The tick on which the object last changed.
        timestamp: u32 = is(Stamp),
        /// The x coordinate in world units.
        x: Coord = is(POSITION),
        /// The y coordinate, which points up, in world units.
        y: Coord,
        /// The z coordinate in world units.
        z: Coord,
        /// The rotation from the object's axes, in which +x is ahead, to the world's.
        orientation: Quaternion = is(ORIENTATION),
        /// The ship's model.
        ship_class: u8 = of(ship_class::SET).within(0, LAST_CLASS),
        /// The faction that the object belongs to.
        faction: u8 = of(faction::SET),
        /// In RTS mode, the ship's current order if it is on the crew's side. Otherwise NONE.
        rts_order: u8 = of(ai_mode::SET),
        /// The id of the object that the ship pursues, or NO_ID.
        victim_id: u32 = is(REFERENCE),
        /// The stack of the AI's modes, the oldest first.
        ai_stack: [u8; 5] = of(ai_letter::SET),
        /// The AI's estimate of the danger that the ship is in.
        threat_level: Coord,
        /// The number of points in patrol.
        point_count: Count<u8> = within(0, 5),
        /// The ship's patrol route.
        patrol: List<Point, 5>,
    }

    /// A starbase. Its id chooses its model, and so its docking ports.
    Starbase as starbase {
        /// The object's id.
        id: u32 = is(Subject),
        /// The tick on which the object last changed.
        timestamp: u32 = is(Stamp),
        /// The x coordinate in world units.
        x: Coord = is(POSITION),
        /// The y coordinate, which points up, in world units.
        y: Coord,
        /// The z coordinate in world units.
        z: Coord,
        /// The rotation from the object's axes, in which +x is ahead, to the world's.
        orientation: Quaternion = is(ORIENTATION),
        /// In RTS mode, the factions that occupy the starbase, or NONE. The last one owns it.
        occupants: [u8; 4] = of(faction::SET),
        /// In RTS mode, the ticks until the unit that is being built here is ready, or 0 if there
        /// is none.
        time_left_to_build: u32,
        /// In RTS mode, the type of the unit that is being built here, or NONE.
        build_unit_type: u8 = of(rts_unit::SET),
        /// The starbase's number among the starbases.
        starbase_number: u8,
    }

    /// A planet.
    Planet as planet {
        /// The object's id.
        id: u32 = is(Subject),
        /// The tick on which the object last changed.
        timestamp: u32 = is(Stamp),
        /// The x coordinate in world units.
        x: Coord = is(POSITION),
        /// The y coordinate, which points up, in world units.
        y: Coord,
        /// The z coordinate in world units.
        z: Coord,
        /// The rotation from the object's axes, in which +x is ahead, to the world's.
        orientation: Quaternion = is(ORIENTATION),
        /// The radius in world units. It is negated if the planet has a ring.
        radius: Coord,
        /// The random seed from which a client generates the planet's description.
        description_seed: u32,
        /// The planet's form of government.
        government: u8 = of(government::SET).within(0, 7),
        /// The planet's level of technology.
        tech_level: u8 = of(tech_level::SET).within(0, 6),
        /// The planet's type of economy.
        economy: u8 = of(economy::SET).within(0, 7),
        /// How well the planet is policed.
        security: u8 = of(security::SET),
        /// The commodity that the planet bans, or 65535 for none.
        contraband: u16,
        /// The red part of the atmosphere's colour, from 0 to 255.
        atmosphere_red: u8,
        /// The green part of the atmosphere's colour, from 0 to 255.
        atmosphere_green: u8,
        /// The blue part of the atmosphere's colour, from 0 to 255.
        atmosphere_blue: u8,
        /// The atmosphere's radius, as a multiple of the planet's.
        atmosphere_scale: Coord,
        /// The atmosphere's brightness.
        atmosphere_brightness: Coord,
        /// Not 0 if the planet has an atmosphere.
        has_atmosphere: u8,
        /// The number of the atmosphere's mixture of gases.
        atmosphere_type: u16 = within(0, 607),
        /// The index of the planet's texture among those of the solar system.
        planet_type: u8,
        /// The index of the ring's texture.
        ring_selector: u8,
        /// In RTS mode, the ticks until the unit that is being built here is ready, or 0 if there
        /// is none.
        time_left_to_build: u32,
        /// In RTS mode, the type of the unit that is being built here, or NONE.
        build_unit_type: u8 = of(rts_unit::SET),
    }

    /// A black hole.
    BlackHole as black_hole {
        /// The object's id.
        id: u32 = is(Subject),
        /// The tick on which the object last changed.
        timestamp: u32 = is(Stamp),
        /// The x coordinate in world units.
        x: Coord = is(POSITION),
        /// The y coordinate, which points up, in world units.
        y: Coord,
        /// The z coordinate in world units.
        z: Coord,
        /// The radius in world units.
        radius: Coord,
    }

    /// A nebula.
    Nebula as nebula {
        /// The object's id.
        id: u32 = is(Subject),
        /// The tick on which the object last changed.
        timestamp: u32 = is(Stamp),
        /// The x coordinate in world units.
        x: Coord = is(POSITION),
        /// The y coordinate, which points up, in world units.
        y: Coord,
        /// The z coordinate in world units.
        z: Coord,
        /// The radius in world units.
        radius: Coord,
        /// The nebula's angular velocity, as a rotation.
        spin: Quaternion,
        /// The orientation from which the nebula's spin starts.
        base_orientation: Quaternion = is(ORIENTATION),
        /// Multiplied by phase_speed, this gives the rate at which the nebula pulses, in degrees
        /// per tick.
        phase_angle: Signed<360>,
        /// The other factor of the rate at which the nebula pulses. See phase_angle.
        phase_speed: Signed<100>,
    }

    /// A space monster.
    Spacemonster as spacemonster {
        /// The object's id.
        id: u32 = is(Subject),
        /// The tick on which the object last changed.
        timestamp: u32 = is(Stamp),
        /// The x coordinate in world units.
        x: Coord = is(POSITION),
        /// The y coordinate, which points up, in world units.
        y: Coord,
        /// The z coordinate in world units.
        z: Coord,
        /// The random seed from which a client animates the tentacles.
        seed: u32,
        /// The rotation from the object's axes, in which +x is ahead, to the world's.
        orientation: Quaternion = is(ORIENTATION),
        /// How brightly the monster glows, from 0 to 255.
        glow: u8,
        /// The size of the head, from 0 to 255.
        head_size: u8,
        /// The size of the tentacles, from 0 to 255.
        tentacle_size: u8,
    }

    /// A wreck.
    Derelict as derelict {
        /// The object's id.
        id: u32 = is(Subject),
        /// The tick on which the object last changed.
        timestamp: u32 = is(Stamp),
        /// The x coordinate in world units.
        x: Coord = is(POSITION),
        /// The y coordinate, which points up, in world units.
        y: Coord,
        /// The z coordinate in world units.
        z: Coord,
        /// The ship's model.
        ship_class: u8 = of(ship_class::SET).within(0, LAST_CLASS),
        /// The fuel that is left in the wreck, from 0 to 255.
        fuel: u8,
        /// The oxygen that is left in the wreck, from 0 to 255.
        oxygen: u8,
        /// The id of the ship that became this wreck, or NO_ID.
        original_ship_id: u32 = is(REFERENCE),
    }

    /// A container of cargo, and what is in it.
    Container as container {
        /// The object's id.
        id: u32 = is(Subject),
        /// The tick on which the object last changed.
        timestamp: u32 = is(Stamp),
        /// The x coordinate in world units.
        x: Coord = is(POSITION),
        /// The y coordinate, which points up, in world units.
        y: Coord,
        /// The z coordinate in world units.
        z: Coord,
        /// The server's number for the commodity, or NO_ID.
        item: u32,
        /// The quantity of the commodity.
        quantity: Fine,
    }

    /// A piece of a structure that a script has built.
    Block as block {
        /// The object's id.
        id: u32 = is(Subject),
        /// The tick on which the object last changed.
        timestamp: u32 = is(Stamp),
        /// The x coordinate in world units.
        x: Coord = is(POSITION),
        /// The y coordinate, which points up, in world units.
        y: Coord,
        /// The z coordinate in world units.
        z: Coord,
        /// A cuboid's edge along x, a sphere's radius or a capsule's length, in world units.
        size_x: Coord,
        /// A cuboid's edge along y, or the radius of another shape, in world units.
        size_y: Coord,
        /// A cuboid's edge along z, or the radius of another shape, in world units.
        size_z: Coord,
        /// The rotation from the object's axes, in which +x is ahead, to the world's.
        orientation: Quaternion = is(ORIENTATION),
        /// The block's material: 0 suits a large block, and 1 a small one.
        material: u8,
        /// The block's health, from 0 to 255.
        health: u8,
        /// The block's shape.
        shape: u8 = of(block_shape::SET),
    }

    /// A gun on a structure that a script has built.
    Turret as turret {
        /// The object's id.
        id: u32 = is(Subject),
        /// The tick on which the object last changed.
        timestamp: u32 = is(Stamp),
        /// The x coordinate in world units.
        x: Coord = is(POSITION),
        /// The y coordinate, which points up, in world units.
        y: Coord,
        /// The z coordinate in world units.
        z: Coord,
        /// The rotation from the object's axes, in which +x is ahead, to the world's.
        orientation: Quaternion = is(ORIENTATION),
        /// The orientation of the turret's mount. It can be all 0 at first.
        base_orientation: Quaternion,
        /// The turret's health, from 0 to 255.
        health: u8,
    }

    /// A phaser bolt.
    Laser as laser {
        /// The object's id.
        id: u32 = is(Subject),
        /// The tick on which the object last changed.
        timestamp: u32 = is(Stamp),
        /// The id of the ship that fired it.
        ship_id: u32 = is(REFERENCE),
        /// The bolt's power, from 0 to 255.
        power: u8,
        /// The x coordinate in world units.
        x: Coord = is(POSITION),
        /// The y coordinate, which points up, in world units.
        y: Coord,
        /// The z coordinate in world units.
        z: Coord,
        /// The rotation from the object's axes, in which +x is ahead, to the world's.
        orientation: Quaternion = is(ORIENTATION),
    }

    /// A torpedo.
    Torpedo as torpedo {
        /// The object's id.
        id: u32 = is(Subject),
        /// The tick on which the object last changed.
        timestamp: u32 = is(Stamp),
        /// The id of the ship that fired it.
        ship_id: u32 = is(REFERENCE),
        /// The x coordinate in world units.
        x: Coord = is(POSITION),
        /// The y coordinate, which points up, in world units.
        y: Coord,
        /// The z coordinate in world units.
        z: Coord,
    }

    /// A beam between two objects. The client may not have been told of either.
    Beam as beam {
        /// The object's id.
        id: u32 = is(Subject),
        /// The tick on which the object last changed.
        timestamp: u32 = is(Stamp),
        /// The id of the object at which the beam starts.
        origin_id: u32 = is(REFERENCE),
        /// The id of the object at which the beam ends.
        target_id: u32 = is(REFERENCE),
    }

    /// An explosion, which the client draws as sparks.
    Explosion as explosion {
        /// The object's id.
        id: u32 = is(Subject),
        /// The tick on which the object last changed.
        timestamp: u32 = is(Stamp),
        /// The id of the black hole that caused the explosion, or NO_ID.
        related_id: u32 = is(REFERENCE),
        /// The x coordinate in world units.
        x: Coord = is(POSITION),
        /// The y coordinate, which points up, in world units.
        y: Coord,
        /// The z coordinate in world units.
        z: Coord,
        /// The number of sparks.
        spark_count: u16,
        /// The sparks' speed.
        spark_speed: u16,
        /// How long the sparks last, in frames of 1/30 s.
        spark_time: u16,
        /// The type of the object that was hit.
        victim_type: u8 = of(object_type::SET),
        /// How the explosion is drawn.
        explosion_type: u8 = of(explosion_type::SET),
    }

    /// The object that a message refers to.
    Target as target {
        /// The object's id.
        id: u32 = is(Subject),
    }

    /// What a science scan reveals about an object.
    Scan as scan {
        /// The object's id.
        id: u32 = is(Subject),
        /// The ship's model, or 0 if the object is not a ship.
        ship_class: u8 = of(ship_class::SET).within(0, LAST_CLASS),
        /// The shield's strength, from 0 to 255.
        shield_strength: u8,
        /// The middle of the shield's weak band: the wavelengths against which it protects least.
        shield_wavelength: u8,
        /// The width of the shield's weak band.
        shield_width: u8,
        /// How much weaker the shield is in its weak band.
        shield_depth: u8,
        /// The faction that the object belongs to.
        faction: u8 = of(faction::SET),
        /// The number of life forms aboard a ship or a starbase.
        lifeform_count: u8,
        /// Further facts from the scan, as bits.
        flags: u8 = of(sdata_flags::SET),
        /// The object's name, if it has one. "-" means that the name has not changed.
        name: Padded<20> = ends_in_nul(),
    }

    /// What a science scan reveals about an object, without its name.
    NamelessScan as nameless_scan {
        /// The object's id.
        id: u32 = is(Subject),
        /// The ship's model, or 0 if the object is not a ship.
        ship_class: u8 = of(ship_class::SET).within(0, LAST_CLASS),
        /// The shield's strength, from 0 to 255.
        shield_strength: u8,
        /// The middle of the shield's weak band: the wavelengths against which it protects least.
        shield_wavelength: u8,
        /// The width of the shield's weak band.
        shield_width: u8,
        /// How much weaker the shield is in its weak band.
        shield_depth: u8,
        /// The faction that the object belongs to.
        faction: u8 = of(faction::SET),
        /// The number of life forms aboard a ship or a starbase.
        lifeform_count: u8,
        /// Further facts from the scan, as bits.
        flags: u8 = of(sdata_flags::SET),
    }

    /// One bay of a hold.
    CargoBay as cargo_bay {
        /// The bay's number.
        bay: u8 = within(0, 7),
        /// The server's number for the commodity.
        item: u32,
        /// The quantity of the commodity.
        quantity: Fine,
    }

    /// A ship's hold.
    Cargo as cargo {
        /// The object's id.
        id: u32 = is(Subject),
        /// The number of entries in bays.
        bay_count: Count<u8> = within(1, 8),
        /// The bays that are not empty.
        bays: List<CargoBay, 8>,
    }

    /// What an asteroid is made of, in parts of about 255.
    Minerals as minerals {
        /// The object's id.
        id: u32 = is(Subject),
        /// The share of carbon.
        carbon: u8,
        /// The share of nickel and iron.
        nickel_iron: u8,
        /// The share of silicates.
        silicates: u8,
        /// The share of precious metals.
        precious_metals: u8,
    }

    /// What a script says of an object.
    Description as description {
        /// The object's id.
        id: u32 = is(Subject),
        /// The length of text in bytes.
        length: Count<u16> = within(1, 256),
        /// The text, which is sent without a NUL.
        text: Text<256>,
    }

    /// The two ends of a jump.
    WarpEffect as warp_effect {
        /// The id of the ship that jumped. The client may not have been told of it.
        id: u32 = is(Subject),
        /// The x coordinate of the point that the ship left, in world units.
        from_x: Coord,
        /// The y coordinate of the point that the ship left, in world units.
        from_y: Coord,
        /// The z coordinate of the point that the ship left, in world units.
        from_z: Coord,
        /// The x coordinate of the point where the ship arrived, in world units.
        to_x: Coord,
        /// The y coordinate of the point where the ship arrived, in world units.
        to_y: Coord,
        /// The z coordinate of the point where the ship arrived, in world units.
        to_z: Coord,
    }

    /// A hit on a shield.
    Impact as impact {
        /// The id of the object whose shield was hit. The client may not have been told of it.
        id: u32 = is(Subject),
        /// The x coordinate in world units.
        x: Coord,
        /// The y coordinate, which points up, in world units.
        y: Coord,
        /// The z coordinate in world units.
        z: Coord,
        /// The tick of the hit, or 0 if a beam made it.
        timestamp: u32,
        /// The time of the hit after timestamp, in ticks.
        fraction: Unsigned<5>,
    }
}
