"""Who speaks, by the sound: clips are embedded, grouped into voices, and the voices named."""
