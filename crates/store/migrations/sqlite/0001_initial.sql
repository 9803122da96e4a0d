-- Study files and recordings, by SHA-256.
CREATE TABLE blobs (
    hash TEXT PRIMARY KEY,
    bytes BLOB NOT NULL
);

-- One row for each version of a study. `files` maps paths to blobs.
CREATE TABLE studies (
    hash TEXT PRIMARY KEY,
    files TEXT NOT NULL,
    overrides TEXT NOT NULL,
    outline TEXT NOT NULL
);

-- The first recording of a line is the one that every participant hears.
CREATE TABLE recordings (
    voice TEXT NOT NULL,
    text TEXT NOT NULL,
    timing TEXT NOT NULL,
    audio TEXT NOT NULL REFERENCES blobs (hash),
    PRIMARY KEY (voice, text)
);
CREATE INDEX recordings_by_audio ON recordings (audio);

CREATE TABLE sessions (
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    study_name TEXT NOT NULL,
    study_hash TEXT NOT NULL REFERENCES studies (hash),
    kind TEXT NOT NULL,
    created_ms INTEGER NOT NULL
);

-- Kept out of the log, and only as hashes, so that shared data opens nobody's seat.
CREATE TABLE tokens (
    hash TEXT PRIMARY KEY,
    session INTEGER NOT NULL REFERENCES sessions (number),
    seat INTEGER NOT NULL
);

CREATE TABLE assignments (
    session INTEGER PRIMARY KEY REFERENCES sessions (number),
    study_name TEXT NOT NULL,
    kind TEXT NOT NULL,
    cell TEXT NOT NULL
);
CREATE INDEX assignments_by_cell ON assignments (study_name, kind, cell);

-- A row for each input, holding its events.
CREATE TABLE log (
    session INTEGER NOT NULL REFERENCES sessions (number),
    sequence INTEGER NOT NULL,
    input_id TEXT NOT NULL,
    at_ms INTEGER NOT NULL,
    wall_ms INTEGER NOT NULL,
    input TEXT NOT NULL,
    events TEXT NOT NULL,
    checkpoint TEXT,
    UNIQUE (session, sequence)
);
