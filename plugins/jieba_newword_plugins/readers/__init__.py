"""Readers turn one file format into records."""
