"""What each command makes. A game fills in one of these for each, as `KIND` in the module of that name."""
