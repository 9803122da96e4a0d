-- At most one row. The key is kept as it is, because the console shows it.
CREATE TABLE console_access (
    one INTEGER PRIMARY KEY CHECK (one = 1),
    password_hash TEXT NOT NULL,
    program_key TEXT NOT NULL
);

-- Logins, and the links that make one, by the SHA-256 of their secret.
CREATE TABLE console_tickets (
    hash TEXT PRIMARY KEY,
    kind TEXT NOT NULL,
    expires_ms INTEGER NOT NULL
);
