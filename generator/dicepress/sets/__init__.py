"""Handout sets: manifest, cache and lock."""
