"""One run's plugins: the built-ins, the installed ones and the caller's own."""

import pkgutil
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import partial
from importlib import import_module
from importlib.metadata import entry_points
from typing import Any, TypeVar

import pluggy

from ..errors import NewwordError
from . import hooks
from .descriptors import Cleaner, Descriptor, Filter, Generator, Option, Reader, Scorer, Sink, Statistic

D = TypeVar("D", bound=Descriptor)
KINDS = (Reader, Cleaner, Generator, Statistic, Filter, Scorer, Sink)
BUILT_INS = "jieba_newword_plugins"
TRUTH = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}


class Registry:
    """Descriptors by kind and name, each with its options bound to its function."""

    def __init__(self, plugins: Iterable[object] = (), options: Mapping[str, object] | None = None) -> None:
        self.broken: list[str] = []
        self._descriptors: dict[tuple[str, str], Descriptor] = {}
        for module in pkgutil.walk_packages(import_module(BUILT_INS).__path__, f"{BUILT_INS}."):
            self._add(_describe(import_module(module.name)))
        for entry_point in entry_points(group=hooks.PROJECT):
            try:
                described = _describe_stranger(entry_point.load())
            except Exception as error:  # anything can go wrong in a stranger's import; the rest must still work
                self.broken.append(f"the plugin {entry_point.name} failed to load: {error}")
            else:
                self._add(described)
        for plugin in plugins:
            self._add(_describe_stranger(plugin))
        self._bind(options or {})

    def all(self, kind: type[D]) -> list[D]:
        return [found for _, found in sorted(self._descriptors.items()) if isinstance(found, kind)]

    def get(self, kind: type[D], name: str) -> D:
        found = self._descriptors.get((kind.kind, name))
        if not isinstance(found, kind):
            names = ", ".join(descriptor.name for descriptor in self.all(kind))
            raise NewwordError("; ".join([f"there is no {kind.kind} {name!r}: choose from {names}", *self.broken]))
        return found

    def _add(self, descriptors: Iterable[Descriptor]) -> None:
        for descriptor in descriptors:
            if (descriptor.kind, descriptor.name) in self._descriptors:
                raise NewwordError(
                    f"two plugins give a {descriptor.kind} named {descriptor.name!r}: rename or remove one"
                )
            self._descriptors[descriptor.kind, descriptor.name] = descriptor

    def _bind(self, given: Mapping[str, object]) -> None:
        valid = set[str]()
        for key, descriptor in self._descriptors.items():
            named = {f"{descriptor.name}.{option.name}": option for option in descriptor.options}
            valid.update(named)
            values = {
                option.name: _convert(name, option, given.get(name, option.default)) for name, option in named.items()
            }
            self._descriptors[key] = replace(descriptor, function=partial(descriptor.function, **values))
        if unknown := given.keys() - valid:
            raise NewwordError(f"there is no plugin option {min(unknown)!r}: choose from {', '.join(sorted(valid))}")


def _describe_stranger(plugin: object) -> list[Descriptor]:
    """A plugin that gives nothing is a mistake, which would otherwise pass in silence."""
    described = [plugin] if isinstance(plugin, Descriptor) else _describe(plugin)
    if not described:
        raise NewwordError(f"{plugin!r} gives nothing: mark its hooks with @hookimpl, or pass a function as scorer=")
    if strays := [found for found in described if not isinstance(found, KINDS)]:
        raise NewwordError(f"a hook gave {strays[0]!r}, not one of {', '.join(kind.__name__ for kind in KINDS)}")
    return described


def _describe(plugin: object) -> list[Descriptor]:
    """Ask one plugin for its descriptors. It gets a manager of its own, so that a fault is known to be its own."""
    manager = pluggy.PluginManager(hooks.PROJECT)
    manager.add_hookspecs(hooks)
    try:
        manager.register(plugin)
        manager.check_pending()
    except pluggy.PluginValidationError as error:
        raise NewwordError(" ".join(str(error).split())) from error
    answers = (answer for kind in KINDS for answer in getattr(manager.hook, f"newword_{kind.kind}s")())
    return [descriptor for answer in answers for descriptor in answer]


def _convert(name: str, option: Option, value: Any) -> object:
    wanted = type(option.default)
    try:
        return TRUTH[str(value).lower()] if wanted is bool else wanted(value)
    except (KeyError, TypeError, ValueError):
        raise NewwordError(f"the option {name} takes a value like {option.default}, not {value!r}") from None
