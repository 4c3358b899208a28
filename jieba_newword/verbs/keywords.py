"""`keywords`: the words that a text or each of its documents is about, known and new together."""

from collections.abc import Callable, Sequence
from typing import Annotated, Any

from typing_extensions import Unpack

from ..arrays import Columns, objects
from ..errors import NewwordError
from ..options import Discovery, FindingOptions, Keeping, Names, Writing, takes_keywords
from ..pipeline.delivery import deliver
from ..pipeline.kit import Kit
from ..pipeline.opening import open_run
from ..pipeline.plan import scorer_for
from ..pipeline.result import Result
from ..pipeline.run import Run
from ..pipeline.settings import listed_names
from ..plugin.descriptors import Scorer
from ..topics.glossary import Glossary, make_glossary, mine_finds
from ..topics.learned import Learned
from ..topics.ranking import DEFAULT_SCORER, Ranking, document_counts, inverse_frequency
from ..topics.terms import TERM_COLUMNS
from ..topics.tokens import CONTENT_TAGS, ENGLISH, cut_tokens
from .learn import Learner

TEXT_TOP, DOCUMENT_TOP = 20, 5


class KeywordsOptions(Keeping, Writing, Discovery, total=False):
    """The keywords of `keywords`."""

    per_document: Annotated[bool | None, "Rank each document's own keywords: a row, a line, or a file in a folder."]
    id_column: Annotated[str | int | None, "With `per_document`: the column or field that holds each document's key."]
    pos: Annotated[Names | None, "The parts of speech that a known word may have. By default those of content words."]
    keyword_scorer: Annotated[
        str | Scorer | Callable[..., Any] | None, "What ranks the words: `keyword`, the default, or `jieba_textrank`."
    ]


@takes_keywords
def keywords(kit: Kit, inputs: object, **options: Unpack[KeywordsOptions]) -> Result:
    """Discover new words, cut the text with them, and rank the words that it is about.

    `top` is 20 by default, or with `per_document` 5 for each document.
    """
    learned = kit.learned if isinstance(kit, Learner) else None
    per_document = bool(options.get("per_document"))
    _check_options(options, per_document, learned)
    settings = kit.settings("keywords", options)
    scorer = scorer_for(kit.registry, options.get("keyword_scorer") or DEFAULT_SCORER, "keyword", TERM_COLUMNS)
    pos = _tags(kit, options.get("pos"))
    with open_run(kit, inputs, settings) as run:
        if settings.id_column and run.lines.documents and not run.lines.document_keys():
            raise NewwordError(f"--id-column: the input is plain text, and has no column {settings.id_column!r}")
        glossary = _glossary(run, learned)
        ranking = Ranking(run, scorer, settings.top or (DOCUMENT_TOP if per_document else TEXT_TOP), pos)
        columns = (_of_documents if per_document else _of_text)(ranking, glossary, learned)
        details = {"finds": len(glossary.finds), "scorer": scorer.name}
        return deliver(Result("keywords", _in_order(columns), run, details=details))


def _check_options(options: KeywordsOptions, per_document: bool, learned: Learned | None) -> None:
    given = {name for name, value in options.items() if value is not None}
    if "id_column" in given and not per_document:
        raise NewwordError("--id-column names each document's key: add --per-document")
    if learned and (idle := given & FindingOptions.__annotations__.keys() - {"no_refiner"}):
        raise NewwordError(f"this miner has learned its words, and discovers no more: give {min(idle)!r} to `learn`")


def _tags(kit: Kit, pos: Names | None) -> Sequence[str] | None:
    if pos is None:
        return None
    tags = listed_names("pos", pos)
    names = {*kit.lexicon.simplified.tag_names, *CONTENT_TAGS, ENGLISH} - {""}
    if unknown := set(tags) - names:
        raise NewwordError(f"--pos: no word is tagged {min(unknown)!r}; choose from {', '.join(sorted(names))}")
    return tags


def _glossary(run: Run, learned: Learned | None) -> Glossary:
    if learned is None:
        return make_glossary(run, mine_finds(run))
    return make_glossary(run, learned.glossary.finds) if run.lists.updated else learned.glossary


def _of_text(ranking: Ranking, glossary: Glossary, learned: Learned | None) -> Columns:
    tokens = cut_tokens(ranking.run, ranking.run.lines, glossary, scripts_together=True)
    return ranking.of_text(tokens, learned.idf(tokens) if learned else None)


def _of_documents(ranking: Ranking, glossary: Glossary, learned: Learned | None) -> Columns:
    run = ranking.run
    tokens = cut_tokens(run, run.lines.with_repeats(), glossary)
    idf = learned.idf(tokens) if learned else inverse_frequency(*document_counts(run, tokens))
    columns = ranking.of_documents(tokens, idf)
    if keys := run.lines.document_keys():
        columns["id"] = objects([keys.get(document - 1, "") for document in columns["document"].tolist()])
    return columns


def _in_order(columns: Columns) -> Columns:
    first = {name: columns[name] for name in ("word", "score", "count")}
    return first | ({} if "document" in columns else {"importance": columns["score"]}) | columns
