"""The database as another program would see it."""

import sqlite3
from contextlib import closing


def sql(database, query, *values):
    with closing(sqlite3.connect(database)) as db, db:
        return db.execute(query, values).fetchall()
