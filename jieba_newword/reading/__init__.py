"""Users' files and objects, turned into records of text."""
