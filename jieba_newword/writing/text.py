"""Corpus text on its way to a terminal."""


def printable(text: str) -> str:
    """Corpus text may hold escape sequences, which a terminal would obey."""
    return "".join(character if character.isprintable() else " " for character in text)
