"""The parts of tools/benchmark-similarity."""
