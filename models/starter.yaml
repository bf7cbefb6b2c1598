# The built-in `starter` model; starter.md is its card.
#   subtrans train models/starter.yaml -o subtrans/engines/starter --overwrite
language: pl
data: ../../shared/data/training/tatoeba.en-pl.tsv
validation: 0.015
seed: 1

shape: {vocabulary: 4000, width: 192, heads: 4, feed_forward: 640, encoder_layers: 3, decoder_layers: 2}

inputs:
  context: 0        # Tatoeba's sentences stand alone
  tag_dropout: 0.2
  balance: 1
  swap_names: 0.7   # nearly every name in it is Tom or Mary
  asides: 0.22      # and few of its sentences begin as spoken ones do

training:
  epochs: 9
  batch_tokens: 5000
  learning_rate: 0.004
  warmup_steps: 100
  dropout: 0.1
  validate_every: 150
