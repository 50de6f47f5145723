"""Reads, layers and checks YAML content."""
