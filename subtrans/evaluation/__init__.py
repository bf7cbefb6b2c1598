"""Metrics and test suites."""
