"""A pattern that is searched only near its mark finds what a search of the whole text finds."""

import re

import pytest
from hypothesis import given, settings, strategies as st

from jieba_newword_plugins.cleaners import _text, emoticons, escapes, mentions, social

PATTERNS = {
    name: value
    for module in (emoticons, escapes, mentions, social)
    for name, value in vars(module).items()
    if isinstance(value, _text.Marked)
}
PIECES = [
    *("\n", "\n", " ", ":", "//", "@", "#", "[", "]", "(a", "回复", "小王", "话题", "doge", "row", "。"),
    *("\\u697c", "\\n", "&amp;", "<br>", "[捂脸]", "#话题#", "//@小王:", "回复@小王:", "\n回复 小王:"),
]


@pytest.mark.parametrize("name", PATTERNS)
@settings(max_examples=100, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_stretches_find_all_the_matches(name, text):
    marked = PATTERNS[name]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(_text, "LEAST_STRETCH", 0)
        found = marked.matches(text)
    whole = re.finditer(marked._pattern, text, marked._flags)
    assert [match.span() for match in found] == [match.span() for match in whole]
