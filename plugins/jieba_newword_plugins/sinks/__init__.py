"""Sinks write a result."""
