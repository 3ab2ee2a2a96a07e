"""Empty: `bot.old_names` leads its released modules to `bot.importers`."""
