"""The learned scorer's model: its file format, its evaluation and its fitting."""
