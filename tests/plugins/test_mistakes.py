"""A newcomer's slip in a plugin gives what was meant, or an error that names the plugin."""

import pytest
from support import planted

from jieba_newword import (
    Cleaner,
    Filter,
    Generator,
    NewwordError,
    Option,
    Refiner,
    Scorer,
    Sink,
    discover,
    explain,
    hookimpl,
)

TEXT = planted("螺蛳粉", "生椰拿铁")


def test_a_scorer_of_truth_values_lists_the_true_rows():
    assert discover(TEXT, scorer=lambda table: table["word"] == "螺蛳粉").words == ["螺蛳粉"]


def test_a_rejected_row_is_explained_without_a_threshold():
    found = explain("生椰拿铁", TEXT, scorer=lambda table: table["word"] == "螺蛳粉")
    assert "the scorer rejected it" in found.reasons


def test_names_may_be_bare_or_in_a_list_and_in_any_case(tmp_path):
    noodles = Scorer("noodles", "one word", lambda table: table["word"] == "螺蛳粉", "word")
    first = Sink("first", "one word", lambda result, stream: stream.write(result.words[0]), extensions=[".MD"])
    discover(TEXT, plugins=[noodles, first], scorer="noodles", output=tmp_path / "a.md")
    assert (tmp_path / "a.md").read_text(encoding="utf-8") == "螺蛳粉"


def test_a_hook_may_return_its_one_descriptor():
    class Short:
        @hookimpl
        def newword_filters(self):
            return Filter("short", "drops long words", lambda table: table["length"] < 4)

    assert discover(TEXT, plugins=[Short()]).words == ["螺蛳粉"]


def test_a_second_hook_needs_its_mark_too():
    class Half:
        @hookimpl
        def newword_scorers(self):
            yield Scorer("longest", "the length", lambda table: table["length"])

        def newword_filters(self):
            yield Filter("short", "drops long words", lambda table: table["length"] < 4)

    with pytest.raises(NewwordError, match=r"newword_filters .*@hookimpl"):
        discover(TEXT, plugins=[Half()])


@pytest.mark.parametrize(
    ("plugin", "options", "message"),
    [
        (Cleaner("mine", "", lambda text, tally: None), {}, "cleaner mine must return the text, not None"),
        (Generator("mine", "", lambda run: "螺蛳粉"), {"generator": "mine"}, "generator mine must give a list"),
        (Generator("mine", "", lambda run: ["螺蛳粉\n"]), {"generator": "mine"}, "without line ends"),
        (Generator("mine", "", lambda run: [("螺蛳粉", 3)]), {"generator": "mine"}, "generator mine must give words"),
        (Scorer("mine", "", lambda table: None), {"scorer": "mine"}, "scorer mine .* NoneType"),
        (Refiner("mine", "", lambda table: {"score": table["score"] / 2}), {}, "refiner mine .*provides"),
        (
            Scorer("mine", "", lambda table, power: table["count"] ** power, options=(Option("power", 1, ""),)),
            {"scorer": "mine", "option": {"mine.power": 0.5}},
            "mine.power takes a value like 1",
        ),
    ],
    ids=["cleaner", "one word", "lines", "pairs", "scorer", "refiner", "option"],
)
def test_a_wrong_answer_is_an_error(plugin, options, message):
    with pytest.raises(NewwordError, match=message):
        discover(TEXT, plugins=[plugin], **options)


def test_a_sink_that_returns_its_text_replaces_no_file(save):
    sink = Sink("mine", "", lambda result, stream: "\n".join(result.words), extensions=(".md",))
    path = save("a.md", "班味\n")
    with pytest.raises(NewwordError, match="sink mine must write"):
        discover(TEXT, plugins=[sink], output=path)
    assert path.read_text(encoding="utf-8") == "班味\n"


def test_a_filter_that_gives_scores_is_told_so():
    with pytest.raises(NewwordError, match="the filter loose must give a truth value"):
        discover(TEXT, plugins=[Filter("loose", "scores", lambda table: table["cohesion"])])
