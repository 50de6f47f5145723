"""The Wyrd Engine, by Thomas Mailund."""
