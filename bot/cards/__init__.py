"""What people read. Every sentence that the bot says is in this package."""
