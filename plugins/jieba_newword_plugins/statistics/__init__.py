"""Statistics compute columns."""
