"""What several folders of tests need besides fixtures."""

import os

import pytest

from jieba_newword import Filter, Generator, discover
from jieba_newword.plugin.registry import Registry

FILTERS = [found.name for found in Registry().all(Filter)]
CONTEXTS = [
    "最近{}成了热门话题。", "他对{}没有兴趣。", "关于{}的报道越来越多。", "我们研究{}已经三年。",
    "专家认为{}前景广阔。", "如今{}正在改变生活。", "很多人把{}当成机会。", "随着{}不断发展，问题也出现了。",
]  # fmt: skip


def posix_only(reason):
    return pytest.mark.skipif(os.name != "posix", reason=reason)


def planted(*words):
    """Lines that hold each word in varied surroundings."""
    return [context.format(word) for word in words for context in CONTEXTS]


def unread():
    """An input for a run that must fail before it reads. Only a glance at the first text is allowed."""
    yield "文本"
    pytest.fail("the input was read")


def unfiltered(inputs, **options):
    """A result that lists every candidate."""
    return discover(inputs, **{"scorer": "frequency", "threshold": 0, "no_filter": FILTERS, **options})


def listing(words, inputs, **options):
    """A result that lists exactly these words."""
    generator = Generator("given", "the test's words", lambda run: words)
    return unfiltered(inputs, generator="given", plugins=[generator], **options)


def saved(result, folder, format):
    """The bytes of a result in one format."""
    result.save(folder / "saved", format=format)
    return (folder / "saved").read_bytes()
