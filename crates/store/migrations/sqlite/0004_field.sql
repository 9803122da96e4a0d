-- The first three repeat what the log says, so that counting places reads no log.
ALTER TABLE sessions ADD COLUMN status TEXT;
ALTER TABLE sessions ADD COLUMN excluded INTEGER NOT NULL DEFAULT 0;
ALTER TABLE sessions ADD COLUMN paused INTEGER NOT NULL DEFAULT 0;
-- An erased session keeps its row, so that its number is never given out again.
ALTER TABLE sessions ADD COLUMN erased INTEGER NOT NULL DEFAULT 0;
CREATE INDEX erased_sessions ON sessions (number) WHERE erased = 1;
CREATE INDEX checkpoints ON log (session, sequence) WHERE checkpoint IS NOT NULL;
UPDATE sessions SET status = (
    SELECT json_extract(event.value, '$.status') FROM log, json_each(log.events) AS event
    WHERE log.session = sessions.number AND log.checkpoint IS NOT NULL
        AND json_extract(event.value, '$.type') = 'session_ended'
);

ALTER TABLE assignments ADD COLUMN stratum TEXT NOT NULL DEFAULT '';
DROP INDEX assignments_by_cell;
CREATE INDEX assignments_by_cell ON assignments (study_name, kind, stratum, cell);

-- Recordings that exist only because a wizard typed them, and may name the participant.
CREATE TABLE typed_lines (session INTEGER NOT NULL REFERENCES sessions (number), voice TEXT NOT NULL, text TEXT NOT NULL);

-- Kept out of the log, so that shared data names nobody.
CREATE TABLE identities (
    session INTEGER PRIMARY KEY REFERENCES sessions (number),
    study_name TEXT NOT NULL,
    kind TEXT NOT NULL,
    links TEXT NOT NULL,
    external_id TEXT NOT NULL,
    submission TEXT
);
CREATE UNIQUE INDEX one_session_each ON identities (study_name, kind, lower(external_id));

-- The keys of single-use links.
CREATE TABLE invitations (
    key TEXT PRIMARY KEY,
    study_name TEXT NOT NULL,
    position INTEGER NOT NULL
);

CREATE TABLE closed_studies (study_name TEXT PRIMARY KEY);
