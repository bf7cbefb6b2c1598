"""TTML and its profiles: IMSC, DFXP, EBU-TT, SMPTE-TT and iTunes' ITT."""
