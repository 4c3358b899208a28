"""Rebuild dicts/simplified_forms.txt from OpenCC: python training/simplified_forms.py

The product reads that file, and not OpenCC, whose tables change from one release to the next.
"""

from pathlib import Path

import numpy as np
import opencc

from jieba_newword.kernels.cut import FIRST_HAN, LAST_HAN
from jieba_newword.kernels.encode import HAN, SCRIPTS

TABLE = Path(__file__).resolve().parents[1] / "dicts/simplified_forms.txt"
HEADING = "# Each pair is a character and its simplified form. From OpenCC {} (Apache-2.0), with a few changes."
CHANGES = "么么 麼么 麽么 瞭了 藉借 彷仿 甦苏 祇只 砲炮 牠它 妳你 姪侄 暱昵 燄焰 脇胁 擧举 蔴麻 傚效"
"""OpenCC takes 么 for Taiwan's 幺, and converts the others only within certain words, or not at all."""
PAIRS_A_LINE = 40


def main() -> None:
    characters = list(map(chr, np.flatnonzero(SCRIPTS == HAN)))
    forms = characters
    for standard in ("tw2s", "hk2s"):
        forms = opencc.OpenCC(standard).convert("\n".join(forms)).split("\n")
    table = dict(zip(characters, forms, strict=True)) | dict(map(tuple, CHANGES.split()))
    # A form that jieba cannot join, and that no dictionary has, would be no help.
    pairs = [old + new for old, new in table.items() if old != new and FIRST_HAN <= ord(new) <= LAST_HAN]
    lines = [" ".join(pairs[start : start + PAIRS_A_LINE]) for start in range(0, len(pairs), PAIRS_A_LINE)]
    TABLE.write_text("\n".join([HEADING.format(opencc.__version__), *lines, ""]), encoding="utf-8")


if __name__ == "__main__":
    main()
