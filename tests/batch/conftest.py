from tests.cli.conftest import cli, loaded

__all__ = ["cli", "loaded"]
