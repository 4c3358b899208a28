"""One row of a result."""

from typing import Any


class Row(dict[str, Any]):
    """One word's columns, as keys or as attributes."""

    def __getattr__(self, name: str) -> Any:
        try:
            return self[name]
        except KeyError:
            raise AttributeError(name) from None
