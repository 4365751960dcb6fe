-- "IF NOT EXISTS", because two copies of the game may start on a new folder at the same moment.
CREATE TABLE IF NOT EXISTS games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    -- Seconds since 1970, UTC.
    played_at INTEGER NOT NULL DEFAULT (unixepoch()),
    name TEXT NOT NULL,
    mode TEXT NOT NULL,
    goal INTEGER,
    day INTEGER,
    width INTEGER NOT NULL,
    height INTEGER NOT NULL,
    level INTEGER NOT NULL,
    level_rises INTEGER NOT NULL,
    -- The seven columns above as one key, which lets an index skip from category to category.
    category TEXT NOT NULL,
    -- Lower is better. NULL for a game that is not ranked.
    rank_key INTEGER,
    score INTEGER NOT NULL,
    lines INTEGER NOT NULL,
    pieces INTEGER NOT NULL,
    ms INTEGER NOT NULL,
    attack INTEGER NOT NULL,
    keys INTEGER NOT NULL
) STRICT;

CREATE INDEX IF NOT EXISTS games_by_rank ON games (category, rank_key) WHERE rank_key IS NOT NULL;
CREATE INDEX IF NOT EXISTS games_by_category ON games (category);
CREATE INDEX IF NOT EXISTS games_by_mode ON games (mode);

CREATE TABLE IF NOT EXISTS replays (
    game INTEGER PRIMARY KEY REFERENCES games (id),
    bytes BLOB NOT NULL
) STRICT;

-- Games in progress, as replays.
CREATE TABLE IF NOT EXISTS saves (
    -- A save that is replaced gets a new id, so the highest is the latest.
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    key INTEGER NOT NULL UNIQUE,
    -- The running copy that saved it.
    seat INTEGER NOT NULL,
    bytes BLOB NOT NULL
) STRICT;
