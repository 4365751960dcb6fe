-- "IF NOT EXISTS", because two copies of the game may start on a new folder at the same moment.
CREATE TABLE IF NOT EXISTS games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    -- Seconds since 1970, UTC.
    played_at INTEGER NOT NULL DEFAULT (unixepoch()),
    name TEXT NOT NULL,
    mode TEXT NOT NULL,
    goal INTEGER,
    width INTEGER NOT NULL,
    height INTEGER NOT NULL,
    level INTEGER NOT NULL,
    level_rises INTEGER NOT NULL,
    ranked INTEGER NOT NULL,
    score INTEGER NOT NULL,
    lines INTEGER NOT NULL,
    pieces INTEGER NOT NULL,
    ms INTEGER NOT NULL
) STRICT;

CREATE INDEX IF NOT EXISTS games_by_rank
ON games (mode, goal, width, height, level, level_rises, score DESC, id)
WHERE ranked;
