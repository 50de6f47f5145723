"""The parts of a one-shot that are Haunted Matter’s own."""
