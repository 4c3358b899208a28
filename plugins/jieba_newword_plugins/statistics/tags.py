"""Each candidate's part of speech, in jieba's own set."""

from collections.abc import Iterator

import numpy as np

from jieba_newword import Array, Statistic, Table, hookimpl

NOUN, PERSON = "n", "nr"
REQUIRES = (
    "characters",
    "length",
    "latin_units",
    "known",
    "dictionary_frequency",
    "read_as_verb",
    "read_as_verbal_noun",
)


def tags(table: Table) -> dict[str, Array]:
    """A script variant takes the known word's tag, and so does a known word, unless a person is in question.

    jieba's dictionary takes many ordinary words for people, such as 明白, and that would spoil a cast list.
    """
    dictionary = table.run.lexicon.simplified
    listed = np.array(dictionary.tag_names, object)[dictionary.tags[dictionary.entries(table["characters"])]]
    has_tag = (table["dictionary_frequency"] > 0) & (listed != "x")
    found = np.where(has_tag, listed, NOUN)
    unsettled = (~has_tag | table["known"]) & (table["latin_units"] < table["length"])
    if unsettled.any():
        read = _read_tags(table if unsettled.all() else table.take(unsettled))
        listed_as_person = np.array([tag.startswith(PERSON) for tag in found[unsettled]])
        overruled = ~has_tag[unsettled] | (listed_as_person != (read == PERSON))
        found[unsettled] = np.where(overruled, read, found[unsettled])
    return {"tag": found}


def _read_tags(table: Table) -> Array:
    model = table.model.tagging
    assert model
    names = list(model.heads)
    read: Array = np.array(names, object)[model.each_log_odds(model.matrix(table), names).argmax(axis=0)]
    verbal_noun = table["read_as_verbal_noun"]
    read[((read == "v") & (verbal_noun > table["read_as_verb"])) | ((read == NOUN) & (verbal_noun > 0.5))] = "vn"
    return read


@hookimpl
def newword_statistics() -> Iterator[Statistic]:
    summary = "nr, ns or nt for a person, place or organisation; else v, vn, a or n. It is as slow as `readings`"
    yield Statistic("tags", summary, tags, REQUIRES, provides=("tag",))
