"""The parts of tools/benchmark-repair."""
