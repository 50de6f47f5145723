# Empties the table, for surnames.csv to fill.
mode: replace
rows: []
