"""Use cases: who may act, and how an act is loaded, resolved, saved and reported."""
