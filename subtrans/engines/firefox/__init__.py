"""The models that Firefox ships, run by the package fxtranslate."""
