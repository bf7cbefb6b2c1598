# NOT YET RUN. A full-size Polish model from an OPUS-MT base, for one GPU or several; see opus-mt-pl.md.
#   subtrans train models/opus-mt-pl.yaml -o opus-mt-pl
language: pl
data: subtitles      # your own: film.en.srt beside film.pl.srt, in any subfolders
base: Helsinki-NLP/opus-mt-en-zlw
revision: c8cec26ea249a96cb89364f48fe569a50ad1df2c
validation: 0.02
seed: 1

inputs:
  context: 2
  context_dropout: 0.3
  tag_dropout: 0.2
  balance: 1

training:
  epochs: 3
  batch_tokens: 24000
  learning_rate: 0.0001
  warmup_steps: 500
  dropout: 0.1
  label_smoothing: 0.1
  validate_every: 500
  patience: 5
  average: 5
