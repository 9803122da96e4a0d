//! What the agent says and where it looks.
