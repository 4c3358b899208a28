"""A copy of a dictionary with its faults mended, and every other line as it was."""

from codecs import BOM_UTF8
from collections.abc import Callable, Iterable
from dataclasses import replace

from .file import UserDictionary
from .findings import Finding

MOST_ROUNDS = 12


def mend(
    file: UserDictionary, check: Callable[[UserDictionary], Iterable[Finding]]
) -> tuple[UserDictionary, list[Finding]]:
    """The mended file, and all the findings on the way there, by the numbers of the original lines.

    One mend can bring another fault to light, as when a misread line turns out to repeat a word. So the copy is
    checked again, until it has no fault.
    """
    reported: dict[tuple[int, str], Finding] = {}
    for _ in range(MOST_ROUNDS):
        mends: dict[int, str] = {}
        lowered = {origin for origin, kind in reported if kind == "breaks-known"}
        for finding in check(file):
            if finding.mend is not None:
                mends.setdefault(finding.line, finding.mend)
            origin = file.origins[finding.line - 1]
            own_doing = finding.kind == "split" and origin in lowered  # the total has fallen with the frequencies
            earlier = reported.get((origin, finding.kind))
            if not own_doing and (earlier is None or (finding.is_fault and not earlier.is_fault)):
                reported[origin, finding.kind] = replace(finding, line=origin)
        if not mends:
            break
        file = _rewritten(file, mends)
    return file, _with_final_mends(list(reported.values()), file)


def _with_final_mends(findings: list[Finding], mended: UserDictionary) -> list[Finding]:
    """Each fault says what its line has become in the end."""
    became: dict[int, list[str]] = {finding.line: [] for finding in findings if finding.is_fault}
    for row, origin in enumerate(mended.origins):
        if origin in became and mended.fields.words[row]:
            became[origin].append(str(mended.entry(row)))
    return [replace(found, mend="\n".join(became[found.line])) if found.is_fault else found for found in findings]


def _rewritten(file: UserDictionary, mends: dict[int, str]) -> UserDictionary:
    body = file.content.removeprefix(BOM_UTF8)
    *whole_lines, last = body.split(b"\n")
    lines = [*(line + b"\n" for line in whole_lines), last]
    pieces = [BOM_UTF8] if file.content.startswith(BOM_UTF8) else []
    new_origins: list[int] = []
    for number, (line, origin) in enumerate(zip(lines, file.origins, strict=True), 1):
        ending = b"\r\n" if line.endswith(b"\r\n") else b"\n"
        replacement = [new + ending for new in mends[number].encode().splitlines()] if number in mends else [line]
        pieces += replacement
        new_origins += [origin] * len(replacement)
    new_origins += file.origins[-1:] if len(lines) in mends else []  # the empty line after the new last line end
    return UserDictionary(file.path, b"".join(pieces), new_origins)
