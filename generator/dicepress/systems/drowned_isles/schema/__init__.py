"""The tables of The Drowned Isles."""
