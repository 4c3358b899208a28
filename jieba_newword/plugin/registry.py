"""A miner's plugins: the built-ins, the installed ones and the caller's own."""

import pkgutil
from collections.abc import Iterable, Mapping
from copy import copy
from dataclasses import replace
from functools import cache, partial
from importlib import import_module
from importlib.metadata import entry_points
from types import ModuleType
from typing import Any, TypeVar

import pluggy

from ..errors import NewwordError
from . import hooks
from .descriptors import Cleaner, Descriptor, Filter, Generator, Option, Reader, Refiner, Scorer, Sink, Statistic

D = TypeVar("D", bound=Descriptor)
KINDS = (Reader, Cleaner, Generator, Statistic, Filter, Scorer, Refiner, Sink)
"""In the order of the flow."""
BUILT_INS = "jieba_newword_plugins"
TRUTH = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}


class Registry:
    """Descriptors by kind and name, each with its options bound to its function."""

    def __init__(self, plugins: Iterable[object] = (), options: Mapping[str, object] | None = None) -> None:
        self.broken: list[str] = []
        """A message for each installed plugin that failed to load."""
        self.overridden: list[str] = []
        """A message for each name or extension that one plugin took from another."""
        self._options = dict(options or {})
        self._descriptors = {_key(descriptor): descriptor for descriptor in _built_ins()}
        self._origins: dict[tuple[str, str], str] = {}
        """Where each descriptor that is not built in comes from."""
        given = [(found, "passed in") for plugin in plugins for found in _describe_stranger(plugin)]
        for descriptor, origin in sorted([*self._installed(), *given], key=lambda pair: pair[0].overrides):
            self._add(descriptor, origin)
        self._check_options()
        self._descriptors = {key: self.bound(found) for key, found in sorted(self._descriptors.items())}

    def keeping(self, descriptors: Iterable[Descriptor]) -> "Registry":
        """A copy that has just these."""
        registry = copy(self)
        registry._descriptors = {_key(descriptor): descriptor for descriptor in descriptors}
        return registry

    def all(self, kind: type[D]) -> list[D]:
        """By name."""
        return [found for found in self._descriptors.values() if isinstance(found, kind)]

    def get(self, kind: type[D], name: str) -> D:
        found = self._descriptors.get((kind.kind, name))
        if not isinstance(found, kind):
            names = ", ".join(descriptor.name for descriptor in self.all(kind))
            raise NewwordError("; ".join([f"there is no {kind.kind} {name!r}: choose from {names}", *self.broken]))
        return found

    def columns(self) -> set[str]:
        """All that the plugins can give."""
        givers: list[Generator | Statistic | Refiner] = [*self.all(Generator), *self.all(Statistic), *self.all(Refiner)]
        provided = {column for giver in givers for column in giver.provides}
        return provided | {scorer.name for scorer in self.all(Scorer)}

    def bound(self, descriptor: D) -> D:
        """The descriptor with the user's options, or else their defaults, passed to its function."""
        values = {
            option.name: _convert(name, option, self._options.get(name, option.default))
            for name, option in _named_options(descriptor).items()
        }
        return replace(descriptor, function=partial(descriptor.function, **values)) if values else descriptor

    def _installed(self) -> list[tuple[Descriptor, str]]:
        described = []
        for entry_point in entry_points(group=hooks.PROJECT):
            origin = f"of the package {entry_point.dist.name if entry_point.dist else entry_point.module}"
            try:
                described += [(found, origin) for found in _describe_stranger(entry_point.load())]
            except Exception as error:  # anything can go wrong in a stranger's import; the rest must still work
                self.broken.append(f"the plugin {entry_point.name} failed to load: {error}")
        return described

    def _add(self, new: Descriptor, origin: str) -> None:
        for key, other in list(self._descriptors.items()):
            if other.kind != new.kind:
                continue
            if other.name == new.name:
                self._take(f"the name {new.name!r}", new, origin, other)
            elif isinstance(new, Reader | Sink) and isinstance(other, Reader | Sink):
                for extension in sorted({*new.extensions} & {*other.extensions}):
                    self._take(f"the extension {extension}", new, origin, other)
                left = tuple(extension for extension in other.extensions if extension not in new.extensions)
                self._descriptors[key] = replace(other, extensions=left)
        self._descriptors[_key(new)] = new
        self._origins[_key(new)] = origin

    def _take(self, what: str, new: Descriptor, origin: str, other: Descriptor) -> None:
        """A built-in format gives way, so that a release that adds one breaks nobody's plugin for it."""
        gives_way = isinstance(other, Reader | Sink) and _key(other) not in self._origins
        if not gives_way and new.overrides == other.overrides:
            remedy = "remove one, or give the one that is to win overrides=True"
            rivals = f"{other.name} ({self._origins.get(_key(other), 'built in')}) and {new.name} ({origin})"
            raise NewwordError(f"two plugins claim {what}, the {new.kind}s {rivals}: {remedy}")
        self.overridden.append(f"the {new.kind} {new.name} takes {what} from the {other.kind} {other.name}")

    def _check_options(self) -> None:
        valid = {name for descriptor in self._descriptors.values() for name in _named_options(descriptor)}
        if unknown := self._options.keys() - valid:
            raise NewwordError(f"there is no plugin option {min(unknown)!r}: choose from {', '.join(sorted(valid))}")


def _key(descriptor: Descriptor) -> tuple[str, str]:
    return descriptor.kind, descriptor.name


def _named_options(descriptor: Descriptor) -> dict[str, Option]:
    return {f"{descriptor.name}.{option.name}": option for option in descriptor.options}


class _Hooks:
    """A built-in module's hooks alone, since pluggy takes long over each of its other names."""

    def __init__(self, module: ModuleType) -> None:
        vars(self).update({name: value for name, value in vars(module).items() if name.startswith("newword_")})

    def __dir__(self) -> list[str]:
        return list(vars(self))


@cache
def _built_ins() -> list[Descriptor]:
    modules = pkgutil.walk_packages(import_module(BUILT_INS).__path__, f"{BUILT_INS}.")
    return _describe(*(_Hooks(import_module(module.name)) for module in modules))


def _describe_stranger(plugin: object) -> list[Descriptor]:
    """Each is asked by itself, so that a fault is known to be its own. To give nothing is a mistake too."""
    _check_marked(plugin)
    described = [plugin] if isinstance(plugin, Descriptor) else _describe(plugin)
    if not described:
        raise NewwordError(f"{plugin!r} gives nothing: mark its hooks with @hookimpl, or pass a function as scorer=")
    if strays := [found for found in described if not isinstance(found, KINDS)]:
        raise NewwordError(f"a hook gave {strays[0]!r}, not one of {', '.join(kind.__name__ for kind in KINDS)}")
    return described


def _check_marked(plugin: object) -> None:
    for name in (f"newword_{kind.kind}s" for kind in KINDS):
        if hasattr(plugin, name) and not hasattr(getattr(plugin, name), f"{hooks.PROJECT}_impl"):
            raise NewwordError(f"the hook {name} of {plugin!r} gives nothing: mark it with @hookimpl")


def _describe(*plugins: object) -> list[Descriptor]:
    manager = pluggy.PluginManager(hooks.PROJECT)
    manager.add_hookspecs(hooks)
    try:
        for plugin in plugins:
            manager.register(plugin)
        manager.check_pending()
    except pluggy.PluginValidationError as error:
        raise NewwordError(" ".join(str(error).split())) from error
    answers = (answer for kind in KINDS for answer in getattr(manager.hook, f"newword_{kind.kind}s")())
    return [descriptor for answer in answers for descriptor in (answer if isinstance(answer, Iterable) else [answer])]


def _convert(name: str, option: Option, value: Any) -> object:
    wanted = type(option.default)
    if wanted is int and isinstance(value, float) and not value.is_integer():
        value = str(value)  # which `int` refuses, where it would cut the number short
    try:
        return TRUTH[str(value).lower()] if wanted is bool else wanted(value)
    except (KeyError, TypeError, ValueError):
        raise NewwordError(f"the option {name} takes a value like {option.default}, not {value!r}") from None
