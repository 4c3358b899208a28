"""Web pages: the text that a browser shows, with a line for each block."""

import html
import re
from collections.abc import Iterator, Mapping

from jieba_newword import Document, Reader, Record, hookimpl

UNSEEN = {"script", "style", "template", "noscript", "iframe", "noframes", "rt", "rp"}
INLINE = {
    *("a", "abbr", "b", "bdi", "bdo", "big", "cite", "code", "data", "del", "dfn", "em", "font", "i", "ins", "kbd"),
    *("label", "mark", "nobr", "q", "rb", "ruby", "s", "samp", "small", "span", "strike", "strong", "sub", "sup"),
    *("time", "tt", "u", "var", "wbr"),
}
CHOICES = {"a", "label"}
"""Side by side, these are a menu."""
RUBY = {"ruby", "rb", "rt", "rp"}
SMART_TAG = "st1:"
"""Word wraps the places and dates that it recognises in such elements."""
HIDING = re.compile(r"display\s*:\s*none", re.IGNORECASE)
"""Sites scatter such spans through a text, to spoil copies. A hidden block is rather a tab or a folded passage."""
CDATA_START = "<![CDATA["
CDATA = re.compile(
    r"""<(?i:(script|style)\b.*?(?:</\1|\Z)) | <!--.*?(?:-->|\Z)  # within these it means nothing
      | <!\[CDATA\[(?P<text>(?:(?!<!\[CDATA\[).)*?)\]\]>""",
    re.DOTALL | re.VERBOSE,
)
MISREAD_ENDS = re.compile(r"</(?:br|html)(?=[\s/>])", re.IGNORECASE)
"""To a browser both are line breaks. lxml passes over the first, and on Windows it stops reading at the second."""
BLOCK_EDGE = "\v"
SOURCE_BLANKS = " \t\r\n"


class ShownText:
    """Collects text as the parser meets it. No tree is built, so no nesting is too deep."""

    def __init__(self) -> None:
        self._parts = [""]
        self._unseen = [False]
        """For each open element, whether its text is left out."""
        self._within_unseen_tags = 0
        self._after_choice = False
        self._after_ruby = False

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        inline = _is_inline(tag)
        self._within_unseen_tags += tag in UNSEEN
        hidden = inline and (self._unseen[-1] or bool(HIDING.search(attributes.get("style", ""))))
        is_base = tag == "rb"  # the parser puts it within an <rt> that has no end tag
        self._unseen.append(not is_base and (hidden or self._within_unseen_tags > 0))
        if tag in RUBY:  # an indented source has line ends within a word
            self._parts[-1] = self._parts[-1].rstrip(SOURCE_BLANKS)
            self._after_ruby = True
        if not (inline or self._unseen[-1]) or (tag in CHOICES and self._after_choice):
            self._parts.append(BLOCK_EDGE)

    def end(self, tag: str) -> None:
        unseen = self._unseen.pop()
        self._within_unseen_tags -= tag in UNSEEN
        if not (_is_inline(tag) or unseen):
            self._parts.append(BLOCK_EDGE)
        self._after_choice |= tag in CHOICES
        self._after_ruby |= tag in RUBY

    def data(self, text: str) -> None:
        if self._after_ruby:
            text = text.lstrip(SOURCE_BLANKS)
        if text and not self._unseen[-1]:
            self._parts.append(text)
            self._after_choice = self._after_ruby = False

    def close(self) -> str:
        lines = map(str.strip, "".join(self._parts).splitlines())
        return "\n".join(filter(None, lines))


def _is_inline(tag: str) -> bool:
    return tag in INLINE or tag.startswith(SMART_TAG)


def without_cdata(page: str) -> str:
    """XHTML's sections of bare text, which a parser of HTML would drop. One that holds tags is a piece of a page."""

    def unwrapped(match: re.Match[str]) -> str:
        text = match["text"]
        if text is None:
            return match[0]
        return text if "</" in text else html.escape(text)

    return CDATA.sub(unwrapped, page) if CDATA_START in page else page


def page_text(page: str) -> str:
    from lxml import etree

    parser = etree.HTMLParser(target=ShownText(), huge_tree=True)
    parser.feed(MISREAD_ENDS.sub("<br", without_cdata(page)))
    text: str = parser.close()
    return text


def read(document: Document) -> Iterator[Record]:
    return document.prose([page_text("".join(document.pieces()))])


@hookimpl
def newword_readers() -> Iterator[Reader]:
    yield Reader("html", "web pages", read, extensions=(".html", ".htm", ".xhtml", ".shtml"))
