"""`discover`: the words and terms of a text that jieba lacks."""

from dataclasses import replace

from typing_extensions import Unpack

from ..options import Discovery, Selecting, Writing, takes_keywords
from ..pipeline.delivery import deliver
from ..pipeline.flow import mine
from ..pipeline.kit import Kit
from ..pipeline.opening import open_run
from ..pipeline.refining import just_missed
from ..pipeline.result import Result
from ..pipeline.run import Run
from ..pipeline.selection import Choice
from ..writing.outputs import sinks_of


class DiscoverOptions(Selecting, Writing, Discovery, total=False):
    """The keywords of `discover`."""


@takes_keywords
def discover(kit: Kit, inputs: object, **options: Unpack[DiscoverOptions]) -> Result:
    """Find the words and terms of a text that jieba lacks, best first."""
    settings = kit.settings("discover", options)
    sinks = sinks_of(settings.output, settings.format, kit.registry)
    required = [column for sink in sinks for column in sink.requires]
    with open_run(kit, inputs, replace(settings, show=(*settings.show, *required))) as run:
        return deliver(_found(run))


def _found(run: Run) -> Result:
    """The shortlist goes when this returns, which leaves its memory to the sinks."""
    choice = Choice.of_options(run)
    mined = mine(run, choice)
    listed = mined.counts
    unlisted = {
        label: next(iter(mined.ledger.reasons[word].values()), "the text is empty")
        for label, word in run.accepted.items()
        if word not in listed and word not in choice.held
    }
    details = {"threshold": choice.threshold, "accepted_unlisted": unlisted}
    near_misses = just_missed(mined.shortlist, choice)
    return Result("discover", mined.listed.shown(), run, +mined.ledger.counts, details, near_misses)
