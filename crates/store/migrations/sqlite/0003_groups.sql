-- A row for each person who waits in a lobby, or has been put into a group from one.
CREATE TABLE members (
    session INTEGER PRIMARY KEY REFERENCES sessions (number),
    -- Only those in the same queue are grouped.
    queue TEXT NOT NULL,
    member TEXT NOT NULL,
    seen_ms INTEGER NOT NULL,
    group_session INTEGER REFERENCES sessions (number),
    seat INTEGER,
    homecoming TEXT
);
CREATE INDEX members_by_group ON members (group_session, queue);
