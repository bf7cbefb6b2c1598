characters:
  Anna: female
  Tom: male
  Dr Lee: female
  Guards: {gender: male, number: plural}
formality: informal
relationships:
  - {between: [Anna, Dr Lee], formality: formal}
