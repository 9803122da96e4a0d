//! Runs the jobs that sessions ask for, and simulates participants.
