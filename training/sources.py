"""The texts that the model learns from, and what is known about their words. docs/quality.md describes them."""

import gzip
import json
import lzma
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from planting import crossed, planted

from jieba_newword.learning.gold import folded
from jieba_newword.lexicon.lexicon import load_lexicon

LABELS = Path(__file__).with_name("labels.tsv")
VERDICTS = Path(__file__).with_name("verdicts.tsv")
SEGMENTED = ("derm", "patent", "novel", "forum", "wiki", "trad", "cantonese")
MARKED = ("encyclopedia", "finance", "papers", "phones", "titles", "travel")
TWINS = {"wiki", "trad", "encyclopedia"}
"""These share sentences, so none is left out without the others."""
EVERYDAY = ("chat", "drama", "encyclopedia", "fiction", "reviews")
MIXED_SAMPLES = {"mixed/3": slice(0, None, 3), "mixed/20": slice(1, None, 20), "mixed/150": slice(2, None, 150)}
"""Several sizes of one corpus, so that a probability means the same at any size."""
MIXED_PARTS = 4
ARTICLE = re.compile("第[一二三四五六七八九十百零]+条|（[一二三四五六七八九十]+）")
TRADITIONAL = re.compile("[為於與國個這]")
"""These pick out the laws, and the lines in traditional script, which are mostly Wikipedia's."""
ARTICLE_STEP = 4
SHORT_TEXT = 40_000
HELD_OUT_TEXTS = ("deep-learning.txt", "recipes.txt")
QUESTIONS_END = "2022-11-01"
"""Later questions are kept for judging hot words."""
REJECTED, UNTAGGED = "0", "1"
"""The labels that are no tags."""
SOUND, FRAGMENT = "sound", "fragment"
"""Verdicts. All the others name faults too."""
MARK_TAGS = {"PER": "nr", "LOC": "ns", "ORG": "nt", "book": "n", "music": "n", "video": "n", "target": "n"}
CREDITS = {
    "derm": "derm: Ye et al., NAACL 2019 (MPL-2.0)",
    "patent": "patent: Ye et al., NAACL 2019 (MPL-2.0)",
    "novel": "novel: Ye et al., NAACL 2019, segmented by Zhang et al., 2014 (MPL-2.0)",
    "forum": "forum: Xing et al., COLING 2018 (MIT)",
    "wiki": "wiki: Universal Dependencies Chinese GSDSimp and CFL (CC BY-SA)",
    "trad": "trad: Universal Dependencies Chinese GSD, PUD and HK (CC BY-SA)",
    "cantonese": "cantonese: Luke Kang Kwong, HKCanCor (CC BY 4.0)",
    "gcdt": "gcdt: Peng, Liu and Zeldes, GCDT (Apache-2.0)",
    "encyclopedia": "encyclopedia: Universal NER (CC BY-SA 4.0)",
    "finance": "finance: Tsinghua NLP, FinRE (MIT)",
    "papers": "papers: Li et al., 2022, CSL (Apache-2.0)",
    "phones": "phones: the authors of DiaASQ (MIT)",
    "titles": "titles: LG-1/video_music_book_datasets (MIT)",
    "travel": "travel: Tsinghua CoAI, CrossWOZ (Apache-2.0)",
    "terms": "term lists: THUOCL, Tsinghua NLP (MIT)",
    "everyday": "contexts: KdConv, CPED and ASAP (Apache-2.0); the SCP Chinese wiki and CMRC 2018 (CC BY-SA)",
    "mixed": "contexts: PRC laws, classic novels, DRCD, and the docs of TiDB, PaddlePaddle, JavaGuide and OI Wiki",
    "questions": "contexts: Zhihu hot questions of autumn 2022, from justjavac/zhihu-trending-hot-questions",
    "labels": "in training/: model-labelled labels.tsv and verdicts.tsv, and model-written coinages.tsv",
    "wording": "wording: distilled from Google's bert-base-chinese (Apache-2.0)",
    "pairs": "wording: pairs of words from the language model of the open-gram project (CC BY-SA 3.0)",
    "tagger": "readings by the small LAC network of Baidu's that jieba ships (Apache-2.0)",
}


@dataclass(frozen=True)
class Source:
    name: str
    text: str
    gold: Path | None = None
    """Some of the text, segmented by people."""
    marks: dict[str, str] = field(default_factory=dict)
    """The names and terms that people marked, each with its tag or UNTAGGED."""
    coinages: dict[str, str] = field(default_factory=dict)
    """The words that were planted in it, with their tags or REJECTED."""
    is_crossed: bool = False
    """Whether jieba often cuts across those. Only the verdicts' trees learn from such a text."""


def sources(data: Path) -> Iterator[Source]:
    for name in SEGMENTED:
        folder = data / "yardstick/sets" / name
        yield Source(name, _text(folder / "raw.txt"), folder / "gold.txt")
    gcdt = data / "corpora/gcdt-segmented.txt"
    yield Source("gcdt", _text(gcdt).replace(" ", ""), gcdt)
    for name in MARKED:
        yield _marked(name, data / f"yardstick/names/{name}.jsonl")
    for name in EVERYDAY:
        text = _text(data / f"corpora/everyday/{name}.txt")
        yield Source(f"everyday/{name}", text)
        for part, sample in enumerate((text, text[:SHORT_TEXT], text[-SHORT_TEXT:])):
            with_coinages, coinages = planted(sample, seed=f"{name}/{part}")
            yield Source(f"planted/{name}/{part}", with_coinages, coinages=coinages)
        with_coinages, coinages = crossed(text, seed=name)
        yield Source(f"crossed/{name}", with_coinages, coinages=coinages, is_crossed=True)
    yield Source("questions", _questions(data))
    lines = _mixed_lines(data)
    for name, sample in MIXED_SAMPLES.items():
        yield Source(name, "".join(lines[sample]))
    yield Source("mixed/laws", "".join(list(filter(ARTICLE.match, lines))[::ARTICLE_STEP]))
    traditional = "".join(filter(TRADITIONAL.search, lines))
    yield Source("mixed/traditional", traditional.translate(load_lexicon().simplify.tolist()))


def unjudged_texts(data: Path) -> Iterator[str]:
    """The texts that no figure is measured on. The large one comes in parts."""
    for name in EVERYDAY:
        yield _text(data / f"corpora/everyday/{name}.txt")
    yield _questions(data)
    lines = _mixed_lines(data)
    for part in range(MIXED_PARTS):
        yield "".join(lines[part::MIXED_PARTS])


def model_labels() -> dict[str, dict[str, str]]:
    """For each source, candidates that were judged alone: with their tag, or UNTAGGED, or REJECTED."""
    return _by_source(LABELS)


def model_verdicts() -> dict[str, dict[str, str]]:
    """For each source, likely candidates that were judged in three of their places: SOUND, or their kind of fault."""
    return _by_source(VERDICTS)


def listed_terms(data: Path) -> set[str]:
    lists = [path for path in (data / "corpora/term-lists").glob("THUOCL_*.txt") if "poem" not in path.name]
    return {folded(line.split()[0]) for path in lists for line in _text(path).splitlines() if line.split()}


def _by_source(path: Path) -> dict[str, dict[str, str]]:
    labels: dict[str, dict[str, str]] = defaultdict(dict)
    for line in _text(path).splitlines()[1:]:
        source, label, words = line.split("\t")
        labels[source] |= dict.fromkeys(map(folded, words.split()), label)
    return labels


def _marked(name: str, path: Path) -> Source:
    """A string counts as marked if it is so in half of its occurrences."""
    rows = {row["text"]: row["spans"] for row in map(json.loads, _text(path).split("\n")[:-1])}
    text = "".join(f"{line}\n" for line in rows)
    kinds: dict[str, Counter[str]] = defaultdict(Counter)
    for line, spans in rows.items():
        for start, stop, kind in spans:
            kinds[line[start:stop]][kind] += 1
    marks = {
        folded(word): MARK_TAGS.get(counts.most_common(1)[0][0], UNTAGGED)
        for word, counts in kinds.items()
        if 1 < counts.total() >= text.count(word) / 2
    }
    return Source(name, text, marks=marks)


def _questions(data: Path) -> str:
    with gzip.open(data / "corpora/questions-by-day.jsonl.gz", "rt", encoding="utf-8") as file:
        return "\n".join(row["text"] for row in map(json.loads, file) if row["date"] < QUESTIONS_END)


def _mixed_lines(data: Path) -> list[str]:
    held_out = {line.strip() for name in HELD_OUT_TEXTS for line in _text(data / "corpora" / name).split("\n")}
    with lzma.open(data / "corpora/mixed-95mb.txt.xz", "rt", encoding="utf-8") as file:
        return [line for line in file if line.strip() not in held_out]


def _text(path: Path) -> str:
    return path.read_text(encoding="utf-8-sig")
