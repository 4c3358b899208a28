"""Generators propose candidates."""
