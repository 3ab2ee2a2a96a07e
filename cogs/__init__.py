"""The Discord skin: a file for each command group, and one for the buttons."""

import bot  # noqa: F401  (it keeps this package's released module paths importable)
