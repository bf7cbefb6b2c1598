# t5-small fine-tuned on a CPU, to show what tags and context add to a stock model; t5-small-de.md is its card.
#   subtrans train models/t5-small-de.yaml -o t5-small-de
language: de
data: ../../shared/data/training/bcontrast.en-de.jsonl
base: google-t5/t5-small
validation: 0.01
seed: 1

inputs:
  context: 1
  context_dropout: 0.2

training:
  epochs: 0.2
  batch_tokens: 1000
  learning_rate: 0.0007
  warmup_steps: 10
  dropout: 0
  label_smoothing: 0
  freeze_embeddings: true
  validate_every: 200
  average: 1
