"""The one-shot: a serial of Legs, each ending in a cliffhanger that causes the next."""
