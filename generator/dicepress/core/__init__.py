"""Seeds, tables, phrases, documents and errors. Knows no game."""
