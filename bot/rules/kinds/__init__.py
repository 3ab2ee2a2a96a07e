"""Every kind of event and refusal, so that mypy catches a misspelt one. `bot.cards` words them."""
