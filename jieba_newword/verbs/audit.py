"""`audit`: what is wrong with a jieba user dictionary, and a copy that is right."""

from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from typing_extensions import Unpack

from ..errors import NewwordError
from ..options import File, Names, ReadingOptions, Resources, takes_keywords
from ..pipeline.kit import Kit
from ..pipeline.opening import Find, open_run
from ..pipeline.run import Run
from ..pipeline.settings import file_path, listed_names
from ..pipeline.table import Table
from ..reading.earlier import HEAD, is_earlier_output, read_head
from ..reading.sources import Source
from ..userdict.checks import Subject, check_default_tags, check_file
from ..userdict.file import UserDictionary, read_user_dictionary
from ..userdict.findings import KINDS, Finding
from ..userdict.mending import mend
from ..userdict.syntax import COMMENT
from ..userdict.usage import check_usage
from ..writing.atomic import check_writable
from ..writing.locks import locked
from ..writing.outputs import STANDARD_OUTPUT, check_output, write


class AuditOptions(ReadingOptions, Resources, total=False):
    output: Annotated[File | None, "Write a mended copy here."]
    in_place: Annotated[bool | None, "Mend the dictionary itself."]
    force: Annotated[bool | None, "Replace the output even if it holds prose."]
    drop_unused: Annotated[bool | None, "Count an entry that is not in the text as a fault, and drop it."]
    retag: Annotated[bool | None, "Give the entries tagged `n` the tags that `discover` would."]
    skip: Annotated[Names | None, "Kinds of finding neither to report nor to mend."]


@dataclass(frozen=True)
class Audit:
    """What `audit` found in a dictionary."""

    path: Path
    entries: int
    """The lines that are not blank."""
    findings: list[Finding]
    """The faults and the notes, in the order of their lines."""
    written: Path | None
    """Where the mended dictionary went, if anywhere."""
    tally: Counter[str]
    """What reading the text skipped or noticed."""

    @property
    def faults(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.is_fault]


@takes_keywords
def audit(kit: Kit, dictionary: File, inputs: object = None, **options: Unpack[AuditOptions]) -> Audit:
    """Check a jieba user dictionary, alone or against a text that is given as the inputs of `discover` are."""
    path = file_path("dictionary", dictionary)
    _check_options(options, has_text=inputs is not None)
    file = read_user_dictionary(path, missing_ok=False)
    format = "jieba" if options.get("output") else None
    settings = kit.settings("audit", {**options, "format": format, "keep_repeats": True})
    if options.get("in_place"):
        check_writable(path)
    for output in set(settings.output) - {STANDARD_OUTPUT}:
        check_output(output, [path], ", or mend it with --in-place", settings.force)

    def all_but_the_dictionary(find: Find) -> list[Source]:
        sources = find([] if inputs is None else inputs)
        texts = [source for source in sources if source.path != path.resolve()]
        if options.get("in_place"):
            _refuse_swapped(file, texts)
        return texts

    with open_run(kit, inputs, settings, all_but_the_dictionary, file) as run, closing(run.workspace):
        check = _Checker(run, options, has_text=inputs is not None)
        if options.get("in_place"):
            file, findings = _mend_in_place(path, check)
            written: Path | None = path
        elif settings.output:
            written = settings.output[0]
            mended, findings = mend(file, check)
            write({written: mended.content})
        else:
            written = None
            findings = list(check(file))
    entries = len(file.fields.words) - file.fields.words.count("")
    return Audit(path, entries, sorted(findings, key=lambda finding: finding.line), written, run.tally)


def _refuse_swapped(file: UserDictionary, texts: list[Source]) -> None:
    """A search log passes for a faulty list of words, and a mend would rewrite it."""
    other = texts[0].path if len(texts) == 1 else None
    if other is None or not other.is_file() or is_earlier_output(file.content[:HEAD]):
        return
    if is_earlier_output(read_head(other)):
        raise NewwordError(f"{texts[0].name} is a list of entries, not a text: name the dictionary before the text")


def _check_options(options: AuditOptions, has_text: bool) -> None:
    if options.get("in_place") and options.get("output"):
        raise NewwordError("give --in-place or -o, not both")
    if options.get("drop_unused") and not has_text:
        raise NewwordError("--drop-unused needs the text that uses the entries: name it after the dictionary")
    if unknown := _skipped(options) - set(KINDS):
        raise NewwordError(f"--skip takes {', '.join(KINDS)}; not {min(unknown)!r}")


def _skipped(options: AuditOptions) -> set[str]:
    return set(listed_names("skip", options.get("skip") or ()))


class _Checker:
    """Applies the checks that the options choose, to the file and to each mended copy of it."""

    def __init__(self, run: Run, options: AuditOptions, has_text: bool) -> None:
        self._run = run
        self._options = options
        self._has_text = has_text
        self._guessed_tags: dict[str, str] = {}

    def __call__(self, file: UserDictionary) -> Iterator[Finding]:
        skipped = _skipped(self._options)
        return (finding for finding in self._findings(file) if finding.kind not in skipped)

    def _findings(self, file: UserDictionary) -> Iterator[Finding]:
        run = self._run
        run.workspace.announce("checking")
        subject = Subject(file, run.lexicon, run.lists)
        yield from check_file(subject)
        if self._has_text:
            yield from check_usage(subject, run.lines, run.workspace, bool(self._options.get("drop_unused")))
        if self._options.get("retag"):
            yield from check_default_tags(subject, self._guess_tags)

    def _guess_tags(self, words: list[str]) -> Mapping[str, str]:
        if unguessed := [word for word in words if word not in self._guessed_tags]:
            self._guessed_tags.update(zip(unguessed, Table.of_words(self._run, unguessed)["tag"], strict=True))
        return self._guessed_tags


def _mend_in_place(path: Path, check: _Checker) -> tuple[UserDictionary, list[Finding]]:
    """An update waits for the lock. An editor knows of none, so its change is looked for."""
    with locked(path):
        file = read_user_dictionary(path, missing_ok=False)
        mended, findings = mend(file, check)
        kinds = {finding.kind for finding in findings if not COMMENT.match(finding.word)}
        if not mended.words and kinds and kinds <= {"misread", "dead"}:
            raise NewwordError(f"mending would empty {path}, so it is left as it is: audit it without --in-place")
        if read_user_dictionary(path).content != file.content:
            raise NewwordError(f"{path} was edited during the audit, and is left as it is: run again")
        if mended.content != file.content:
            write({path: mended.content})
    return file, findings
