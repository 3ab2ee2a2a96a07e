"""What the command groups share: declaring a command, serving it, and all sending."""
