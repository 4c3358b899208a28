"""The web pages and texts that a Word file holds whole (`altChunk`), and that Word converts when it opens the file."""

import posixpath
import zipfile
from dataclasses import replace
from functools import cached_property
from typing import Any
from urllib.parse import unquote

from jieba_newword import Document

READERS = {"message/rfc822": "mail", "text/html": "html", "application/xhtml+xml": "html", "text/plain": "text"}
SKIPPED = "parts of Word files skipped (save the file again in Word)"


class Imports:
    """What one member of the package imports."""

    def __init__(self, document: Document, package: zipfile.ZipFile, member: str) -> None:
        self._document = document
        self._package = package
        self._folder, self._name = posixpath.split(member)
        self._seen: set[str] = set()

    def text(self, element: Any) -> str:
        """A part is read once, so that naming it again and again cannot get round the limit on expansion."""
        link = next((value for name, value in element.items() if name.endswith("}id")), "")
        path = posixpath.normpath(posixpath.join("/", self._folder, unquote(self._targets.get(link, ""))))
        if path in self._seen:
            return ""
        self._seen.add(path)
        reader = READERS.get(self._types.get(path) or self._types.get(path.rpartition(".")[2], ""))
        member = path.lstrip("/")
        if not reader or member not in self._package.namelist():
            self._document.tally[SKIPPED] += 1
            return ""
        options = replace(self._document.options, encoding=None)  # --encoding is meant for the files beside this one
        with self._package.open(member) as stream:
            part = replace(self._document, name=self._document.name + path, stream=stream, options=options)
            if reader == "text":  # even if it starts as JSON does
                return "".join(part.chunks())
            return "\n".join(record.text for record in part.read_as(reader))

    @cached_property
    def _targets(self) -> dict[str, str]:
        links = self._entries(f"{self._folder}/_rels/{self._name}.rels")
        return {link.get("Id"): link.get("Target", "") for link in links}

    @cached_property
    def _types(self) -> dict[str, str]:
        """By a part's path, or by its extension."""
        entries = self._entries("[Content_Types].xml")
        return {entry.get("PartName", entry.get("Extension")): entry.get("ContentType") for entry in entries}

    def _entries(self, member: str) -> list[Any]:
        from lxml import etree

        return list(etree.fromstring(self._package.read(member)))
