mode: replace
rows:
  - "{full_name} switches off the radio, and will talk only to another of the crew."
  - "{full_name} repeats the question over the open radio, so that everyone hears it."
  - "{full_name} will answer for a tenth of the crew’s fee."
  - "{full_name} finds an urgent job outside, and is gone for an hour."
  - "{full_name} blames another suspect, and the two have to be pulled apart."
  - "{full_name} tells half of it, and saves the rest for the reveal."
