"""Fights, searches and the other scenes that `encounter` makes."""
