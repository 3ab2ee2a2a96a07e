"""Files of doors: the door key, and the maps that generators export."""
