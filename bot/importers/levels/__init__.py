"""From a generator's map to a whole level: its areas, doors and passages."""
