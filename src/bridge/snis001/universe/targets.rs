//! A spatial index that finds the objects near a shot.

use super::Point;

/// No shot reaches further than this on either axis.
pub(super) const REACH: f64 = 200.0;

/// Objects sorted into horizontal bands that are twice [`REACH`] high, and by x within each band.
pub(super) struct Targets(Vec<Target>);

struct Target {
    band: i32,
    position: Point,
    id: u32,
}

fn band(y: f64) -> i32 {
    (y / (2.0 * REACH)).floor() as i32
}

impl Targets {
    pub(super) fn new(objects: impl Iterator<Item = (u32, Point)>) -> Self {
        let target = |(id, position): (u32, Point)| Target { band: band(position.y), position, id };
        let mut targets: Vec<_> = objects.map(target).collect();
        targets.sort_by(|a, b| a.band.cmp(&b.band).then(a.position.x.total_cmp(&b.position.x)));
        Self(targets)
    }

    /// Everything within `REACH` of `centre` on both axes, and a little more.
    pub(super) fn near(&self, centre: Point) -> impl Iterator<Item = (u32, Point)> {
        (band(centre.y - REACH)..=band(centre.y + REACH)).flat_map(move |band| {
            let key = |target: &Target| (target.band, target.position.x);
            let first = self.0.partition_point(|target| key(target) < (band, centre.x - REACH));
            let from_first = self.0[first..].iter();
            let near = from_first.take_while(move |target| key(target) <= (band, centre.x + REACH));
            near.map(|target| (target.id, target.position))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bridge::snis001::universe::Rng;

    #[test]
    fn nothing_within_reach_is_missed() {
        let mut rng = Rng::new(1);
        let mut point = || Point { x: rng.roll(40) * 50.0 - 1e3, y: rng.roll(40) * 50.0 - 1e3 };
        let objects: Vec<_> = (0..500).map(|id| (id, point())).collect();
        let targets = Targets::new(objects.iter().copied());
        for centre in (0..200).map(|_| point()) {
            let in_reach = |(_, at): &(u32, Point)| (*at - centre).is_within(REACH, REACH);
            let mut found: Vec<_> = targets.near(centre).filter(in_reach).collect();
            found.sort_by_key(|&(id, _)| id);
            assert_eq!(found, objects.iter().copied().filter(in_reach).collect::<Vec<_>>());
        }
    }
}
