//! The SNIS001 server and the built-in game, on a simulated clock.

mod admission;
mod authority;
mod combat;
mod computer_ships;
mod fairness;
mod hosting;
mod replication;
mod ship;
mod simulation;
mod station;
mod universe;
mod visibility;

/// Asserts that two numbers differ by less than a tolerance.
#[macro_export]
macro_rules! assert_near {
    ($found:expr, $expected:expr, $tolerance:expr) => {{
        let (found, expected): (f64, f64) = ($found, $expected);
        assert!((found - expected).abs() < $tolerance, "found {found}, expected {expected}");
    }};
}
