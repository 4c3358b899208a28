"""What a run says about itself when it ends."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from ..corpus.cleaning import STRIPPED
from ..kernels.encode import FIRST_SPELLED, HAN, SCRIPTS
from ..pipeline.ledger import filter_reason
from ..pipeline.result import Result
from ..pipeline.run import Run
from ..pipeline.selection import BELOW_THRESHOLD, BELOW_TOP, IN_DICTIONARY, OTHER_TAG
from ..writing.outputs import STANDARD_OUTPUT
from ..writing.text import printable
from .updating import about_update

SHOWN_WORDS = 12
SHOWN_NEAR_MISSES = 6
SHOWN_WITHHELD = 5
SHOWN_LINES = 20
EMPTY = "Found nothing: the input is empty, has no Chinese characters or Latin letters, or had them turned into ?"


def about_reading(run: Run) -> Iterator[str]:
    yield from (f"warning: {message}" for message in run.registry.broken)
    yield from (f"Plugins: {message}." for message in run.registry.overridden)
    yield from about_input({"repeated lines counted once": run.lines.repeats, **run.tally})
    if run.settings.strip and not run.tally[STRIPPED]:
        yield printable(f"warning: --strip matched nothing: {' '.join(run.settings.strip)}")
    if run.settings.known or run.settings.block or run.settings.labels:
        lists = run.lists
        sizes = {"known": len(lists.known), "accepted": len(lists.accepted), "blocked or rejected": len(lists.blocked)}
        yield f"Your lists: {', '.join(f'{size:,} {kind}' for kind, size in sizes.items() if size) or 'no words'}."


def about_input(tally: Mapping[str, int]) -> Iterator[str]:
    if remarks := [f"{phrase}: {count:,}" for phrase, count in tally.items() if count]:
        yield f"Input: {'; '.join(remarks)}."


def about_discovery(result: Result) -> Iterator[str]:
    run, settings = result.run, result.run.settings
    cut_off = f"top {settings.top}" if settings.top else f"threshold {result.details['threshold']:g}"
    yield (
        f"Mined {run.corpus.size:,} characters: minimum count {run.min_count}, maximum length {run.max_len}, "
        f"scorer {run.plan.scorer.name}, {cut_off}."
    )
    if run.corpus.size and not _has_chinese(run):
        yield "warning: the input has no Chinese character: it may be encoded, or was saved with a ? for each"
    yield from _found(result) if len(result) else _why_empty(result)
    if near := result.near_misses:
        commonest = near["word"][np.argsort(-near["count"], kind="stable")[:SHOWN_NEAR_MISSES]]
        if len(commonest):
            yield f"Just under the threshold: {' '.join(commonest)}"
    unlisted = list(result.details["accepted_unlisted"].items())
    for word, reason in unlisted[:SHOWN_LINES]:
        yield printable(f"Accepted but not listed: {word}, as {reason}.")
    if len(unlisted) > SHOWN_LINES:
        yield f"Accepted but not listed: {len(unlisted) - SHOWN_LINES:,} more."


def _has_chinese(run: Run) -> bool:
    units = run.corpus.present.view()[0]
    return bool((SCRIPTS[units[units < FIRST_SPELLED]] == HAN).any())


def _found(result: Result) -> Iterator[str]:
    kinds = list(zip(result.words, result.columns["variant"], strict=True))
    if finds := [word for word, variant in kinds if not variant]:
        yield f"Found {len(finds):,}: {_some(finds)}"
    if variants := [word for word, variant in kinds if variant]:
        yield f"Found {len(variants):,} variants, known words in another script: {_some(variants)}"


def about_writing(result: Result) -> Iterator[str]:
    run = result.run
    if updated := run.lists.updated:
        yield from about_update(result, updated)
    for output in run.outputs:
        written = f"{len(result.entries.frequencies):,} entries" if output.sink.name == "jieba" else output.sink.name
        if output.path != STANDARD_OUTPUT:
            yield f"Wrote {output.path} ({written})."
    if updated or any(output.sink.name == "jieba" for output in run.outputs):
        withheld = result.entries.withheld
        for reason, count in Counter(withheld.values()).items():
            words = [word for word in withheld if withheld[word] == reason]
            yield f"Withheld {count:,} from the dictionary, {reason}: {_some(words, SHOWN_WITHHELD)}"


def about_misread(messages: Sequence[str]) -> Iterator[str]:
    yield from (f"warning: {message}" for message in messages[:SHOWN_LINES])
    if len(messages) > SHOWN_LINES:
        yield f"warning: jieba would misread {len(messages) - SHOWN_LINES:,} more lines"


def _why_empty(result: Result) -> Iterator[str]:
    run = result.run
    if not run.corpus.size:
        yield EMPTY
    elif held := result.dropped.get(IN_DICTIONARY):
        yield f"Found nothing new: the --update dictionary has all {held:,} finds already."
    elif not result.dropped:
        remedy = "give more text, or lower --min-count" + (", or add --keep-repeats" if run.lines.repeats else "")
        yield f"Found nothing: no candidate occurs {run.min_count} times; {remedy}."
    else:
        yield f"Found nothing. All {sum(result.dropped.values()):,} candidates were dropped:"
        yield from (f"{count:9,}  {_stage(run, stage)}" for stage, count in result.dropped.items())


def _stage(run: Run, name: str) -> str:
    filters = {chosen.name: chosen for chosen in run.plan.filters}
    if name in filters:
        return f"by {filter_reason(filters[name])}"
    if name.startswith("min "):
        return f"by --{name}: lower it"
    return {
        BELOW_THRESHOLD: "below the threshold: lower --threshold, or ask for the --top N",
        BELOW_TOP: "beyond --top",
        OTHER_TAG: "by --tag or --no-tag",
    }.get(name, f"by the {name}: `plugins` lists the options that lower them")


def _some(words: Sequence[str], most: int = SHOWN_WORDS) -> str:
    return " ".join(words[:most]) + (" ..." if len(words) > most else "")
