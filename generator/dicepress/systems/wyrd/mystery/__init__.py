"""A fair mystery: its facts and clues, the proof that they settle it, and the GM's page."""
