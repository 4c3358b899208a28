"""`discover`: the words and terms of a text that jieba lacks."""

from typing import Any

from ..errors import naming_keywords
from ..pipeline.ranking import rank
from ..pipeline.result import Result
from ..pipeline.run import open_run
from ..pipeline.settings import make_settings
from ..topics.importance import rank_with_importance
from ..writing.outputs import deliver


@naming_keywords()
def discover(inputs: object, **options: Any) -> Result:
    """Find new words, best first.

    `inputs` is a `str` of text, a `Path` of a file or folder, a data frame, or an iterable of texts, paths or records.
    The options are those of the command line, such as `scorer="ami_lw"` or `top=100`.
    """
    with open_run(inputs, make_settings(options)) as run:
        wanted = run.settings.importance or run.settings.sort == "importance"
        return deliver(rank_with_importance(run) if wanted else rank(run))
