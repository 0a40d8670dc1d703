"""The parts of tools/benchmark-mutations."""
