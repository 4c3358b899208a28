from collections import Counter

import pytest

from jieba_newword import Cleaner
from jieba_newword.corpus.cleaning import clean
from jieba_newword.plugin.registry import Registry


@pytest.fixture(scope="session")
def cleaned():
    """Gives a record's text after the built-in cleaners, which must keep its line ends."""
    cleaners = sorted(Registry().all(Cleaner), key=lambda cleaner: cleaner.order)

    def cleaned(*texts):
        results = clean([f"{text}\n" for text in texts], cleaners, Counter())
        assert [result.count("\n") for result in results] == [text.count("\n") + 1 for text in texts]
        return results[0][:-1] if len(texts) == 1 else [result[:-1] for result in results]

    return cleaned


@pytest.fixture(scope="session")
def prose(reviews):
    """The lines of the model-written sample."""
    return reviews.read_text(encoding="utf-8").splitlines()
