"""The tables of Haunted Matter."""
