"""What an English sentence says about its people and its context. No other package parses English."""
