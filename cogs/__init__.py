"""The Discord skin: a file for each command group, and one that does all the sending."""
