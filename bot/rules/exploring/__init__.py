"""The party in the dungeon [H]: entering areas, walking, and keys and levers."""
