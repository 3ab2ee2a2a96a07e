-- A letter that is held for a digest has the Unix time by which it must go.
ALTER TABLE letters ADD COLUMN due REAL NOT NULL DEFAULT 0;
-- Letters that go as one message share the id of the first, which is also that message's nonce.
ALTER TABLE letters ADD COLUMN bundle INTEGER NOT NULL DEFAULT 0;
DROP INDEX letters_waiting;
CREATE INDEX letters_waiting ON letters (target, due) WHERE NOT parked;

-- The rows that an undo restored, as they were before it.
CREATE TABLE redo (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    entry_id INTEGER NOT NULL,
    snapshot TEXT NOT NULL,
    PRIMARY KEY (game_id, entry_id)
);
