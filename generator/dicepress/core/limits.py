"""What is refused at once, because packs and documents come from strangers."""

FILE_BYTES = 10_000_000
PDF_BYTES = 100_000_000
NESTING = 50
ITEMS = 10_000
PHRASE_LETTERS = 20_000
RUNS = 1_000_000
BOXES = 60
