"""Recognise what an earlier run wrote, so that finds are not mined as text."""

import re

HEAD = 1 << 13
TABLE = re.compile(rb'"?word"?[\t,]"?score"?[\t,\r\n]|\{"word": ?"(?:[^"\\]|\\.)*", ?"score":')
PAGE = re.compile(rb"<!doctype html|<html", re.IGNORECASE)
GENERATOR = b'<meta name="generator" content="jieba-newword">'
MODEL = b'{\n"format":"jieba-newword model"'
ENTRY = re.compile(rb"\S+ \d+ [a-z]+|\S+ n \d+|\S+\tn")
"""A line for jieba, HanLP or pkuseg."""
WORD_LISTS = (".dic", ".list", ".lst", ".dict.yaml")
SENTENCE = re.compile("^[^#\n]*[，。！？]", re.MULTILINE)


def is_prose(head: bytes) -> bool:
    """Whether a file has sentences or is not UTF-8, and so is no list of words that a run wrote."""
    text = head.decode("utf-8", "replace")
    return not is_earlier_output(head) and bool(SENTENCE.search(text) or "\ufffd" in text[:-1])


def is_earlier_output(head: bytes, name: str = "") -> bool:
    """Whether a file's first `HEAD` bytes are those of a result table, a report, a model or a dictionary."""
    if name.lower().endswith(WORD_LISTS) and not is_prose(head):
        return True
    whole = len(head) < HEAD
    head = head.removeprefix(b"\xef\xbb\xbf")
    if TABLE.match(head) or head.startswith(MODEL) or (PAGE.match(head) and GENERATOR in head):
        return True
    lines = [line for line in head.splitlines()[: None if whole else -1] if line]
    return bool(lines) and all(map(ENTRY.fullmatch, lines))
