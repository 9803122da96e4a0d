//! Neural voices with word and viseme timings.
