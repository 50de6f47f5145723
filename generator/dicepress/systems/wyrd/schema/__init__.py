"""The shapes of The Wyrd Engine’s content."""
