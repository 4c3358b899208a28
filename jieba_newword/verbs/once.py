"""One call of a verb, with a kit of its own."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from ..options import Loading
from ..pipeline.kit import Kit
from ..pipeline.settings import several
from ..plugin.descriptors import Scorer

R = TypeVar("R")


def call_once(verb: Callable[..., R], options: Mapping[str, Any], *arguments: object) -> R:
    loading = {name: value for name, value in options.items() if name in Loading.__annotations__}
    others = {name: value for name, value in options.items() if name not in loading}
    plugins = several(options.get("plugins") or ())
    # A scorer that is given as a descriptor may have options to set.
    own_scorers = [value for value in others.values() if isinstance(value, Scorer) and value not in plugins]
    loading["plugins"] = [*plugins, *own_scorers]
    loading["workdir"] = options.get("workdir")  # the kit sweeps it
    return verb(Kit(loading), *arguments, **others)
