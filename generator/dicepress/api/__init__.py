"""What can be done with a document: generate, load, render, edit, check and simulate."""
