-- The room of a deleted review is given back.
PRAGMA auto_vacuum = FULL;

BEGIN IMMEDIATE;

-- "IF NOT EXISTS", because two programs may start on a new folder at the same moment.
CREATE TABLE IF NOT EXISTS reviews (
    -- The game's id in scores.db.
    game INTEGER PRIMARY KEY,
    -- Made from the game itself, so that another one with its id does not get its review.
    stamp INTEGER NOT NULL,
    -- The version of the coach.
    coach INTEGER NOT NULL,
    -- The player's own moves. 0 for a game that cannot be reviewed, too.
    moves INTEGER NOT NULL,
    -- The mean of those. NULL if there are none.
    accuracy REAL,
    -- What Insights needs, in postcard's format. NULL for a game that cannot be reviewed.
    digest BLOB
) STRICT;

-- Apart, so that Insights reads few pages.
CREATE TABLE IF NOT EXISTS grades (
    game INTEGER PRIMARY KEY,
    -- Each move of the review, as gzipped JSON.
    bytes BLOB NOT NULL
) STRICT;

PRAGMA user_version = 1;

COMMIT;
