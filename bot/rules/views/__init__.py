"""What the players know. Public cards and pictures are made from these, and from events."""
