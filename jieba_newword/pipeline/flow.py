"""The flow that every verb uses.

read ─▶ clean ─▶ generate ─▶ screen ─▶ score ─▶ refine ─▶ select ─▶ write
└ open_run ─┘    └────────────────── mine ─────────────────────┘    deliver
"""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import count

import numpy as np

from .generation import Generated, generate
from .ledger import Ledger, standing
from .refining import apply_labelled_tags, refine
from .run import Run
from .scoring import score
from .selection import BELOW_TOP, IN_DICTIONARY, Choice, select
from .table import Table

POOL_GROWTH = 8


@dataclass(frozen=True)
class Mined:
    """What each stage gave."""

    candidates: Generated
    shortlist: Table
    listed: Table
    ledger: Ledger

    @property
    def counts(self) -> dict[str, int]:
        """The listed words, with their counts."""
        return dict(zip(self.listed["word"], self.listed["count"].tolist(), strict=True))


def mine(run: Run, choice: Choice, watched: Iterable[str] = ()) -> Mined:
    """Find a run's words. The ledger says why any `watched` or accepted word was dropped."""
    candidates = generate(run)
    for attempt in count():
        ledger = Ledger([*watched, *choice.accepted])
        shortlist = score(run, candidates, choice, _pool(choice, attempt), ledger)
        left_out = ledger.counts[BELOW_TOP]
        for step in run.plan.late_steps:  # in this function, so that no caller keeps an earlier table in memory
            shortlist = refine(shortlist, step, choice, ledger)
        if "tag" not in run.plan.refined:
            apply_labelled_tags(shortlist)
        copy = Table(run, shortlist.columns, shortlist.model)  # as selecting marks the rows that it drops
        listed = select(copy, choice, ledger)
        if not left_out or _is_full(listed, choice, ledger):
            break
    return Mined(candidates, shortlist, listed, ledger)


def _pool(choice: Choice, attempt: int) -> int | None:
    """Late filters thin the shortlist, so `top` needs a longer one to start from."""
    if choice.top is None:
        return None
    pool: int = (2 * choice.top + 1000) * POOL_GROWTH**attempt
    return pool


def _is_full(listed: Table, choice: Choice, ledger: Ledger) -> bool:
    return int(np.count_nonzero(standing(listed))) + ledger.counts[IN_DICTIONARY] >= (choice.top or 0)
