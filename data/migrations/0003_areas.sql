CREATE TABLE areas (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    id INTEGER NOT NULL,
    key TEXT NOT NULL,
    ref TEXT NOT NULL,
    level INTEGER NOT NULL,         -- 0 follows the game's
    entered INTEGER NOT NULL,
    west INTEGER,                   -- the bounds of its floor, if it has one
    north INTEGER,
    east INTEGER,
    south INTEGER,
    body TEXT NOT NULL,
    PRIMARY KEY (game_id, id)
);
CREATE UNIQUE INDEX areas_by_key ON areas (game_id, key);
CREATE INDEX areas_by_level ON areas (game_id, level, entered, west, north, east, south);

CREATE TABLE passages (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    id INTEGER NOT NULL,
    area TEXT NOT NULL,
    beyond TEXT,
    body TEXT NOT NULL,
    PRIMARY KEY (game_id, id)
);
CREATE INDEX passages_by_area ON passages (game_id, area);
CREATE INDEX passages_by_beyond ON passages (game_id, beyond) WHERE beyond IS NOT NULL;

-- Each name that a door gives becomes a plain area. The party has been where it stands, and on
-- both sides of a door that it has passed.
INSERT INTO areas (game_id, id, key, ref, level, entered, body)
SELECT game_id, id, key, '', 0, entered,
    json_object('id', id, 'name', name, 'entered', json(CASE WHEN entered THEN 'true' ELSE 'false' END))
FROM (
    SELECT game_id, row_number() OVER (PARTITION BY game_id ORDER BY key) AS id, key,
        min(name) AS name, max(passed OR name IS here) AS entered
    FROM (
        SELECT game_id,
            CASE side WHEN '$.area' THEN area ELSE beyond END AS key,
            json_extract(body, side) AS name,
            json_extract(body, '$.passed') IS 1 AS passed,
            CASE WHEN json_valid(state) THEN json_extract(state, '$.area') END AS here
        FROM doors JOIN games ON games.id = game_id, (SELECT '$.area' AS side UNION SELECT '$.beyond')
        WHERE json_valid(body)
    )
    WHERE key IS NOT NULL AND name IS NOT NULL
    GROUP BY game_id, key
);

CREATE INDEX areas_by_ref ON areas (game_id, ref, level);
CREATE INDEX areas_with_two_refs ON areas (game_id, ref, level) WHERE instr(ref, ',');
