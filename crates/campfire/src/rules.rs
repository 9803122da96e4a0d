//! What a condition can set. No frame tells a player of any of it.

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Rules {
    /// Everyone begins with tools, materials and food, and more grows around the camp.
    pub advanced_start: bool,
    /// The camp has a fire that never goes out.
    pub lit_camp: bool,
    /// Health never falls below this share of the whole. At 0, a player can fall.
    pub health_floor: f64,
    /// Of a day with its dusk and night.
    pub day_ms: u64,
    /// At 2 half as much grows, and half as fast. From 0.25 to 4.
    pub scarcity: f64,
    /// Multiplies the number of monsters. From 0, for none, to 4.
    pub danger: f64,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            advanced_start: false,
            lit_camp: false,
            health_floor: 0.0,
            day_ms: 300_000,
            scarcity: 1.0,
            danger: 1.0,
        }
    }
}
