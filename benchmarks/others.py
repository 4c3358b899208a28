"""The other side of each comparison, as a whole process: `python others.py NAME TEXT`. Local algorithms only."""

import io
import sys
from collections import deque
from pathlib import Path

PEERS = ("smoothnlp==0.4.0", "jionlp==1.5.31", "sentencepiece==0.2.3")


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


def smoothnlp(path: Path, max_n: int = 4, min_freq: int = 5) -> None:
    from smoothnlp.algorithm.phrase import extract_phrase

    print(extract_phrase(path.read_text(encoding="utf-8").splitlines(), max_n=max_n, min_freq=min_freq))


def smoothnlp_6_3(path: Path) -> None:
    smoothnlp(path, max_n=6, min_freq=3)


def jionlp(path: Path) -> None:
    from jionlp.algorithm.new_word import new_word_discovery

    print(len(new_word_discovery(str(path), min_freq=3)))


def sentencepiece(path: Path) -> None:
    from sentencepiece import SentencePieceTrainer

    SentencePieceTrainer.train(
        input=str(path), model_writer=io.BytesIO(), model_type="unigram", vocab_size=32_000, max_sentencepiece_length=6
    )


if __name__ == "__main__":
    globals()[sys.argv[1]](Path(sys.argv[2]))
