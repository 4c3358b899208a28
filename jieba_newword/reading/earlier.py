"""Recognise what an earlier run wrote, so that finds are not mined as text."""

import os
import re
from codecs import BOM_UTF8
from collections import Counter
from pathlib import Path

from ..errors import NewwordError
from .decoding import Decoder

HEAD = 1 << 13
TABLE = re.compile(
    rb'"?word"?[\t,]"?score"?[\t,\r\n]|(?:[a-z]+ +)*word +score\s|\{"word": ?"(?:[^"\\]|\\.)*", ?"score":'
)
PAGE = re.compile(rb"<!doctype html|<html", re.IGNORECASE)
GENERATOR = b'<meta name="generator" content="jieba-newword">'
MODEL = re.compile(rb'{\r?\n"format":"jieba-newword model"')
ENTRY = re.compile(rb"\S+(?: \d+ [a-z]+| [a-z]{1,4} \d+|\t(?:[a-z]{1,2}|nrt|nrfg|eng)| \d+\.\d+)")
"""A line for jieba, HanLP, pkuseg or an IDF table."""
PAUSE = re.compile("，|。|！|？".encode())
"""No entry has one, unlike the sentences of a data set with a class or a rating after each."""
WORD_LISTS = (".dic", ".list", ".lst", ".dict.yaml", ".idf")
SENTENCE = re.compile("^[^#\n]*[，。！？]", re.MULTILINE)


def read_head(path: os.PathLike[str]) -> bytes:
    with open(path, "rb", buffering=0) as stream:
        return stream.read(HEAD)


def is_model(head: bytes) -> bool:
    return bool(MODEL.match(head.removeprefix(BOM_UTF8)))


def is_result(head: bytes) -> bool:
    """Whether a file starts as a result table, a report or a model does."""
    head = head.removeprefix(BOM_UTF8)
    return bool(TABLE.match(head) or is_model(head) or (PAGE.match(head) and GENERATOR in head))


def is_earlier_output(head: bytes) -> bool:
    """Whether a file's first `HEAD` bytes are those of a result table, a report, a model or a dictionary."""
    if is_result(head):
        return True
    whole = len(head) < HEAD
    head = head.removeprefix(BOM_UTF8)
    lines = head.splitlines() if whole else head.splitlines()[:-1]
    return any(lines) and all(map(ENTRY.fullmatch, filter(None, lines))) and not PAUSE.search(head)


def may_be_word_list(path: Path) -> bool:
    """Whether a run could have written the file as bare words: it is in UTF-8, and has no sentences."""
    with path.open("rb") as stream:
        try:
            text = next(Decoder(str(path)).pieces(stream, "utf-8", Counter()), "")
        except NewwordError:
            return False
    return not SENTENCE.search(text[:HEAD])
