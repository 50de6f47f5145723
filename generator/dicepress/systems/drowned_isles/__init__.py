"""The Drowned Isles: Wardens, Threats and Situations."""
