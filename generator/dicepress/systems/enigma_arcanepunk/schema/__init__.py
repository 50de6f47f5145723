"""The tables of arcanepunk Enigma."""
