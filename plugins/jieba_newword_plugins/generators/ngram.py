"""Character n-grams. No segmenter is involved, so a name that jieba cuts across is still a candidate."""

from collections.abc import Iterator

from jieba_newword import Candidates, Generator, Run, count_ngrams, hookimpl


def generate(run: Run) -> Candidates:
    # Most frequent strings are pieces. Leaving them out here spares writing them down for that filter to drop.
    min_variety = 2 if run.uses_filter("pieces") else 0
    blocks, pieces = count_ngrams(run.corpus, run.min_count, run.max_len, min_variety=min_variety)
    return Candidates(blocks, {"pieces": pieces})


@hookimpl
def newword_generators() -> Iterator[Generator]:
    yield Generator("ngram", "every frequent run of 2 to --max-len units within a clause", generate)
