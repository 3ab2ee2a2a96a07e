-- Version 2 also adds fields to the stored JSON, which a version 1 bot could not read.

-- The inbox reads a game's newest alerts without sorting them all.
CREATE INDEX alerts_by_game ON alerts (game_id);

-- An imported spell this long overflows the clock when it starts to run.
UPDATE doors SET body = json_set(body, '$.magic_rounds', 100000000)
WHERE CASE WHEN json_valid(body) THEN json_extract(body, '$.magic_rounds') > 100000000 END;
