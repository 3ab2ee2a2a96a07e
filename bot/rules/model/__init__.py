"""What a game is made of: doors, areas, figures, and what the players know of them."""
