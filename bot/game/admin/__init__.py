"""Starting, setting up, moving and deleting games, and forgetting users."""
