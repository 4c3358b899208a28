"""Filters drop candidates."""
