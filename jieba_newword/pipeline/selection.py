"""Select: which scored rows are listed, and in what order. Every verb's list is settled here."""

import math
from collections.abc import Collection, Container
from dataclasses import dataclass

import numpy as np

from ..arrays import Array, is_in
from ..errors import NewwordError
from ..kernels.encode import FIRST_SPELLED
from ..learning.model_file import TAGS
from .ledger import Ledger, standing
from .run import Run
from .table import Table

BELOW_THRESHOLD, BELOW_TOP, OTHER_TAG, IN_DICTIONARY = "threshold", "top", "tag", "update"
MOST_NEAR_MISSES, NEAR = 200, 0.5
"""A near miss has at least this share of the threshold."""
TRADITIONAL_SHARE = 0.15
"""In traditional text about a third of the characters have a simplified form."""


@dataclass(frozen=True)
class Choice:
    """What the user asks of a list."""

    threshold: float
    top: int | None = None
    sort: str = "score"
    confident: float = math.inf
    """With `top`, rows that reach this score all compete for the places, when another column gives the order."""
    tags: Collection[str] = ()
    no_tags: Collection[str] = ()
    accepted: Collection[str] = ()
    """Listed if they occur at all, whatever the filters, the threshold and `top` say."""
    held: Container[str] = ()
    """The dictionary that the run adds to. It is asked late, since a long one is read while the text is mined."""
    per: str | None = None
    """A column in rising order, each of whose values has its own `top` rows."""

    @classmethod
    def of_finds(cls, run: Run) -> "Choice":
        """For the discovery within another verb, whose own rows `top` and `update` are about."""
        return cls(
            least_score(run.settings.threshold, run.default_threshold), accepted=frozenset(run.accepted.values())
        )

    @classmethod
    def of_options(cls, run: Run) -> "Choice":
        settings = run.settings
        tags = {*run.lexicon.stock.tag_names, *run.lists.tags.values(), *TAGS, "vn", "eng"} - {""}
        if unknown := {*settings.tag, *settings.no_tag} - tags:
            raise NewwordError(f"--tag and --no-tag take {', '.join(sorted(tags))}; not {min(unknown)!r}")
        if settings.update and run.default_threshold == -math.inf and settings.threshold is None and not settings.top:
            raise NewwordError(
                f"the scorer {settings.scorer} has no threshold, so --update would add every candidate: "
                "give --threshold or --top"
            )
        return cls(
            least_score(settings.threshold, run.default_threshold, settings.top),
            settings.top,
            settings.sort,
            least_score(settings.threshold, run.default_threshold),
            settings.tag,
            settings.no_tag,
            frozenset(run.accepted.values()),
            run.lists.updated or (),
        )


def least_score(given: float | None, default: float, top: int | None = None) -> float:
    """Asking for the `top` rows lifts the default threshold, but not one that the user gives."""
    if given is not None:
        return given
    return -math.inf if top else default


def select(table: Table, choice: Choice, ledger: Ledger) -> Table:
    """The rows to list, of a table that comes best first."""
    table = above_threshold(table, choice, ledger)
    if len(table) and (choice.tags or choice.no_tags):
        table = ledger.keep(table, has_wanted_tag(table, choice), OTHER_TAG, _tag_reason)
    table = _best(table, choice, ledger)
    listed = standing(table) | _accepted(table, choice)
    fresh = ~is_in(table["word"], choice.held)  # only now, so that a second run finds the same `top` and adds nothing
    ledger.counts[IN_DICTIONARY] += int(np.count_nonzero(listed & ~fresh))
    for word in filter(choice.held.__contains__, ledger.watched):
        ledger.reasons[word][IN_DICTIONARY] = f"it is in {table.run.settings.update} already (--update)"
    return table.take(listed & fresh)


def best_first(table: Table) -> Table:
    """Ties go by count, and then by code point. In mostly simplified text, script variants go last."""
    strays = table["variant"].astype(bool)
    if strays.any():
        strays &= _is_mostly_simplified(table.run)
    return table.take(np.lexsort((table["word"].astype(str), -table["count"], -table["score"], strays)))


def above_threshold(table: Table, choice: Choice, ledger: Ledger, spared: Array | bool = False) -> Table:
    def why(row: Table) -> str:
        if np.isnan(row["score"][0]):
            return "the scorer rejected it"
        return f"its score, {row['score'][0]:.3g}, is below the threshold of {choice.threshold:g} (--threshold)"

    return ledger.keep(table, (table["score"] >= choice.threshold) | spared, BELOW_THRESHOLD, why)


def within_top(table: Table, kept: Array, choice: Choice, ledger: Ledger) -> Table:
    reason = f"it is not among the {choice.top} best (--top)"
    return ledger.keep(table, kept | ~standing(table), BELOW_TOP, lambda _: reason)


def passing(table: Table, choice: Choice) -> Array:
    """Whether each row still stands, and reaches the threshold."""
    passes: Array = standing(table) & (table["score"] >= choice.threshold)
    return passes


def contenders(table: Table, choice: Choice) -> Array:
    """Whether each row could be listed, whichever column gives the order. The table comes best first."""
    passes = passing(table, choice)
    within_reach = _first(passes, choice.top) | (table["score"] >= choice.confident)
    contends: Array = (passes & within_reach) | _accepted(table, choice)
    return contends


def near_misses(table: Table, choice: Choice) -> Array:
    """Whether each row is among the best of those just under the threshold."""
    near = standing(table) & (table["score"] < choice.threshold) & (table["score"] >= NEAR * choice.threshold)
    return highest(table, near, MOST_NEAR_MISSES)


def highest(table: Table, among: Array, most: int) -> Array:
    """Whether each row has one of the highest scores `among` these rows. Ties stay."""
    scores = table["score"][among]
    if len(scores) <= most:
        return among
    best: Array = among & (table["score"] >= np.partition(scores, -most)[-most])
    return best


def _is_mostly_simplified(run: Run) -> bool:
    counts = run.corpus.unit_counts[:FIRST_SPELLED]
    traditional = counts[run.lexicon.simplify[:FIRST_SPELLED] != np.arange(FIRST_SPELLED)].sum()
    return bool(traditional < TRADITIONAL_SHARE * run.corpus.size)


def _best(table: Table, choice: Choice, ledger: Ledger) -> Table:
    if choice.sort != "score" and len(table):
        table = within_top(table, contenders(table, choice), choice, ledger)
        table = table.take(_order(table, choice.sort))
    groups = table[choice.per] if choice.per else None
    return within_top(table, _first(standing(table), choice.top, groups), choice, ledger)


def _order(table: Table, name: str) -> Array:
    """Numbers fall and texts rise. Ties keep their order."""
    column = table[name]
    if column.ndim > 1:
        raise NewwordError(f"--sort takes a column of numbers or texts, and {name!r} has several values a row")
    return np.argsort(-column.astype(float) if column.dtype.kind in "biuf" else column.astype(str), kind="stable")


def _first(among: Array, most: int | None, groups: Array | None = None) -> Array:
    if most is None:
        return among
    places = np.cumsum(among)
    if groups is not None:
        places -= (places - among)[np.searchsorted(groups, groups)]
    first: Array = among & (places <= most)
    return first


def _accepted(table: Table, choice: Choice) -> Array:
    if not choice.accepted or not len(table):
        return np.zeros(len(table), bool)
    accepted: Array = is_in(table["word"], choice.accepted) & (table["count"] > 0) & has_wanted_tag(table, choice)
    return accepted


def has_wanted_tag(table: Table, choice: Choice) -> Array:
    """A tag covers its finer forms: `nr` takes jieba's `nrt` and `nrfg` too. `n` and `v` stand for themselves."""
    if not (choice.tags or choice.no_tags) or "tag" not in table.columns:
        return np.ones(len(table), bool)

    def has_one_of(tags: Collection[str]) -> Array:
        return np.array([tag in tags or tag[:2] in tags for tag in table["tag"]], bool)

    wanted: Array = (has_one_of(choice.tags) | (not choice.tags)) & ~has_one_of(choice.no_tags)
    return wanted


def _tag_reason(row: Table) -> str:
    return f"its tag is {row['tag'][0]} (--tag, --no-tag)"
