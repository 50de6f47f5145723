"""ENIGMA, Andrew Pelham’s game of pulp adventure."""
