//! Rules, engines and move annotation.
