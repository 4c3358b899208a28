"""Scorers rank candidates."""
