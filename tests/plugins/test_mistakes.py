"""A newcomer's slip in a plugin gives what was meant, or an error that names the plugin."""

import numpy as np
import pytest
from support import planted

from jieba_newword import (
    RECORD_END,
    Cleaner,
    Filter,
    Generator,
    NewwordError,
    Option,
    Reader,
    Record,
    Refiner,
    Scorer,
    Sink,
    Statistic,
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
        (Refiner("mine", "", lambda table: {}, admits=lambda table: None), {}, "admits` of the refiner mine"),
        (
            Filter("mine", "", lambda table: table["contender"], "contender", late=True),
            {},
            "mine needs the column",
        ),
    ],
    ids=["cleaner", "one word", "lines", "pairs", "scorer", "refiner", "option", "admits", "contender"],
)
def test_a_wrong_answer_is_an_error(plugin, options, message):
    with pytest.raises(NewwordError, match=message):
        discover(TEXT, plugins=[plugin], **options)


@pytest.mark.parametrize(
    "form", ["".join, list, iter, lambda words: "".join(words).encode()], ids=["str", "list", "iterator", "bytes"]
)
def test_a_sink_that_returns_its_text_replaces_no_file(save, form):
    sink = Sink("mine", "", lambda result, stream: form(result.words), extensions=(".md",))
    path = save("a.md", "班味\n")
    with pytest.raises(NewwordError, match="sink mine must write"):
        discover(TEXT, plugins=[sink], output=path)
    assert path.read_text(encoding="utf-8") == "班味\n"


def test_a_filter_that_gives_scores_is_told_so():
    with pytest.raises(NewwordError, match="the filter loose must give a truth value"):
        discover(TEXT, plugins=[Filter("loose", "scores", lambda table: table["cohesion"])])


def test_a_sink_may_close_its_stream(tmp_path):
    def write(result, stream):
        with stream:
            stream.write(min(result.words))

    discover(TEXT, plugins=[Sink("mine", "", write, extensions=".md")], output=tmp_path / "a.md")
    assert (tmp_path / "a.md").read_text(encoding="utf-8") == "生椰拿铁"


def test_a_sink_gets_its_column_or_says_how_to(tmp_path):
    sink = Sink("mine", "", lambda result, stream: stream.write(str(result[0].ami_lw)), "ami_lw", extensions=".md")
    with pytest.raises(NewwordError, match=r'sink mine .*show="ami_lw"'):
        discover(TEXT, plugins=[sink]).save(tmp_path / "a.md")
    discover(TEXT, plugins=[sink], output=tmp_path / "a.md")
    assert float((tmp_path / "a.md").read_text()) > 0


@pytest.mark.parametrize("kind", [bool, np.uint32])
def test_a_refiners_score_may_be_of_any_kind_that_a_scorers_may(kind):
    refiner = Refiner("mine", "", lambda table: {"score": (table["word"] == "螺蛳粉").astype(kind)}, provides="score")
    assert discover(TEXT, plugins=[refiner], top=1).words == ["螺蛳粉"]


def test_a_descriptor_checks_itself():
    with pytest.raises(NewwordError, match="scope 'candidate'"):
        Filter("mine", "", len, scope="candidate")
    with pytest.raises(NewwordError, match="option power needs a default"):
        Option("power", None, "")


def test_a_scorer_may_have_one_bare_option_and_be_given_twice():
    scorer = Scorer("mine", "", lambda table, word: table["word"] == word, options=Option("word", "", ""))
    assert discover(TEXT, plugins=[scorer], scorer=scorer, option={"mine.word": "螺蛳粉"}).words == ["螺蛳粉"]


def test_a_statistic_that_is_not_used_stops_no_run():
    refiner = Refiner("slow", "", lambda table: {"q": table["count"]}, provides="q", default=False)
    plugins = [refiner, Statistic("twice", "", lambda table: {"twice": 2 * table["q"]}, "q", provides="twice")]
    assert "螺蛳粉" in discover(TEXT, plugins=plugins)
    with pytest.raises(NewwordError, match="statistic twice needs the column 'q'"):
        discover(TEXT, plugins=plugins, show="twice")


def test_the_longer_extension_wins_whatever_the_plugins_name(save, tmp_path):
    reader = Reader("wechat", "", lambda document: map(Record, TEXT), extensions=".chat.json")
    sink = Sink("solr", "", lambda result, stream: stream.write(min(result.words)), extensions=".solr.txt")
    discover(save("a.chat.json", '["别的"]'), plugins=[reader, sink], output=tmp_path / "a.solr.txt")
    assert (tmp_path / "a.solr.txt").read_text(encoding="utf-8") == "生椰拿铁"


@pytest.mark.parametrize("heading", ["keep", "笔画"])
def test_a_plugins_column_is_not_taken_for_one_that_the_user_added(tmp_path, heading):
    refiner = Refiner("mine", "", lambda table: {heading: table["count"]}, provides=heading)
    for _ in range(2):
        discover(TEXT, plugins=[refiner], output=tmp_path / "a.csv")
    with pytest.raises(NewwordError, match="a column that you added"):
        discover(TEXT, output=tmp_path / "a.csv")


def test_a_batched_cleaner_must_keep_the_records_apart():
    cleaner = Cleaner("mine", "", lambda text, tally: text.replace(RECORD_END, "\n"), batched=True)
    with pytest.raises(NewwordError, match=r"keep each RECORD_END.*mine"):
        discover([{"text": line, "date": f"2024-03-0{day}"} for day, line in enumerate(TEXT[:8], 1)], plugins=[cleaner])
