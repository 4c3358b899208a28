"""A product's name is an entry although the text has longer editions of it."""

import pickle

import pytest
from support import listing, planted

from jieba_newword import audit

EDITIONS = ["买了魅族18Pro很满意", "他的魅族18s也不错", "魅族18promax呢"]


def test_the_name_and_its_editions_are_all_cut_whole(stock_jieba):
    result = listing(["魅族18"], [*planted("魅族18"), *EDITIONS])
    entries = result.entries
    tokens = stock_jieba(entries.lines()).lcut("，".join([*EDITIONS, "换了魅族18以后"]))
    assert [token for token in tokens if "魅族" in token] == ["魅族18Pro", "魅族18s", "魅族18promax", "魅族18"]
    assert entries.withheld == {}
    assert list(entries.counts) == result.words == ["魅族18"]
    assert set(entries.tags.values()) == {entries.tags["魅族18"]}


def test_a_series_of_letters_takes_a_number():
    entries = listing(["荣耀Play"], [*planted("荣耀Play"), "买了荣耀Play3"]).entries
    assert list(entries.frequencies) == ["荣耀Play", "荣耀Play3"]


@pytest.mark.parametrize(
    ("word", "line"),
    [
        ("魅族18", "魅族185台"),
        ("魅族18", "魅族18p1.5倍"),
        ("米10", "我的小米10S坏了"),
        ("华为Mate", "华为MateBook很轻"),
        ("魅族18", "魅族18" + "pro" * 9),
        ("X5相机", "新的X5相机和MX5相机"),
    ],
)
def test_any_other_longer_run_withholds_the_word_and_its_editions(word, line):
    entries = listing([word], [*planted(word), line, f"{word}s呢"]).entries
    assert entries.lines() == []
    assert list(entries.withheld) == [word]


def test_an_edition_that_a_longer_entry_covers_is_left_out():
    words = ["小米10", "米10"]
    entries = listing(words, [*planted(*words), "买了小米10Pro"]).entries
    assert set(entries.frequencies) == {*words, "小米10Pro"}


@pytest.mark.parametrize("lists", [{"block": {"魅族18pro"}}, {"known": {"魅族18Pro"}}], ids=["blocked", "known"])
def test_an_edition_that_the_user_has_decided_on_is_never_written(lists):
    assert listing(["魅族18"], [*planted("魅族18"), *EDITIONS], **lists).entries.lines() == []


def test_a_withheld_entry_does_not_leave_a_shorter_one_to_break_the_run():
    words = ["小米10", "米10"]
    entries = listing(words, [*planted(*words), *planted("小米10"), "小米105台"]).entries
    assert sorted(entries.withheld) == sorted(words)


def test_editions_go_with_their_row():
    result = listing(["魅族18", "螺蛳粉"], [*planted("魅族18", "螺蛳粉"), *EDITIONS])
    departed = pickle.loads(pickle.dumps(result))
    sizes = {word: len(departed[row : row + 1].entries.lines()) for row, word in enumerate(result.words)}
    assert sizes == {"魅族18": 4, "螺蛳粉": 1}


def test_a_model_that_the_file_has_gets_its_editions(save):
    own = save("userdict.txt", "魅族18 9 nz\n")
    for added in (["螺蛳粉", "魅族18Pro", "魅族18promax", "魅族18s"], []):
        assert listing(["螺蛳粉"], [*planted("螺蛳粉"), *EDITIONS], update=own).details["added"] == added
    assert "魅族18Pro 1 nz\n" in own.read_text(encoding="utf-8")


def test_a_mend_leaves_an_edition_to_shield_its_model(save):
    own = save("userdict.txt", "魅族18 8 n\n魅族18Pro 1 n\n")
    assert audit(own, [*planted("魅族18"), "魅族18Pro不烫", "我这魅族18Pro512G的"]).faults == []


def test_an_update_is_sound_and_a_second_one_adds_nothing(save):
    text = [*planted("魅族18"), *EDITIONS]
    own = save("userdict.txt", "魅族18Pro 5 nz\n")
    assert listing(["魅族18"], text, update=own).details["added"] == ["魅族18", "魅族18promax", "魅族18s"]
    assert listing(["魅族18"], text, update=own).details["added"] == []
    assert audit(own, text).findings == []
