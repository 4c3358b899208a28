"""Our files, loaded by the programs that they are for."""

import importlib
import os
import shutil
import subprocess
import warnings

import pytest
from support import listing, planted

from jieba_newword import discover

SCHEMA = """
schema: {schema_id: trial, name: trial, version: "1"}
engine: {translators: [script_translator]}
speller: {alphabet: abcdefghijklmnopqrstuvwxyz}
translator: {dictionary: food}
"""


def missing(what):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{what} is not installed")


def neighbour(name):
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        try:
            return importlib.import_module(name)
        except ImportError:
            return missing(name)


@pytest.fixture(scope="module")
def found(reviews):
    return discover(reviews, scorer="ami_lw", top=200, min_count=2)


def test_jieba_fast_cuts_as_jieba_does(found, reviews, tmp_path, stock_jieba):
    found.save(tmp_path / "userdict.txt")
    tokenizer = neighbour("jieba_fast").Tokenizer()
    tokenizer.tmp_dir = tmp_path
    with warnings.catch_warnings(), (tmp_path / "userdict.txt").open("rb") as file:
        warnings.simplefilter("ignore")
        tokenizer.load_userdict(file)
    assert [word for word in found.entries.frequencies if tokenizer.lcut(word) != [word]] == []
    text = reviews.read_text(encoding="utf-8")
    assert tokenizer.lcut(text, HMM=False) == stock_jieba(tmp_path / "userdict.txt").lcut(text, HMM=False)


def test_rjieba_keeps_each_entry_whole_with_its_tag(found, tmp_path):
    found.save(tmp_path / "userdict.txt")
    tokenizer = neighbour("rjieba").Jieba()
    lines = [line.split() for line in (tmp_path / "userdict.txt").read_text(encoding="utf-8").splitlines()]
    for word, frequency, tag in lines:
        tokenizer.add_word(word, int(frequency), tag)
    assert len(lines) > 30
    assert [tokenizer.tag(word) for word, _, _ in lines] == [[(word, tag)] for word, _, tag in lines]


@pytest.mark.parametrize("nested", [False, True])
def test_pkuseg_forces_nothing_but_entries(found, reviews, tmp_path, nested):
    words = ["沥干水分", "沥干", "螺蛳粉", "螺蛳粉店", "螺蛳粉店主"]
    result = listing(words, planted(*words)) if nested else found
    text = "沥干水后，问螺蛳粉店主" if nested else reviews.read_text(encoding="utf-8")
    result.save(tmp_path / "pkuseg.txt", format="pkuseg")
    pieces = neighbour("spacy_pkuseg").Preprocesser(str(tmp_path / "pkuseg.txt")).solve(text)
    forced = {piece: tag for piece, is_word, tag in zip(*pieces, strict=True) if is_word}
    assert forced.items() <= result.entries.tags.items()
    assert list(forced) == ["沥干", "螺蛳粉店主"] if nested else len(forced) > 30


@pytest.mark.parametrize("rows", [0, 1, 2, 3, 200])
def test_rime_compiles_a_table_of_any_size(found, save, tmp_path, rows):
    deployer = shutil.which("rime_deployer") or missing("Rime")
    found[:rows].save(tmp_path / "food.dict.yaml")
    schema = save("trial.schema.yaml", SCHEMA)
    arguments = [deployer, "--compile", schema, tmp_path, tmp_path, tmp_path / "build"]
    done = subprocess.run(arguments, capture_output=True, env=os.environ | {"TMPDIR": str(tmp_path)})
    assert done.returncode == 0, done.stderr.decode()[-500:]
    written = (tmp_path / "food.dict.yaml").read_text(encoding="utf-8").count("\t") // 2
    assert f"Pass 1: total {written} entries collected" in done.stderr.decode()
