"""A nickname after @ is not prose. But @ is a verb too, and people type on after a name without a space."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import filterfalse

from jieba_newword import SOFT_BREAK, Cleaner, hookimpl

from ._text import GAP, HAN_CLASS, Marked, note, outside, replace

PHRASE = "mentions removed"
EMOJI_CLASS = "\u2600-\u27bf\U0001f000-\U0001faff\ufe0f\u200d"
NAME = rf"(?:[-\w·{EMOJI_CLASS}]|(?<=[A-Za-z])\.(?=[{HAN_CLASS}]))"
# Each pattern opens with a literal, which `re` finds far faster than a class of characters.
QUOTE = Marked("@", rf"// ?@{NAME}{{1,30}} ?[:：]?")
REPLY = Marked("@", rf"回[复覆] ?@{NAME}{{1,30}} ?[:：]")
BARE_REPLY = Marked("回", rf"回[复覆](?<![^\n]..) {NAME}{{1,30}}(?<![时時前后後]) ?[:：]")
FEWEST_BARE_REPLIES = 3
MENTION = Marked(
    "@",
    rf"""@(?:(?<![A-Za-z0-9_.]@)|(?=[{HAN_CLASS}]))(?P<name>  # no e-mail address
        {NAME}{{1,30}}(?=[:：@])
      | (?={NAME}{{0,29}}[{HAN_CLASS}])(?:(?![A-Z][a-z]{{3}}){NAME}{{1,30}}|{NAME}{{1,12}}(?!\S))
      | (?=[a-z0-9]|[A-Z][A-Za-z]{{0,28}}[_0-9])[-\w]{{2,30}}(?=[ ]+[@{HAN_CLASS}]|[ ]*$)  # a handle, not @Override
    )(?P<colon>[:：])?""",
    re.VERBOSE | re.MULTILINE,
)
VERB = rf"(?<=[{HAN_CLASS}])@(?:[我你您他她了到]|一下|大家|[好朋]友|符[号號]|[一两兩二三四五几幾0-9][位个個名])"
LONGEST_NAME, SHORT_NAME = 16, 5
"""In characters: a name that a space ends, and one that only the end of its clause does."""
SURROUNDINGS = 8


def clean(text: str, tally: Counter[str]) -> str:
    """What a repost quotes gets a line of its own, so that it counts once however many pass it on."""
    text = replace(QUOTE, SOFT_BREAK, text, tally, PHRASE)
    text = replace(REPLY, GAP, text, tally, PHRASE)
    if len(BARE_REPLY.matches(text)) >= FEWEST_BARE_REPLIES:
        text = replace(BARE_REPLY, GAP, text, tally, PHRASE)

    matches = MENTION.matches(text)
    not_verbs = list(filterfalse(_is_verb, matches))
    names = {match["name"] for match in not_verbs if _is_marked_off(match)} | _recurring(not_verbs)
    spans = [(match.start(), stop) for match in matches if (stop := _end_of_name(match, names))]
    note(tally, PHRASE, len(spans))
    return GAP.join(outside(text, spans))


def _is_verb(match: re.Match[str]) -> bool:
    return bool(re.compile(VERB).match(match.string, match.start()))


def _is_marked_off(match: re.Match[str]) -> bool:
    if match["colon"] or match["name"].isascii():
        return True
    return match.string[match.end()] in " \u3000\t@" and len(match["name"]) <= LONGEST_NAME


def _recurring(matches: list[re.Match[str]]) -> set[str]:
    """The names that stand in different surroundings, as the rest of a sentence would not."""
    uses = set()
    for match in matches:
        before = match.string[max(match.start() - SURROUNDINGS, 0) : match.start()]
        after = match.string[match.end() : match.end() + SURROUNDINGS]
        uses.add((match["name"], before.rpartition("\n")[2], after.partition("\n")[0]))
    return {name for name, count in Counter(use[0] for use in uses).items() if count > 1}


def _end_of_name(match: re.Match[str], names: set[str]) -> int | None:
    """Where the mention stops, or None if it is none."""
    name = match["name"]
    if name in names:
        return match.end()
    if _is_verb(match):
        return None
    for length in range(len(name) - 1, 1, -1):
        if name[:length] in names:
            return match.start("name") + length
    return match.end() if len(name) <= SHORT_NAME else None


@hookimpl
def newword_cleaners() -> Iterator[Cleaner]:
    yield Cleaner("mentions", "removes @name, 回复@name: and //@name:", clean, order=42, batched=True)
