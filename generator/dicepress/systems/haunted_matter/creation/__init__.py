"""The steps that make a pregen, from the occupation to the last half slot."""
