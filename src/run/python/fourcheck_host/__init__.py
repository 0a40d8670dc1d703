"""Runs a submission inside the sandbox. A fresh process pays for each import here, so there are few."""
