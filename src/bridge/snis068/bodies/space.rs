//! The other objects in space, and what is known and seen of them.

use super::*;

bodies! {
    /// An object of which only the position is sent.
    Place as place {
        /// The object's id.
        id: u32 = is(Subject),
        /// The tick on which it last changed.
        timestamp: u32 = is(Stamp),
        /// In world units.
        x: Coord = is(POSITION),
        /// Up, in world units.
        y: Coord,
        /// In world units.
        z: Coord,
    }

    /// An object of which the position and the orientation are sent.
    Pose as pose {
        /// The object's id.
        id: u32 = is(Subject),
        /// The tick on which it last changed.
        timestamp: u32 = is(Stamp),
        /// In world units.
        x: Coord = is(POSITION),
        /// Up, in world units.
        y: Coord,
        /// In world units.
        z: Coord,
        /// The turn from its own axes, whose +x is ahead, to the world's.
        orientation: Quaternion = is(ORIENTATION),
    }

    /// A ship that the server flies.
    ComputerShip as computer_ship {
        /// The object's id.
        id: u32 = is(Subject),
        /// The tick on which it last changed.
        timestamp: u32 = is(Stamp),
        /// In world units.
        x: Coord = is(POSITION),
        /// Up, in world units.
        y: Coord,
        /// In world units.
        z: Coord,
        /// The turn from its own axes, whose +x is ahead, to the world's.
        orientation: Quaternion = is(ORIENTATION),
        /// Its model.
        ship_class: u8 = of(ship_class::SET).within(0, LAST_CLASS),
        /// Its side.
        faction: u8 = of(faction::SET),
        /// In RTS mode, the order of a ship on the crew's side; otherwise NONE.
        rts_order: u8 = of(ai_mode::SET),
    }

    /// A point in space.
    Point as point {
        /// In world units.
        x: Coord,
        /// Up, in world units.
        y: Coord,
        /// In world units.
        z: Coord,
    }

    /// A ship that the server flies, and what it has in mind.
    DebugShip as debug_ship {
        /// The object's id.
        id: u32 = is(Subject),
        /// The tick on which it last changed.
        timestamp: u32 = is(Stamp),
        /// In world units.
        x: Coord = is(POSITION),
        /// Up, in world units.
        y: Coord,
        /// In world units.
        z: Coord,
        /// The turn from its own axes, whose +x is ahead, to the world's.
        orientation: Quaternion = is(ORIENTATION),
        /// Its model.
        ship_class: u8 = of(ship_class::SET).within(0, LAST_CLASS),
        /// Its side.
        faction: u8 = of(faction::SET),
        /// In RTS mode, the order of a ship on the crew's side; otherwise NONE.
        rts_order: u8 = of(ai_mode::SET),
        /// What it is after, or NO_ID.
        victim_id: u32 = is(REFERENCE),
        /// Its plans, the oldest first.
        ai_stack: [u8; 5] = of(ai_letter::SET),
        /// How much danger it feels.
        threat_level: Coord,
        /// The points in patrol.
        point_count: Count<u8> = within(0, 5),
        /// Its route.
        patrol: List<Point, 5>,
    }

    /// A starbase. Its id chooses its model, and so its docking ports.
    Starbase as starbase {
        /// The object's id.
        id: u32 = is(Subject),
        /// The tick on which it last changed.
        timestamp: u32 = is(Stamp),
        /// In world units.
        x: Coord = is(POSITION),
        /// Up, in world units.
        y: Coord,
        /// In world units.
        z: Coord,
        /// The turn from its own axes, whose +x is ahead, to the world's.
        orientation: Quaternion = is(ORIENTATION),
        /// In RTS mode, the sides that are in it, or NONE. The last owns it.
        occupants: [u8; 4] = of(faction::SET),
        /// In RTS mode, ticks until its next unit is ready; 0 if it is idle.
        time_left_to_build: u32,
        /// That unit, or NONE.
        build_unit_type: u8 = of(rts_unit::SET),
        /// Its number among the starbases.
        starbase_number: u8,
    }

    /// A planet.
    Planet as planet {
        /// The object's id.
        id: u32 = is(Subject),
        /// The tick on which it last changed.
        timestamp: u32 = is(Stamp),
        /// In world units.
        x: Coord = is(POSITION),
        /// Up, in world units.
        y: Coord,
        /// In world units.
        z: Coord,
        /// The turn from its own axes, whose +x is ahead, to the world's.
        orientation: Quaternion = is(ORIENTATION),
        /// In world units, negated if it has a ring.
        radius: Coord,
        /// What a client makes up its description from.
        description_seed: u32,
        /// How it is ruled.
        government: u8 = of(government::SET).within(0, 7),
        /// How advanced it is.
        tech_level: u8 = of(tech_level::SET).within(0, 6),
        /// What it lives on.
        economy: u8 = of(economy::SET).within(0, 7),
        /// How well it is policed.
        security: u8 = of(security::SET),
        /// The commodity that it bans, or 65535.
        contraband: u16,
        /// The colour of its air.
        atmosphere_red: u8,
        /// The colour of its air.
        atmosphere_green: u8,
        /// The colour of its air.
        atmosphere_blue: u8,
        /// The radius of its air, in planet radii.
        atmosphere_scale: Coord,
        /// How much its air shines.
        atmosphere_brightness: Coord,
        /// Not 0 if it has air.
        has_atmosphere: u8,
        /// Which mixture of gases that is.
        atmosphere_type: u16 = within(0, 607),
        /// Its texture, among those of the solar system.
        planet_type: u8,
        /// Its ring's texture.
        ring_selector: u8,
        /// In RTS mode, ticks until its next unit is ready; 0 if it is idle.
        time_left_to_build: u32,
        /// That unit, or NONE.
        build_unit_type: u8 = of(rts_unit::SET),
    }

    /// A black hole.
    BlackHole as black_hole {
        /// The object's id.
        id: u32 = is(Subject),
        /// The tick on which it last changed.
        timestamp: u32 = is(Stamp),
        /// In world units.
        x: Coord = is(POSITION),
        /// Up, in world units.
        y: Coord,
        /// In world units.
        z: Coord,
        /// In world units.
        radius: Coord,
    }

    /// A cloud.
    Nebula as nebula {
        /// The object's id.
        id: u32 = is(Subject),
        /// The tick on which it last changed.
        timestamp: u32 = is(Stamp),
        /// In world units.
        x: Coord = is(POSITION),
        /// Up, in world units.
        y: Coord,
        /// In world units.
        z: Coord,
        /// In world units.
        radius: Coord,
        /// How it keeps turning.
        spin: Quaternion,
        /// The orientation that it turns from.
        base_orientation: Quaternion = is(ORIENTATION),
        /// Times phase_speed, the degrees a tick by which it pulses.
        phase_angle: Signed<360>,
        /// See phase_angle.
        phase_speed: Signed<100>,
    }

    /// A space monster.
    Spacemonster as spacemonster {
        /// The object's id.
        id: u32 = is(Subject),
        /// The tick on which it last changed.
        timestamp: u32 = is(Stamp),
        /// In world units.
        x: Coord = is(POSITION),
        /// Up, in world units.
        y: Coord,
        /// In world units.
        z: Coord,
        /// What a client makes up the waving of its tentacles from.
        seed: u32,
        /// The turn from its own axes, whose +x is ahead, to the world's.
        orientation: Quaternion = is(ORIENTATION),
        /// 255 is 100%.
        glow: u8,
        /// 255 is 100%.
        head_size: u8,
        /// 255 is 100%.
        tentacle_size: u8,
    }

    /// A wreck.
    Derelict as derelict {
        /// The object's id.
        id: u32 = is(Subject),
        /// The tick on which it last changed.
        timestamp: u32 = is(Stamp),
        /// In world units.
        x: Coord = is(POSITION),
        /// Up, in world units.
        y: Coord,
        /// In world units.
        z: Coord,
        /// Its model.
        ship_class: u8 = of(ship_class::SET).within(0, LAST_CLASS),
        /// What is left in it; 255 is 100%.
        fuel: u8,
        /// What is left in it; 255 is 100%.
        oxygen: u8,
        /// The id that it had while it flew, or NO_ID.
        original_ship_id: u32 = is(REFERENCE),
    }

    /// A container of cargo, and what is in it.
    Container as container {
        /// The object's id.
        id: u32 = is(Subject),
        /// The tick on which it last changed.
        timestamp: u32 = is(Stamp),
        /// In world units.
        x: Coord = is(POSITION),
        /// Up, in world units.
        y: Coord,
        /// In world units.
        z: Coord,
        /// The server's number for the commodity, or NO_ID.
        item: u32,
        /// How much of it.
        quantity: Fine,
    }

    /// A piece of a structure that a script has built.
    Block as block {
        /// The object's id.
        id: u32 = is(Subject),
        /// The tick on which it last changed.
        timestamp: u32 = is(Stamp),
        /// In world units.
        x: Coord = is(POSITION),
        /// Up, in world units.
        y: Coord,
        /// In world units.
        z: Coord,
        /// In world units: a cuboid's edge, a sphere's radius or a capsule's length.
        size_x: Coord,
        /// In world units: a cuboid's edge, or the radius of the others.
        size_y: Coord,
        /// Like size_y.
        size_z: Coord,
        /// The turn from its own axes, whose +x is ahead, to the world's.
        orientation: Quaternion = is(ORIENTATION),
        /// 0 suits a large block, and 1 a small one.
        material: u8,
        /// 255 is 100%.
        health: u8,
        /// Its form.
        shape: u8 = of(block_shape::SET),
    }

    /// A gun on such a structure.
    Turret as turret {
        /// The object's id.
        id: u32 = is(Subject),
        /// The tick on which it last changed.
        timestamp: u32 = is(Stamp),
        /// In world units.
        x: Coord = is(POSITION),
        /// Up, in world units.
        y: Coord,
        /// In world units.
        z: Coord,
        /// The turn from its own axes, whose +x is ahead, to the world's.
        orientation: Quaternion = is(ORIENTATION),
        /// That of its mount, which can be all 0 at first.
        base_orientation: Quaternion,
        /// 255 is 100%.
        health: u8,
    }

    /// A phaser bolt.
    Laser as laser {
        /// The object's id.
        id: u32 = is(Subject),
        /// The tick on which it last changed.
        timestamp: u32 = is(Stamp),
        /// Who fired it.
        ship_id: u32 = is(REFERENCE),
        /// 255 is 100%.
        power: u8,
        /// In world units.
        x: Coord = is(POSITION),
        /// Up, in world units.
        y: Coord,
        /// In world units.
        z: Coord,
        /// The turn from its own axes, whose +x is ahead, to the world's.
        orientation: Quaternion = is(ORIENTATION),
    }

    /// A torpedo.
    Torpedo as torpedo {
        /// The object's id.
        id: u32 = is(Subject),
        /// The tick on which it last changed.
        timestamp: u32 = is(Stamp),
        /// Who fired it.
        ship_id: u32 = is(REFERENCE),
        /// In world units.
        x: Coord = is(POSITION),
        /// Up, in world units.
        y: Coord,
        /// In world units.
        z: Coord,
    }

    /// A beam between two objects, which the client may not know.
    Beam as beam {
        /// The object's id.
        id: u32 = is(Subject),
        /// The tick on which it last changed.
        timestamp: u32 = is(Stamp),
        /// Where it starts.
        origin_id: u32 = is(REFERENCE),
        /// Where it ends.
        target_id: u32 = is(REFERENCE),
    }

    /// Sparks.
    Explosion as explosion {
        /// The object's id.
        id: u32 = is(Subject),
        /// The tick on which it last changed.
        timestamp: u32 = is(Stamp),
        /// The black hole behind it, or NO_ID.
        related_id: u32 = is(REFERENCE),
        /// In world units.
        x: Coord = is(POSITION),
        /// Up, in world units.
        y: Coord,
        /// In world units.
        z: Coord,
        /// How many.
        spark_count: u16,
        /// How fast they fly.
        spark_speed: u16,
        /// How long they last, in frames of 1/30 s.
        spark_time: u16,
        /// What was struck.
        victim_type: u8 = of(object_type::SET),
        /// How it is drawn.
        explosion_type: u8 = of(explosion_type::SET),
    }

    /// An object that is referred to.
    Target as target {
        /// The object's id.
        id: u32 = is(Subject),
    }

    /// What the sensors tell of an object.
    Scan as scan {
        /// The object's id.
        id: u32 = is(Subject),
        /// Its model, or 0 if it is no ship.
        ship_class: u8 = of(ship_class::SET).within(0, LAST_CLASS),
        /// 255 is 100%.
        shield_strength: u8,
        /// Where the shield is weakest.
        shield_wavelength: u8,
        /// How wide that dip is.
        shield_width: u8,
        /// How deep that dip is.
        shield_depth: u8,
        /// Its side.
        faction: u8 = of(faction::SET),
        /// Those aboard a ship or a starbase.
        lifeform_count: u8,
        /// What else is known.
        flags: u8 = of(sdata_flags::SET),
        /// Its name, if it has one. "-" keeps the last.
        name: Padded<20> = ends_in_nul(),
    }

    /// The same, less the name.
    NamelessScan as nameless_scan {
        /// The object's id.
        id: u32 = is(Subject),
        /// Its model, or 0 if it is no ship.
        ship_class: u8 = of(ship_class::SET).within(0, LAST_CLASS),
        /// 255 is 100%.
        shield_strength: u8,
        /// Where the shield is weakest.
        shield_wavelength: u8,
        /// How wide that dip is.
        shield_width: u8,
        /// How deep that dip is.
        shield_depth: u8,
        /// Its side.
        faction: u8 = of(faction::SET),
        /// Those aboard a ship or a starbase.
        lifeform_count: u8,
        /// What else is known.
        flags: u8 = of(sdata_flags::SET),
    }

    /// One bay of a hold.
    CargoBay as cargo_bay {
        /// Its number.
        bay: u8 = within(0, 7),
        /// The server's number for the commodity.
        item: u32,
        /// How much of it.
        quantity: Fine,
    }

    /// A ship's hold.
    Cargo as cargo {
        /// The object's id.
        id: u32 = is(Subject),
        /// The entries in bays.
        bay_count: Count<u8> = within(1, 8),
        /// The bays that are not empty.
        bays: List<CargoBay, 8>,
    }

    /// What an asteroid is made of, in parts of about 255.
    Minerals as minerals {
        /// The object's id.
        id: u32 = is(Subject),
        /// Carbon.
        carbon: u8,
        /// Nickel and iron.
        nickel_iron: u8,
        /// Silicates.
        silicates: u8,
        /// Precious metals.
        precious_metals: u8,
    }

    /// What a script says of an object.
    Description as description {
        /// The object's id.
        id: u32 = is(Subject),
        /// The bytes in text.
        length: Count<u16> = within(1, 256),
        /// With no NUL.
        text: Text<256>,
    }

    /// The two ends of a jump.
    WarpEffect as warp_effect {
        /// The ship, which the client may not know.
        id: u32 = is(Subject),
        /// Where it leaves, in world units.
        from_x: Coord,
        /// Where it leaves.
        from_y: Coord,
        /// Where it leaves.
        from_z: Coord,
        /// Where it arrives, in world units.
        to_x: Coord,
        /// Where it arrives.
        to_y: Coord,
        /// Where it arrives.
        to_z: Coord,
    }

    /// A hit on a shield.
    Impact as impact {
        /// Whose shield, which the client may not know.
        id: u32 = is(Subject),
        /// In world units.
        x: Coord,
        /// Up, in world units.
        y: Coord,
        /// In world units.
        z: Coord,
        /// The tick of the hit, or 0 if a beam made it.
        timestamp: u32,
        /// The ticks to add to that.
        fraction: Unsigned<5>,
    }
}
