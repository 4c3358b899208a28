import random
from pathlib import Path

import pytest

from jieba_newword.userdict.file import UserDictionary
from jieba_newword.userdict.syntax import read_line


@pytest.mark.parametrize("seed", range(3))
def test_a_long_file_is_read_as_each_of_its_lines_is(seed):
    chance = random.Random(seed)
    lines = chance.choices(["螺蛳粉 8 n", "", "显眼包\r", " 班味 3", "iPhone 15 nz"], k=12_000)
    lines.insert(chance.randrange(len(lines)), "长" * 30_000)
    file = UserDictionary(Path("a.txt"), "\n".join(lines).encode())
    assert [file.entry(row) for row in range(len(file.fields.words))] == list(map(read_line, lines))
