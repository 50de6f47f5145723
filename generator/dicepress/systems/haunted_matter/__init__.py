"""Haunted Matter."""
