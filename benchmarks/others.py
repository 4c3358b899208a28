"""The other side of each comparison, as a whole process: `python others.py NAME TEXT`. Local algorithms only."""

import io
import sys
from collections import deque
from pathlib import Path

PEERS = ("smoothnlp==0.4.0", "jionlp==1.5.31", "sentencepiece==0.2.3", "spacy-pkuseg==1.0.2")
PKUSEG_WHEEL = (
    "--python-version",
    "3.7",
    "--platform",
    "manylinux1_x86_64",
    "--only-binary",
    ":all:",
    "pkuseg==0.0.25",
)
"""How pip finds the wheel that holds pkuseg's default model."""


def jieba_start(_: Path) -> None:
    import jieba

    jieba.initialize()


def jieba_cut(path: Path) -> None:
    import jieba

    with path.open(encoding="utf-8") as lines:
        for line in lines:
            deque(jieba.cut(line), 0)


def jieba_textrank(path: Path) -> None:
    import jieba.analyse

    print(jieba.analyse.textrank(path.read_text(encoding="utf-8")))


def smoothnlp(path: Path) -> None:
    from smoothnlp.algorithm.phrase import extract_phrase

    print(extract_phrase(path.read_text(encoding="utf-8").splitlines(), max_n=4, min_freq=5))


def jionlp(path: Path) -> None:
    from jionlp.algorithm.new_word import new_word_discovery

    print(len(new_word_discovery(str(path), min_freq=3)))


def sentencepiece(path: Path) -> None:
    from sentencepiece import SentencePieceTrainer

    SentencePieceTrainer.train(
        input=str(path), model_writer=io.BytesIO(), model_type="unigram", vocab_size=32_000, max_sentencepiece_length=6
    )


def pkuseg(path: Path) -> None:
    """Its model lies in the working folder."""
    import spacy_pkuseg

    cut = spacy_pkuseg.pkuseg(model_name="pkuseg/models/default", user_dict=None).cut
    with path.open(encoding="utf-8") as lines:
        for line in lines:
            cut(line)


if __name__ == "__main__":
    globals()[sys.argv[1]](Path(sys.argv[2]))
