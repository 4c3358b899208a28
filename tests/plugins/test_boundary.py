"""The built-in plugins keep to what any other plugin is given."""

import ast
import graphlib
import io
import re
import threading
from collections import defaultdict
from dataclasses import fields, replace
from importlib.util import resolve_name
from pathlib import Path

import numpy as np
import pytest
from lxml import etree

import jieba_newword
import jieba_newword_plugins
from jieba_newword import Filter, Miner, Refiner, Scorer, Settings, Statistic, Table
from jieba_newword.plugin import registry

HOST = Path(jieba_newword.__file__).parent
BUILT_INS = [ast.parse(path.read_bytes()) for path in Path(jieba_newword_plugins.__file__).parent.rglob("*.py")]
MANUAL = ("plugins.md", "plugin-reference.md", "api.md", "inputs.md", "keywords.md")


def nodes(kind):
    return [node for module in BUILT_INS for node in ast.walk(module) if isinstance(node, kind)]


def test_built_ins_import_only_public_names():
    imports = {(node.module or "", name.name) for node in nodes(ast.ImportFrom) for name in node.names}
    imports |= {(name.name, None) for node in nodes(ast.Import) for name in node.names}
    of_host = {(module, name) for module, name in imports if module.split(".")[0] == "jieba_newword"}
    assert of_host
    assert of_host <= {("jieba_newword", name) for name in jieba_newword.__all__}


def members(modules):
    """The names of the fields, methods and attributes of the classes in these modules."""
    classes = [node for module in modules for node in ast.walk(module) if isinstance(node, ast.ClassDef)]
    statements = [statement for found in classes for statement in found.body]
    fields = {statement.target.id for statement in statements if isinstance(statement, ast.AnnAssign)}
    methods = {statement.name for statement in statements if isinstance(statement, ast.FunctionDef)}
    attributes = [node for found in classes for node in ast.walk(found) if isinstance(node, ast.Attribute)]
    return fields | methods | {node.attr for node in attributes if isinstance(node.ctx, ast.Store)}


@pytest.fixture(scope="module")
def described(checkout):
    """Every name that the manual sets as code."""
    text = "".join((checkout / "docs" / page).read_text(encoding="utf-8") for page in MANUAL)
    return set(re.findall(r"\w+", " ".join(re.findall(r"```.*?```|`[^`]*`", text, re.DOTALL))))


def test_the_manual_describes_every_public_name(described):
    assert sorted(set(jieba_newword.__all__) - described) == []


def test_the_manual_describes_every_member_that_built_ins_use(described):
    of_host = members(ast.parse(path.read_bytes()) for path in HOST.rglob("*.py"))
    libraries = np, np.ndarray, str, list, dict, set, Path, re.Match, io.BytesIO, etree
    of_libraries = {name for library in libraries for name in dir(library)}
    used = {node.attr for node in nodes(ast.Attribute)} & of_host - of_libraries - members(BUILT_INS)
    assert {"min_count", "lexicon", "entries"} <= used
    assert sorted(used - described - {setting.name for setting in fields(Settings)}) == []


def test_built_ins_require_the_columns_that_they_read(checkout, reviews, monkeypatch):
    read, running = defaultdict(set), threading.local()

    def traced(descriptor, function):
        def call(*arguments, **options):
            outer, running.name = getattr(running, "name", None), (descriptor.kind, descriptor.name)
            read[running.name] |= set()
            try:
                return function(*arguments, **options)
            finally:
                running.name = outer

        return call

    def column(table, name, get=Table.__getitem__):
        read[getattr(running, "name", None)].add(name)
        return get(table, name)

    declared = {(found.kind, found.name): found for found in registry._built_ins()}
    spies = {key: found for key, found in declared.items() if isinstance(found, Statistic | Filter | Scorer | Refiner)}
    spies = {key: replace(found, function=traced(found, found.function)) for key, found in spies.items()}
    monkeypatch.setattr(registry, "_built_ins", lambda: list((declared | spies).values()))
    monkeypatch.setattr(Table, "__getitem__", column)
    monkeypatch.setattr(Table, "several", lambda table, names: [table[name] for name in names])

    miner = Miner()
    scorers = [found.name for found in miner.registry.all(Scorer) if not {"texts", "origin"} & {*found.requires}]
    filters = [found.name for found in miner.registry.all(Filter) if not found.default]
    miner.discover(reviews, show=scorers, filter=filters, importance=True, background="今天天气很好")
    miner.discover(reviews, generator="tokens")
    miner.hot(checkout / "examples/posts.csv", column="text", time_column="date")
    miner.keywords(reviews, keyword_scorer="jieba_textrank")
    by_the_model = [set(stage.features) for stage in (miner.model, miner.model.tagging)]  # its file names them
    undeclared = {key: read[key] - {*declared[key].requires} for key in spies if key in read}
    assert len(undeclared) > 0.8 * len(spies)
    modelled = {key for key in undeclared if any(features <= read[key] for features in by_the_model)}
    assert {key: names for key, names in undeclared.items() if names and key not in modelled} == {}


def test_no_imports_run_in_a_circle():
    modules = {".".join(path.relative_to(HOST.parent).with_suffix("").parts): path for path in HOST.rglob("*.py")}
    imports = defaultdict(set)
    for module, path in modules.items():
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.ImportFrom):
                source = resolve_name("." * node.level + (node.module or ""), module.rpartition(".")[0])
                imports[module] |= {source, *(f"{source}.{name.name}" for name in node.names)} & modules.keys()
    assert len(list(graphlib.TopologicalSorter(imports).static_order())) > 50
