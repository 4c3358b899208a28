"""Web pages: the text that a browser shows, with a line for each block."""

from collections.abc import Iterable, Iterator

from jieba_newword import Document, Reader, Record, hookimpl

UNSEEN = {"script", "style", "template", "noscript", "iframe", "noframes", "rt", "rp"}
INLINE = {
    *("a", "abbr", "b", "bdi", "bdo", "big", "cite", "code", "data", "del", "dfn", "em", "font", "i", "ins", "kbd"),
    *("mark", "nobr", "q", "rb", "ruby", "s", "samp", "small", "span", "strike", "strong", "sub", "sup", "time"),
    *("tt", "u", "var", "wbr"),
}


class ShownText:
    """Collects text as the parser meets it. No tree is built, so no nesting is too deep."""

    def __init__(self) -> None:
        self._parts: list[str] = []
        self._unseen = 0
        self._after_link = False

    def start(self, tag: str, attributes: object) -> None:
        if tag in UNSEEN:
            self._unseen += 1
        elif tag not in INLINE or (tag == "a" and self._after_link):  # links side by side are a menu
            self._parts.append("\n")

    def end(self, tag: str) -> None:
        if tag in UNSEEN:
            self._unseen -= 1
        elif tag not in INLINE:
            self._parts.append("\n")
        self._after_link |= tag == "a"

    def data(self, text: str) -> None:
        if not self._unseen:
            self._parts.append(text)
            self._after_link = False

    def close(self) -> str:
        lines = map(str.strip, "".join(self._parts).splitlines())
        return "\n".join(filter(None, lines))


def page_text(pieces: Iterable[str]) -> str:
    from lxml import etree

    parser = etree.HTMLParser(target=ShownText(), huge_tree=True)
    for piece in pieces:
        parser.feed(piece)
    text: str = parser.close()
    return text


def read(document: Document) -> Iterator[Record]:
    return document.prose([page_text(document.pieces())])


@hookimpl
def newword_readers() -> Iterator[Reader]:
    yield Reader("html", "web pages", read, extensions=(".html", ".htm", ".xhtml", ".shtml"))
