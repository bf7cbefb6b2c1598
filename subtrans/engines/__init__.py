"""Translation engines: one protocol, the models behind it, and guards on what they return."""

from subtrans.engines.loading import load_engine
from subtrans.engines.protocol import Abilities, Engine, Hypothesis, Request, Score, Search, Setting, Trial

__all__ = ["Abilities", "Engine", "Hypothesis", "Request", "Score", "Search", "Setting", "Trial", "load_engine"]
