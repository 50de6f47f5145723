"""Enigma, the arcanepunk game of Nexus City: six capacity dice, and fights that escalate."""
