"""Training a model that reads tags and context. `run.train` does it all; only this package imports torch."""
