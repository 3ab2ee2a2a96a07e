-- Ids that reach Discord, in buttons and nonces, use AUTOINCREMENT so that none is ever reused.
CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    channel_id INTEGER UNIQUE,      -- NULL while an import is still arriving
    parent_id INTEGER,              -- a thread's channel
    guild_id INTEGER,               -- NULL in a DM
    missing_since INTEGER,          -- Unix time since which its server or channel has been gone
    state TEXT NOT NULL
);
CREATE INDEX games_by_parent ON games (parent_id) WHERE parent_id IS NOT NULL;

CREATE TABLE members (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    referee INTEGER NOT NULL DEFAULT 0,
    listening INTEGER NOT NULL DEFAULT 0,   -- has used the bot since being named, so may be sent DMs
    picked INTEGER NOT NULL DEFAULT 0,
    recency INTEGER NOT NULL DEFAULT 0,     -- highest for the user's latest game; 0 if never used
    PRIMARY KEY (game_id, user_id)
) WITHOUT ROWID;
CREATE INDEX members_by_user ON members (user_id, recency);

-- Every name that a user's figures have had, so that the log can forget them all.
CREATE TABLE aliases (
    user_id INTEGER NOT NULL,
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    name TEXT NOT NULL,
    PRIMARY KEY (user_id, game_id, name)
) WITHOUT ROWID;
CREATE INDEX aliases_by_game ON aliases (game_id);

CREATE TABLE doors (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    id INTEGER NOT NULL,
    key TEXT NOT NULL,
    area TEXT,
    beyond TEXT,
    status TEXT NOT NULL CHECK (status IN ('known', 'hidden', 'secret')),
    unplaced INTEGER NOT NULL,
    ajar INTEGER NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (game_id, id)
);
CREATE UNIQUE INDEX doors_by_key ON doors (game_id, key);
CREATE INDEX doors_by_status ON doors (game_id, status, key);
CREATE INDEX doors_by_area ON doors (game_id, area, status, key) WHERE area IS NOT NULL;
CREATE INDEX doors_by_beyond ON doors (game_id, beyond, status, key) WHERE beyond IS NOT NULL;
CREATE INDEX doors_unplaced ON doors (game_id, status, key) WHERE unplaced;
CREATE INDEX doors_ajar ON doors (game_id) WHERE ajar;

CREATE TABLE journal (
    id INTEGER PRIMARY KEY,
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    interaction_id INTEGER UNIQUE,  -- NULL in an imported log
    user_id INTEGER,
    turn INTEGER NOT NULL,
    public TEXT NOT NULL,           -- empty for a secret act
    secret TEXT NOT NULL,
    dice TEXT NOT NULL,
    undone INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX journal_by_game ON journal (game_id);

-- The earlier state of the rows that an act touched.
CREATE TABLE undo (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    depth INTEGER NOT NULL,
    entry_id INTEGER NOT NULL,
    snapshot TEXT NOT NULL,
    PRIMARY KEY (game_id, depth)
);

CREATE TABLE alerts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    entry_id INTEGER,
    status TEXT NOT NULL CHECK (status IN ('asking', 'unannounced', 'done', 'retracted')),
    body TEXT NOT NULL
);
CREATE INDEX alerts_by_status ON alerts (game_id, status);
CREATE INDEX alerts_by_entry ON alerts (entry_id);

-- Messages still to be sent. A row goes when it is delivered, or read in the inbox.
CREATE TABLE letters (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    alert_id INTEGER,
    route TEXT NOT NULL CHECK (route IN ('dm', 'alerts', 'table')),
    target INTEGER NOT NULL,        -- a user or a channel; 0 for a game with no referee
    card TEXT NOT NULL,
    parked INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX letters_by_game ON letters (game_id, target, parked);
CREATE INDEX letters_by_alert ON letters (alert_id);
CREATE INDEX letters_waiting ON letters (target) WHERE NOT parked;

-- A previewed import, waiting for its button.
CREATE TABLE drafts (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    ticket TEXT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (game_id, user_id)
);
