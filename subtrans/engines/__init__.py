"""Translation engines: their common protocol, the models behind it, and checks on what they return."""

from subtrans.engines.loading import load_engine
from subtrans.engines.protocol import Abilities, Engine, Hypothesis, Request, Score, Search, Setting, Trial

__all__ = ["Abilities", "Engine", "Hypothesis", "Request", "Score", "Search", "Setting", "Trial", "load_engine"]
