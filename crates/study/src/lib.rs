//! Study files, assignment and the session state machine.
