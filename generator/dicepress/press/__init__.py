"""Turns views into HTML, PDF and Markdown."""
