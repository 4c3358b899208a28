import pytest
from support import planted

from jieba_newword import NewwordError, discover, explain


def test_a_listed_word_comes_with_its_evidence(reviews):
    result, found = discover(reviews), explain("螺蛳粉", reviews)
    row = list(result)[found.rank - 1]
    assert (row.word, found.reasons, found.cut) == ("螺蛳粉", [], ["螺蛳", "粉"])
    assert (found.statistics["score"], found.statistics["count"]) == (row.score, row.count)
    assert sum(count for _, count in found.neighbours.left) == row.count
    text = reviews.read_text(encoding="utf-8")
    assert len(found.sentences) == 5
    assert all(f"{before}螺蛳粉{after}".strip("…") in text for before, after in found.sentences)


def test_the_effects_point_at_what_the_model_uses(checkout, reviews):
    effects = explain("螺蛳粉", reviews, model=checkout / "tests/learning/version-1.json").effects
    count = effects[0]
    assert (count.feature, count.log_odds) == ("count", pytest.approx(0.5 * (count.value - count.typical), abs=1e-4))


@pytest.mark.parametrize(
    ("word", "options", "reason"),
    [
        ("螺蛳，粉", {}, "'，' is a boundary"),
        ("从未出现", {}, "does not occur"),
        ("螺蛳粉", {"min_count": 50}, "below the minimum of 50"),
        ("扫地机器人", {"max_len": 3}, "above the maximum of 3"),
        ("蛳粉", {}, "the filter pieces"),
        ("手机", {}, "the filter known"),
        ("不一样", {}, "below the threshold of 0.5"),
        ("螺蛳粉", {"min": {"cohesion": 99}}, "is below 99"),
        ("情绪价值", {"top": 1}, "not among the 1 best"),
        ("oppo", {}, "the generator ngram does not propose it"),
        ("私聊返现券", {"top": 500}, "the filter templates"),
        ("𠮷祥斋", {}, "stays out of the jieba dictionary"),
    ],
)
def test_each_way_to_miss_the_list_is_named(reviews, word, options, reason):
    spam = [f"{number}号你好，私聊返现券，赶紧联系{number}" for number in range(20)]
    found = explain(word, [reviews, *planted("oppo", "𠮷祥斋"), *spam], **options)
    assert [line for line in found.reasons if reason in line]
    assert (found.rank is None) == ("stays out" not in reason)


def test_the_command_prints_corpus_text_as_text(command, save):
    text = save("text.txt", "\n".join(f"\x1bc{line}" for line in planted("螺蛳粉")))
    printed = command("explain", "螺蛳粉", text, "--no-cleaner", "characters").stdout
    assert printed.startswith("螺蛳粉 is listed, at rank 1.")
    assert "【螺蛳粉】" in printed
    assert "\x1b" not in printed


def test_a_word_of_the_updated_dictionary_is_named_and_the_file_left_alone(reviews, save):
    userdict = save("userdict.txt", "螺蛳粉 9 n\n")
    assert explain("螺蛳粉", reviews, update=userdict).reasons == [f"it is in {userdict} already (--update)"]
    assert userdict.read_text(encoding="utf-8") == "螺蛳粉 9 n\n"


def test_swapped_arguments_and_a_list_of_files_get_a_message(reviews):
    with pytest.raises(NewwordError, match="the word first"):
        explain(reviews, "螺蛳粉")
    with pytest.raises(NewwordError, match="or of several"):
        discover(reviews).save(["a.txt", "b.csv"])
