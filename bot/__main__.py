"""`python -m bot` is the `doorwarden` command."""

from bot.cli import main

raise SystemExit(main())
