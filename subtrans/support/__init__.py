"""Plumbing that every layer may use: files, locks, the hidden record file, optional packages and word tables."""
