-- Files from other programs. Their ids and their games' are drawn from the sequence of `games`, so
-- that an id names one thing, and a greater one came later.
CREATE TABLE IF NOT EXISTS imports (
    id INTEGER PRIMARY KEY,
    -- Seconds since 1970, UTC: when it was played or, if the file does not say, imported.
    played_at INTEGER NOT NULL,
    file TEXT NOT NULL,
    source TEXT NOT NULL,
    kind TEXT NOT NULL,
    -- The games that were left out, as JSON.
    skipped TEXT NOT NULL,
    -- The original file, gzipped. It comes last, so that a list never reads it.
    bytes BLOB NOT NULL
) STRICT;

CREATE TABLE IF NOT EXISTS imported_games (
    id INTEGER PRIMARY KEY,
    import INTEGER NOT NULL REFERENCES imports (id),
    -- In hexadecimal.
    fingerprint TEXT NOT NULL UNIQUE,
    round INTEGER NOT NULL,
    player_index INTEGER NOT NULL,
    player TEXT NOT NULL,
    pieces INTEGER NOT NULL,
    lines INTEGER NOT NULL,
    attack INTEGER NOT NULL,
    score INTEGER NOT NULL,
    ms INTEGER NOT NULL,
    ending TEXT NOT NULL,
    -- The last one: rows of letters, the top one first, with a space between them.
    board TEXT NOT NULL,
    -- As JSON; `null` if the file does not say.
    handling TEXT NOT NULL
) STRICT;

CREATE INDEX IF NOT EXISTS imported_games_by_import ON imported_games (import, round, player_index);
