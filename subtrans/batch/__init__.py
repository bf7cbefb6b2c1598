"""Many files: planning what goes where, running it, and refreshing outputs that people have edited."""
