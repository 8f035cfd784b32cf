//! Where a ship can wait for a starbase's docking port.
//!
//! A ship docks when it is within 50 units of a port, faces as the port does and has its magnets on.
//! No message places the ports, and the game shows them only in its 3D view. But a starbase spins
//! about its z axis, which carries all of its ports along one circle. So a ship that stops anywhere
//! on that circle, facing the right way, is docked by the next port to come round. A port throws
//! off a ship that is not ready, so the ship must turn before it enters the circle.

use super::summary::summarise;
use crate::bridge::kind;
use crate::bridge::station::geometry::*;
use crate::bridge::station::ship::ShipState;
use crate::client::Mirror;

/// A berth is shown for a starbase that is nearer than this.
const SHOWN_WITHIN: f64 = 1500.0;

/// For each of the game's six models of starbase, the position of one port in the starbase's axes,
/// and the way that a ship faces in it. A starbase's id, modulo six, gives its model.
const PORTS: [(Vector, Vector); 6] = [
    ([64.0, 0.0, -10.0], [0.0, 0.0, 1.0]),
    ([180.0, -74.0, 0.0], [0.0, 1.0, 0.0]),
    ([100.0, 180.0, 0.0], [-1.0, 0.0, 0.0]),
    ([170.0, 0.0, 0.0], [0.0, 1.0, 0.0]),
    ([180.0, -74.0, 0.0], [0.0, 1.0, 0.0]),
    ([144.0, 0.0, -62.0], [0.0, 1.0, 0.0]),
];

pub(super) fn add(state: &mut ShipState, mirror: &Mirror) {
    let starbases = mirror.starting_at(0).filter(|(_, object)| *object.kind == kind::STARBASE);
    let berths = starbases.filter_map(|(id, object)| {
        let starbase = summarise(object);
        let ship = minus([state.x, state.y, state.z], starbase.position);
        (length(ship) < SHOWN_WITHIN).then(|| nearest_berth(id, starbase.orientation, ship))
    });
    if let Some((way, facing)) = berths.min_by(|a, b| length(a.0).total_cmp(&length(b.0))) {
        state.berth_range = length(way).into();
        (state.berth_bearing, state.berth_mark) = (bearing(way).into(), mark(way).into());
        state.berth_facing_bearing = bearing(facing).into();
        state.berth_facing_mark = mark(facing).into();
    }
}

/// The way from a ship to the nearest point of the ports' circle, and the way to face there. `ship`
/// is the ship's position less the starbase's.
fn nearest_berth(starbase_id: u32, orientation: Rotation, ship: Vector) -> (Vector, Vector) {
    let (port, facing) = PORTS[starbase_id as usize % PORTS.len()];
    let around_axis = |[x, y, _]: Vector| y.atan2(x);
    let spin = around_axis(unrotate(orientation, ship)) - around_axis(port);
    let when_nearest = compose(orientation, yaw_then_pitch(0.0, spin));
    (minus(rotate(when_nearest, port), ship), rotate(when_nearest, facing))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The game's fourth model has a port 170 units along its y axis that faces along -x.
    #[test]
    fn the_berth_stays_where_it_is_while_the_starbase_spins() {
        for spin in [0.0, 0.4, 2.0, -3.0] {
            let (way, facing) = nearest_berth(9, yaw_then_pitch(0.0, spin), [0.0, 1000.0, 30.0]);
            assert!(length(minus(way, [0.0, -830.0, -30.0])) < 1e-9, "{way:?}");
            assert!(length(minus(facing, [-1.0, 0.0, 0.0])) < 1e-9, "{facing:?}");
        }
    }
}
