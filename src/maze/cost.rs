//! Exact path costs.

use std::fmt;
use std::iter::Sum;
use std::ops::{Add, AddAssign, Mul, Sub, SubAssign};

use super::Direction;

const FRACTION_BITS: u32 = 29;

/// The cost of a move or a path.
///
/// It is a fixed-point number, so the same moves in any order cost exactly the same, and no path
/// in a legal maze overflows it. It prints with at most two decimals unless given a precision.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cost(u64);

impl Cost {
    /// The cost of staying put.
    pub const ZERO: Self = Self(0);
    /// The cost of a straight move into an ordinary cell.
    pub const ONE: Self = Self(1 << FRACTION_BITS);
    pub(crate) const SQRT_2: Self = Self(759_250_125);
    /// Greater than the cost of any path. Adding to it leaves it the same.
    pub const INFINITE: Self = Self(u64::MAX);

    /// The nearest floating-point number.
    pub fn to_f64(self) -> f64 {
        self.0 as f64 / Self::ONE.0 as f64
    }

    /// Near enough to choose a colour by.
    #[inline]
    pub(crate) fn to_f32(self) -> f32 {
        self.0 as i64 as f32 / Self::ONE.0 as f32
    }

    /// The cost of a move in `direction` into a cell whose own cost is `terrain`.
    #[inline]
    pub(crate) const fn of_move(terrain: u8, direction: Direction) -> Self {
        Self(terrain as u64 * if direction.is_diagonal() { Self::SQRT_2.0 } else { Self::ONE.0 })
    }

    #[inline]
    pub(crate) const fn from_bits(bits: u64) -> Self {
        Self(bits)
    }

    #[inline]
    pub(crate) const fn bits(self) -> u64 {
        self.0
    }

    #[inline]
    pub(crate) const fn times(self, count: u32) -> Self {
        Self(self.0 * count as u64)
    }

    /// The cost rounded down.
    #[inline]
    pub(crate) const fn whole(self) -> u64 {
        self.0 >> FRACTION_BITS
    }

    #[inline]
    pub(crate) fn finite(self) -> Option<Self> {
        (self != Self::INFINITE).then_some(self)
    }

    pub(crate) const fn is_whole(self) -> bool {
        self.0.is_multiple_of(Self::ONE.0)
    }

    /// How much this exceeds `other`, or zero.
    #[inline]
    pub(crate) const fn saturating_sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl From<u32> for Cost {
    #[inline]
    fn from(whole: u32) -> Self {
        Self(u64::from(whole) << FRACTION_BITS)
    }
}

impl Add for Cost {
    type Output = Self;

    /// Saturates, so that adding to an infinite cost leaves it infinite.
    #[inline]
    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl Sub for Cost {
    type Output = Self;

    /// Saturates at zero, since no cost is negative.
    fn sub(self, other: Self) -> Self {
        self.saturating_sub(other)
    }
}

impl Mul<u32> for Cost {
    type Output = Self;

    /// Saturates at [`Cost::INFINITE`].
    fn mul(self, times: u32) -> Self {
        Self(self.0.saturating_mul(times.into()))
    }
}

impl AddAssign for Cost {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Cost {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl Sum for Cost {
    fn sum<I: Iterator<Item = Self>>(costs: I) -> Self {
        costs.fold(Self::ZERO, Add::add)
    }
}

impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match f.precision() {
            Some(_) => self.to_f64().fmt(f),
            None if self.is_whole() => self.whole().fmt(f),
            None => f.pad(&format!("{:.2}", self.to_f64())),
        }
    }
}
