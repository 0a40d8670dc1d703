"""Disguises for Java, C and C++, made on tokens and matched braces."""
