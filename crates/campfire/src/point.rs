//! A place on the island, or a direction.

use std::f32::consts::TAU;
use std::ops::{Add, Mul, Sub};

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub const CAMP: Self = Self::new(0.0, 0.0);

    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    /// One pace long, at this share of a full turn.
    pub fn heading(turn: f32) -> Self {
        Self::new(libm::cosf(turn * TAU), libm::sinf(turn * TAU))
    }

    /// So many, evenly around a circle from this share of a turn.
    pub fn headings(turn: f32, count: u8) -> impl Iterator<Item = Self> {
        (0..count).map(move |index| Self::heading(turn + f32::from(index) / f32::from(count)))
    }

    /// In double precision, since the square of what a browser sends may not fit in single.
    fn length(self) -> f64 {
        let (x, y) = (f64::from(self.x), f64::from(self.y));
        (x * x + y * y).sqrt()
    }

    fn resized(self, length: f32) -> Self {
        let factor = f64::from(length) / self.length();
        Self::new((f64::from(self.x) * factor) as f32, (f64::from(self.y) * factor) as f32)
    }

    pub fn unit(self) -> Option<Self> {
        (self != Self::default()).then(|| self.resized(1.0))
    }

    /// One pace long, and east if the two are the same.
    pub fn direction_to(self, other: Self) -> Self {
        (other - self).unit().unwrap_or(Self::new(1.0, 0.0))
    }

    #[inline]
    fn distance_squared(self, other: Self) -> f32 {
        let (dx, dy) = (self.x - other.x, self.y - other.y);
        dx * dx + dy * dy
    }

    #[inline]
    pub fn distance(self, other: Self) -> f32 {
        self.distance_squared(other).sqrt()
    }

    #[inline]
    pub fn is_within(self, paces: f32, of: Self) -> bool {
        self.distance_squared(of) <= paces * paces
    }

    /// In x and in y.
    #[inline]
    pub fn is_in_square(self, paces: f32, around: Self) -> bool {
        (self.x - around.x).abs() <= paces && (self.y - around.y).abs() <= paces
    }

    /// Pulled back to a disc around the camp.
    pub fn clamped(self, radius: f32) -> Self {
        if self.is_within(radius, Self::CAMP) { self } else { self.resized(radius) }
    }
}

/// The first of those with the lowest cost.
pub(crate) fn cheapest<T>(choices: impl Iterator<Item = T>, cost: impl Fn(&T) -> f32) -> Option<T> {
    let priced = choices.map(|choice| (cost(&choice), choice));
    priced.min_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, choice)| choice)
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}
