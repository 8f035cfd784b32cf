//! Making up an amount from the steps that a server takes.

use crate::Result;
use crate::protocol::{Layout, OwnedFrame};

/// The nudges of one control.
#[derive(Debug)]
pub struct Nudges {
    /// The request that carries a nudge.
    pub request: &'static Layout,
    /// The sizes of nudge, the largest first.
    pub steps: &'static [Step],
}

/// One size of nudge.
#[derive(Debug)]
pub struct Step {
    /// How much the nudge changes.
    pub size: f64,
    /// The request's value that adds this much.
    pub more: u8,
    /// The request's value that takes this much off.
    pub less: u8,
}

impl Nudges {
    /// Appends the nudges that come nearest to `amount`, and takes them from `budget`. All go the
    /// same way. Returns what they add up to.
    pub(super) fn send(&self, amount: f64, budget: &mut u32, out: &mut Vec<OwnedFrame>) -> f64 {
        let (mut left, slack) = (amount.abs(), self.finest() / 2.0);
        for step in self.steps {
            let count = (((left + slack) / step.size) as u32).min(*budget);
            let value = if amount > 0.0 { step.more } else { step.less };
            out.extend((0..count).filter_map(|_| self.request(value).ok()));
            (left, *budget) = (left - f64::from(count) * step.size, *budget - count);
        }
        (amount.abs() - left).copysign(amount)
    }

    /// Whether nudges can come no nearer to their aim, with this much of it left.
    pub(super) fn is_negligible(&self, amount: f64) -> bool {
        // A little over half a step, so that a remainder of just half is not passed to and fro.
        amount.abs() <= 0.6 * self.finest()
    }

    /// One of these nudges, to show what kind of request they are.
    pub(super) fn sample(&self) -> Result<OwnedFrame> {
        self.request(self.steps[0].more)
    }

    fn request(&self, value: u8) -> Result<OwnedFrame> {
        OwnedFrame::with_value(self.request, value.into())
    }

    fn finest(&self) -> f64 {
        self.steps[self.steps.len() - 1].size
    }
}
