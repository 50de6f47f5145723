"""What the games share: names, parties, casts, scenes, forecasts and the blocks of a page."""
