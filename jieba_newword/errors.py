"""The one exception that users are meant to see."""


class NewwordError(ValueError):
    """Bad input or a bad option. The message is one line that names the cause and the remedy."""
