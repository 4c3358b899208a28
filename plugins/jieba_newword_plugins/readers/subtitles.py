"""Subtitles: what is said, without times, speakers and styles."""

import html
import re
from collections.abc import Iterator
from typing import NamedTuple

from jieba_newword import Document, NewwordError, Reader, Record, hookimpl

STYLED = re.compile(r"^\[(?:Script Info|Events)\]", re.MULTILINE | re.IGNORECASE)
WORD_TIME = re.compile(r"<[\d:.]+>")
LYRIC_TAG = re.compile(r"[\[<]\d+:[\d:.]+[\]>]|^\[(?:ti|ar|al):|^\[[a-z]+:.*\]", re.MULTILINE)
"""A time; the label of the title, the artist or the album; or a whole note about the file."""
LONGEST_PAUSE = 1000
SPEAKER = re.compile(r"([^\n:：，。！？]{1,40})(?:: |：)")
"""As a meeting's transcript opens each cue."""


class Cue(NamedTuple):
    """Its times are in milliseconds."""

    start: int
    end: int
    text: str


def read(document: Document) -> Iterator[Record]:
    return document.prose(_cues(document))


def read_lyrics(document: Document) -> Iterator[Record]:
    return document.prose(LYRIC_TAG.sub("", chunk) for chunk in document.chunks())


def _cues(document: Document) -> Iterator[str]:
    import pysubs2

    text = "".join(document.lines())
    kind = "ass" if STYLED.search(text) else "vtt" if text.lstrip().startswith("WEBVTT") else "srt"
    try:
        events = pysubs2.SSAFile.from_string(text, kind)
    except (ValueError, pysubs2.Pysubs2Error) as error:
        raise NewwordError(f"cannot read {document.name} ({error}): repair it, or rename it to .txt") from None
    if kind == "srt" and not events:  # a transcript without times
        yield text
    # An outline is drawn as the same line again, in another layer.
    cues = list(dict.fromkeys(Cue(event.start, event.end, event.plaintext) for event in events if event.is_text))
    if kind == "vtt":  # pysubs2 leaves in a cue the notes and names that follow it
        cues = [cue._replace(text=WORD_TIME.sub("", cue.text.partition("\n\n")[0])) for cue in cues]
    yield html.unescape("\n".join(_fresh_lines(_without_speakers(cues))))


def _without_speakers(cues: list[Cue]) -> list[Cue]:
    """Only where most cues name one, and the same people speak again and again."""
    speakers = [SPEAKER.match(cue.text) for cue in cues]
    names = [speaker[1] for speaker in speakers if speaker]
    if 2 * len(names) <= len(cues) or 2 * len(set(names)) > len(names):
        return cues
    named = zip(cues, speakers, strict=True)
    return [cue._replace(text=cue.text[speaker.end() :]) if speaker else cue for cue, speaker in named]


def _fresh_lines(cues: list[Cue]) -> Iterator[str]:
    """Rolling captions show each line again in the next cue, and it was said once."""
    shown: list[str] = []
    shown_until = 0
    for cue in cues:
        lines = [line.strip() for line in cue.text.split("\n")]
        follows = cue.start - shown_until <= LONGEST_PAUSE
        yield from (line for line in lines if not (follows and line in shown))
        shown = lines
        shown_until = cue.end


@hookimpl
def newword_readers() -> Iterator[Reader]:
    yield Reader("subtitles", "SubRip, WebVTT and ASS subtitles", read, extensions=(".srt", ".vtt", ".ass", ".ssa"))
    yield Reader("lyrics", "timed lyrics", read_lyrics, extensions=(".lrc",))
