"""A sentence for each kind of public event, and the colour that it gives a card."""
