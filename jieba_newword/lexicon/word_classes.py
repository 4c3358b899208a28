"""The closed classes of words: function words, numerals, measure words and roles, in simplified script."""

from functools import cache

import numpy as np

from ..arrays import Array, code_points
from ..runtime.folders import data_file

PRONOUN_TAGS = ("r", "rr", "rz")
LINKING_TAGS = ("c", "p", "u", "y", "e")
"""Conjunctions, prepositions, particles and interjections."""
GRAMMAR_TAGS = (*PRONOUN_TAGS, *LINKING_TAGS, "mq")
"""The function words that no name holds. An adverb can be part of one."""
FUNCTION_TAGS = (*PRONOUN_TAGS, "rg", *LINKING_TAGS, "uj", "ul", "uz", "ug", "uv", "ud", "d", "df", "dg")
"""jieba's tags of function words, with adverbs and the finer kinds of particle."""
UNTAGGED_FUNCTION_WORDS = "很此较每啊仍往您虽甚且"
"""jieba tags these `zg`, as it does thousands of rare characters."""
GLUE_TAGS = (*FUNCTION_TAGS, "f")
GLUE_VERBS = "是有说要会能让做去来"
"""With the function words and those of direction, these join words when they stand alone."""

NUMERALS = "〇零一二三四五六七八九十百千万亿两几半"
RARE_NUMERALS = "廿卅"
DEMONSTRATIVES = "本这那该此每各哪"

ROLES = (
    "先生|女士|小姐|夫人|太太|同志|同学|老师|教授|博士|大师|师傅|医生|大夫|律师|记者|警官|将军|"
    "公主|王子|船长|道长|总统|总理|首相|主席|书记|委员|主任|经理|总裁|董事长|部长|省长|市长|县长|"
    "局长|处长|院长|校长|厂长|会长|队长|外长|大使|发言人|教练|导演|演员|歌手|作家|主持人|专家|分析师|"
    "研究员|原告|被告|被告人|村民|"
    "元帅|总司令|司令员|老板|老人|院士|总监|社长|所长|行长|州长|议长|[一二三四五六七八九]段"
)
"""Titles and jobs, which stand beside a name and are no part of it, as a regular expression."""
DRUG_STEMS = (
    "单抗|替尼|列净|列汀|他汀|沙坦|沙班|沙星|培南|夫定|[洛福那他米沙]韦|"
    "莫司|芬净|替丁|司特|司琼|[苯氯洛莫群]地平|昔布|西汀|西泮|[肽酯酮胺唑啶嗪苷]"
)
"""How the generic names of drugs end, as a regular expression. They are spelled by sound, as foreign names are."""


@cache
def english_function_words() -> frozenset[str]:
    """In lower case, with what an apostrophe leaves of we'll and doesn't."""
    return frozenset(data_file("english_function_words.txt").read_text(encoding="utf-8").split())


@cache
def measure_words() -> tuple[str, ...]:
    """Measure words and units, such as 台 and 公斤."""
    return tuple(data_file("measure_words.txt").read_text(encoding="utf-8").split())


@cache
def single_measures() -> str:
    """The measure words of one character."""
    return "".join(word for word in measure_words() if len(word) == 1)


def among(characters: Array, members: str) -> Array:
    """Whether each code point is one of these characters. It is several times as fast as `np.isin`."""
    found: Array = _membership(members).take(characters, mode="clip")
    return found


@cache
def _membership(members: str) -> Array:
    table = np.zeros(ord(max(members)) + 2, bool)
    table[code_points(members)] = True
    return table
