"""What a card is made of: its type, formatting, buttons' stamps, pings and size."""
