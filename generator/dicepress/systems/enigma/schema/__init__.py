"""The shapes of ENIGMA’s content."""
