"""Disguises for Python, made on its syntax tree."""
