"""`review --web`: one page on which a draft becomes a finished file. Only this package knows HTTP."""
