"""What an audit can say about a line."""

from dataclasses import dataclass
from pathlib import Path

from ..writing.text import printable

KINDS = (
    "misread",
    "dead",
    "duplicate",
    "blocked",
    "rejected",
    "tag",
    "split",
    "breaks-known",
    "breaks-latin",
    "unused",
)
DROP = ""


@dataclass(frozen=True, slots=True)
class Finding:
    """Something that is wrong with a line of a dictionary, or may be."""

    line: int
    """The line's number, from 1."""
    kind: str
    word: str
    message: str
    mend: str | None
    """What the line should be: "" to drop it. A note, which only its author can judge, has None."""

    @property
    def is_fault(self) -> bool:
        """Whether this is a fault, which can be mended, rather than a note."""
        return self.mend is not None

    def describe(self, path: Path) -> str:
        """One line for a terminal, which starts as a compiler's does, so that an editor can jump there."""
        if self.mend is None:
            remedy = "(note)"
        else:
            remedy = "(mend: drop it)" if self.mend == DROP else f"(mend: {'; '.join(self.mend.splitlines())})"
        return printable(f"{path}:{self.line}: {self.kind}: {self.message} {remedy}")

    def as_json(self) -> dict[str, object]:
        return {name: getattr(self, name) for name in ("line", "kind", "word", "message", "mend", "is_fault")}
