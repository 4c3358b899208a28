"""Refiners see the whole shortlist, and add columns or replace the score."""
