"""A loaded `Miner`, and the keywords of its methods and of the plain functions."""

import gc
import inspect
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from dataclasses import fields

import numpy as np
import pandas
import pytest
from support import planted, unread

import jieba_newword
from jieba_newword import Miner, NewwordError, Settings, discover, explain, hot, keywords, train
from jieba_newword.cli.main import command

VERBS = ("discover", "keywords", "hot", "explain", "train")


@pytest.fixture(scope="module")
def miner():
    return Miner()


def test_a_method_gives_what_the_function_does(miner, reviews):
    assert list(miner.discover(reviews, top=30)) == list(discover(reviews, top=30))
    assert list(miner.keywords(reviews)) == list(keywords(reviews))
    assert miner.explain("螺蛳粉", reviews) == explain("螺蛳粉", reviews)


def test_files_are_loaded_once(reviews, save):
    block = save("block.txt", "螺蛳粉\n")
    miner = Miner(block=block)
    block.unlink()
    assert "螺蛳粉" not in miner.discover(reviews)


def test_a_call_replaces_a_default_for_itself_alone(reviews):
    miner = Miner(scorer="frequency")
    assert miner.discover(reviews, scorer="pmi").run.settings.scorer == "pmi"
    assert miner.discover(reviews).run.settings.scorer == "frequency"


def test_a_background_that_can_be_read_only_once_serves_every_call(reviews):
    miner = Miner(background=iter(planted("螺蛳粉")), scorer="phrase_probability")
    assert miner.discover(reviews, top=5).words == miner.discover(reviews, top=5).words != []


def test_a_scorer_can_ask_whether_a_column_is_to_be_had(reviews):
    def scorer(table):
        return table[next(name for name in ("popularity", "count") if name in table)]

    assert discover(reviews, scorer=scorer, top=5).words == discover(reviews, scorer="frequency", top=5).words


def test_threads_may_share_it(miner):
    texts = [planted(word) for word in ("螺蛳粉", "折叠屏", "预制菜", "区块链")] * 6
    alone = [list(miner.discover(text)) for text in texts]
    with ThreadPoolExecutor(8) as threads:
        assert [list(result) for result in threads.map(miner.discover, texts)] == alone
    assert all(alone)


def test_calls_leave_nothing_behind(miner, tmp_path):
    def held_after(calls):
        for number in range(calls):
            miner.discover(planted(f"螺蛳{chr(0x6000 + number)}"), workdir=tmp_path)
        gc.collect()
        return tracemalloc.get_traced_memory()[0]

    tracemalloc.start()
    try:
        held = [held_after(calls) for calls in (5, 30, 30)]
        assert min(np.diff(held)) < 100_000  # a leak shows in both, unlike the growth of one of Python's own tables
    finally:
        tracemalloc.stop()
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("words", [{"螺蛳粉"}, frozenset({"螺蛳粉"}), {"螺蛳粉": 5}, [{"螺蛳粉"}]])
@pytest.mark.parametrize("option", ["known", "block"])
def test_word_lists_in_memory(reviews, option, words):
    result = discover(reviews, **{option: words})
    assert "螺蛳粉" not in result
    assert "折叠屏" in result


def test_a_result_is_not_taken_for_words_or_for_a_file(miner, reviews):
    result = miner.discover(reviews, top=3)
    for options in ({"known": result}, {"block": list(result)}):
        with pytest.raises(NewwordError, match=r"set\(result\.words\)"):
            discover(reviews, **options)
    with pytest.raises(NewwordError, match="takes a file's name"):
        miner.evaluate(["螺蛳粉 好吃"], result)
    with pytest.raises(NewwordError, match="takes a file's name"):
        miner.audit(result)


def test_labels_in_memory(reviews):
    result = discover(reviews, labels={"不一样": True, "螺蛳粉": False, "从未出现": True})
    assert ("不一样" in result, "螺蛳粉" in result) == (True, False)
    assert "does not occur" in result.details["accepted_unlisted"]["从未出现"]
    assert "不一样" in discover(reviews, labels={"不一样"})
    with pytest.raises(NewwordError, match="True or False"):
        discover(reviews, labels={"不一样": "no"})


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: explain("螺蛳粉", unread(), output="why.txt"), "explain has no option 'output'"),
        (lambda: keywords(unread(), importance=True), "keywords has no option 'importance'"),
        (lambda: hot(unread(), sort="count"), "hot has no option 'sort'"),
        (lambda: train(unread(), update="userdict.txt"), "train has no option 'update'"),
        (lambda: discover(unread(), min_cout=3), "try min_count"),
        (lambda: discover(unread(), format="csv"), "name it with `output`"),
        (lambda: discover("文本", tag="noun"), "nr, .*not 'noun'"),
        (lambda: discover(unread(), known=pandas.Series(["螺蛳粉", "班味"])), "as a set"),
        (lambda: discover(unread(), known=discover(planted("螺蛳粉"))), r"set\(result.words\)"),
        (lambda: discover(unread(), block=discover(planted("螺蛳粉")).columns), r"set\(result.words\)"),
        (lambda: discover(unread(), block={"螺蛳粉", float("nan")}), "holds nan, which is no word"),
        (lambda: discover(None), "the input is None"),
        (lambda: Miner(top=3), "Miner has no option 'top'"),
        (lambda: Miner().learn(unread(), top=3), "^learn has no option 'top'"),
        (lambda: Miner().discover(unread(), known={"螺蛳粉"}), r"give it to Miner\(\)"),
    ],
)
def test_an_option_that_a_verb_cannot_honour_is_an_error(call, message):
    with pytest.raises(NewwordError, match=message):
        call()


def test_an_error_names_the_keyword_to_a_program_and_the_flag_to_the_command():
    with pytest.raises(NewwordError, match=r"^`min_count` takes") as caught:
        discover(unread(), min_count=0)
    assert caught.value.for_command.startswith("--min-count takes")


def test_a_files_name_is_never_reworded(tmp_path):
    with pytest.raises(NewwordError, match=r"[/\\]--top"):
        discover(tmp_path / "--top")


@pytest.mark.parametrize("verb", VERBS)
def test_every_option_of_the_command_is_a_documented_keyword(verb):
    function = getattr(jieba_newword, verb)
    parameters = inspect.signature(function).parameters.values()
    keywords = {parameter.name for parameter in parameters if parameter.kind is parameter.KEYWORD_ONLY}
    assert {option.name for option in command.commands[verb].params} - keywords <= {"paths", "word", "quiet", "timings"}
    assert [name for name in keywords if f"\n    {name}: " not in function.__doc__] == []


def test_every_setting_has_a_keyword():
    keywords = {name for verb in VERBS for name in inspect.signature(getattr(jieba_newword, verb)).parameters}
    assert {setting.name for setting in fields(Settings)} - keywords <= {"verb", "id_column", "per_document"}
