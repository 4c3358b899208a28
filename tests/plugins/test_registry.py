"""How plugins are found, checked and given their options."""

import pytest
from support import planted, unfiltered

from jieba_newword import NewwordError, Option, Scorer, Statistic, discover, hookimpl

TEXT = planted("螺蛳粉", "生椰拿铁")


def by_length(table):
    return table["length"]


class Longest:
    @hookimpl
    def newword_scorers(self):
        yield Scorer("longest", "the length", by_length, ("length",))


class Misspelt:
    @hookimpl
    def newword_scorer(self):
        return []


class Careless:
    @hookimpl
    def newword_scorers(self):
        return [by_length]


@pytest.fixture
def install(save, tmp_path, monkeypatch):
    """Puts a module on the path, with the entry point that a distribution of it would have."""

    def install(name, code):
        save(f"{name}.py", code)
        save(f"{name}-1.dist-info/METADATA", f"Name: {name}\nVersion: 1\n")
        save(f"{name}-1.dist-info/entry_points.txt", f"[jieba_newword]\n{name} = {name}\n")
        monkeypatch.syspath_prepend(tmp_path)

    return install


@pytest.mark.parametrize(
    "options",
    [
        {"scorer": by_length},
        {"scorer": Scorer("longest", "the length", by_length)},
        {"scorer": "longest", "plugins": [Scorer("longest", "the length", by_length)]},
        {"scorer": "longest", "plugins": Longest()},
    ],
    ids=["function", "descriptor", "descriptor by name", "object with hooks"],
)
def test_a_callers_scorer(options):
    assert {row.word: row.score for row in unfiltered(TEXT, **options)}["生椰拿铁"] == 4


def test_a_run_keeps_no_plugin_of_an_earlier_one():
    discover(TEXT, scorer="longest", plugins=[Longest()])
    with pytest.raises(NewwordError, match="no scorer 'longest'"):
        discover(TEXT, scorer="longest")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"plugins": [Misspelt()]}, "newword_scorer"),
        ({"plugins": [Careless()]}, "by_length.*Scorer"),
        ({"plugins": [by_length]}, "by_length.*scorer="),
        (
            {"plugins": [Scorer("pmi", "another", by_length)]},
            r"two plugins.*'pmi'.*pmi \(built in\) and pmi \(passed in\)",
        ),
        ({"plugins": [Statistic("mine", "another", dict, provides=("ami",))]}, "both give 'ami'"),
        ({"scorer": Scorer("needy", "", by_length, ("lenght",))}, "needy needs the column 'lenght'"),
        ({"scorer": lambda table: table["lenght"]}, "no column 'lenght'"),
        ({"scorer": lambda table: 1.0}, "one value for each"),
        ({"scorer": lambda table: table["word"]}, "custom.*number"),
        ({"scorer": lambda table: table["units"]}, "custom.*number"),
        ({"top": 5, "plugins": [Statistic("lax", "", lambda table: {}, provides=("x",))], "min": {"x": 0}}, "lax.*'x'"),
        ({"option": {"ami_lw.t": 1}}, r"ami_lw\.t.*ami_lw\.s"),
        ({"option": {"ami_lw.s": "much"}}, r"ami_lw\.s takes a value like 1\.0"),
        ({"scorer": "ami_lw", "option": {"ami_lw.s": 0}}, "above 0"),
    ],
)
def test_a_mistake_is_named(options, message):
    with pytest.raises(NewwordError, match=message):
        discover(TEXT, **options)


@pytest.mark.parametrize(
    ("default", "given", "value"), [(True, "no", False), (1, "7", 7), (1.0, "7", 7.0), ("a", 7, "7")]
)
def test_an_option_takes_the_type_of_its_default(default, given, value):
    seen = []

    def score(table, setting):
        seen.append(setting)
        return table["count"]

    scorer = Scorer("mine", "", score, options=(Option("setting", default, ""),))
    discover(TEXT, scorer=scorer)
    discover(TEXT, scorer=scorer, option={"mine.setting": given})
    assert list(map(repr, seen)) == [repr(default), repr(value)]


def test_a_column_is_computed_once_and_only_when_asked_for():
    calls = []

    def double(table):
        calls.append(len(table))
        return {"double": 2 * table["count"]}

    statistic = Statistic("double", "", double, provides=("double",))
    assert "double" not in unfiltered(TEXT, plugins=[statistic]).columns
    assert calls == []
    result = unfiltered(TEXT, plugins=[statistic], scorer=lambda table: table["double"], min={"double": 0})
    assert calls == [len(result)]
    assert (result.columns["double"] == 2 * result.columns["count"]).all()


def test_columns_are_read_only():
    with pytest.raises(ValueError, match="read-only"):
        discover(TEXT, scorer=lambda table: table["count"].fill(0))


def test_a_broken_plugin_is_named_and_the_rest_still_work(install):
    hook = "from jieba_newword import *\n@hookimpl\ndef newword_scorers():\n    yield "
    install("a_broken", "import a_library_that_is_missing")
    install("b_careless", hook + "'not a scorer'")
    install("c_sound", hook + "Scorer('sound', '', lambda table: table['count'])")
    assert "螺蛳粉" in discover(TEXT, scorer="sound").words
    with pytest.raises(NewwordError, match="no scorer 'lost'") as error:
        discover(TEXT, scorer="lost")
    assert "a_broken failed to load" in str(error.value)
    assert "b_careless failed to load" in str(error.value)
