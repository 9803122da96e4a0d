-- The tables of SQLite's migrations 1 to 4, which explain them, and two by which servers share sessions.
CREATE TABLE blobs (hash TEXT PRIMARY KEY, bytes BYTEA NOT NULL);
CREATE TABLE studies (hash TEXT PRIMARY KEY, files TEXT NOT NULL, overrides TEXT NOT NULL, outline TEXT NOT NULL);

CREATE TABLE recordings (
    voice TEXT NOT NULL,
    text TEXT NOT NULL,
    timing TEXT NOT NULL,
    audio TEXT NOT NULL REFERENCES blobs (hash)
);
-- A long line would not fit into an index.
CREATE UNIQUE INDEX recordings_by_line ON recordings (voice, md5(text));
CREATE INDEX recordings_by_audio ON recordings (audio);

CREATE TABLE sessions (
    number BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    study_name TEXT NOT NULL,
    study_hash TEXT NOT NULL REFERENCES studies (hash),
    kind TEXT NOT NULL,
    created_ms BIGINT NOT NULL,
    status TEXT,
    excluded BIGINT NOT NULL DEFAULT 0,
    paused BIGINT NOT NULL DEFAULT 0,
    erased BIGINT NOT NULL DEFAULT 0
);
CREATE INDEX erased_sessions ON sessions (number) WHERE erased = 1;

CREATE TABLE tokens (hash TEXT PRIMARY KEY, session BIGINT NOT NULL REFERENCES sessions (number), seat BIGINT NOT NULL);

CREATE TABLE assignments (
    session BIGINT PRIMARY KEY REFERENCES sessions (number),
    study_name TEXT NOT NULL,
    kind TEXT NOT NULL,
    cell TEXT NOT NULL,
    stratum TEXT NOT NULL DEFAULT ''
);
CREATE INDEX assignments_by_study ON assignments (study_name, kind);

CREATE TABLE log (
    session BIGINT NOT NULL REFERENCES sessions (number),
    sequence BIGINT NOT NULL,
    input_id TEXT NOT NULL,
    at_ms BIGINT NOT NULL,
    wall_ms BIGINT NOT NULL,
    input TEXT NOT NULL,
    events TEXT NOT NULL,
    checkpoint TEXT,
    PRIMARY KEY (session, sequence)
);
CREATE INDEX checkpoints ON log (session, sequence) WHERE checkpoint IS NOT NULL;

CREATE TABLE console_access (one BIGINT PRIMARY KEY CHECK (one = 1), password_hash TEXT NOT NULL, program_key TEXT NOT NULL);
CREATE TABLE console_tickets (hash TEXT PRIMARY KEY, kind TEXT NOT NULL, expires_ms BIGINT NOT NULL);

CREATE TABLE members (
    session BIGINT PRIMARY KEY REFERENCES sessions (number),
    queue TEXT NOT NULL,
    member TEXT NOT NULL,
    seen_ms BIGINT NOT NULL,
    group_session BIGINT REFERENCES sessions (number),
    seat BIGINT,
    homecoming TEXT
);
CREATE INDEX members_by_group ON members (group_session, queue);

CREATE TABLE identities (
    session BIGINT PRIMARY KEY REFERENCES sessions (number),
    study_name TEXT NOT NULL,
    kind TEXT NOT NULL,
    links TEXT NOT NULL,
    external_id TEXT NOT NULL,
    submission TEXT
);
CREATE UNIQUE INDEX one_session_each ON identities (study_name, kind, lower(external_id));

CREATE TABLE typed_lines (session BIGINT NOT NULL REFERENCES sessions (number), voice TEXT NOT NULL, text TEXT NOT NULL);
CREATE TABLE invitations (key TEXT PRIMARY KEY, study_name TEXT NOT NULL, position BIGINT NOT NULL);
CREATE TABLE closed_studies (study_name TEXT PRIMARY KEY);

-- By the database's clock, so that the servers' own need not agree.
CREATE TABLE servers (address TEXT PRIMARY KEY, alive_until TIMESTAMPTZ NOT NULL);
-- A lease holds for as long as its server is alive.
CREATE TABLE leases (session BIGINT PRIMARY KEY, address TEXT NOT NULL);
