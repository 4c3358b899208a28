"""`jieba-newword plugins`."""

import math
import textwrap
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, TypeVar

import click

from ..plugin.descriptors import Cleaner, Descriptor, Filter, Generator, Reader, Refiner, Scorer, Sink, Statistic, Step

if TYPE_CHECKING:
    from ..plugin.registry import Registry

S = TypeVar("S", bound=Step)
INDENT = " " * 24


@click.command(short_help="List the stages in order, with their plugins and options.")
def plugins() -> None:
    """List the stages in the order in which they run, with their plugins and the options that --option sets."""
    from ..plugin.registry import Registry

    registry = Registry()
    for heading, descriptors in _stages(registry).items():
        click.secho(heading, bold=True)
        for descriptor in descriptors:
            click.echo(f"  {descriptor.name:<21} {descriptor.summary}")
            for detail in _details(descriptor):
                click.echo(textwrap.fill(detail, 120, initial_indent=INDENT, subsequent_indent=f"{INDENT}  "))
    for message in (*registry.broken, *registry.overridden):
        click.echo(f"warning: {message}", err=True)


def _stages(registry: "Registry") -> dict[str, Sequence[Descriptor]]:
    filters = registry.all(Filter)
    of_candidates = [found for found in filters if found.scope == "candidates"]
    early = [found for found in of_candidates if not found.late]
    late = [found for found in of_candidates if found.late]
    of_hot = [found for scope in ("window", "rises") for found in _in_order(filters) if found.scope == scope]
    return {
        "1. read: readers": registry.all(Reader),
        "2. clean: cleaners, in this order": _in_order(registry.all(Cleaner)),
        "3. generate: generators": registry.all(Generator),
        "4. screen: filters, in this order": _in_order(early),
        "5. score: scorers, each also a column": registry.all(Scorer),
        "6. refine: refiners and late filters, in this order": _in_order([*registry.all(Refiner), *late]),
        "7. select: by threshold, tag, order and top; `hot` runs these filters first": of_hot,
        "8. write: sinks": registry.all(Sink),
        "At any stage: statistics, which compute a column when it is asked for": registry.all(Statistic),
    }


def _in_order(steps: Sequence[S]) -> list[S]:
    return sorted(steps, key=lambda step: step.order)


def _details(descriptor: Descriptor) -> Iterator[str]:
    if isinstance(descriptor, Reader | Sink) and descriptor.extensions:
        yield f"files: {' '.join(descriptor.extensions)}"
    if isinstance(descriptor, Statistic) and descriptor.shown and descriptor.provides != (descriptor.name,):
        yield f"columns: {' '.join(descriptor.provides)}"
    if isinstance(descriptor, Scorer) and math.isfinite(descriptor.threshold):
        growth = f", plus {descriptor.growth:g} for each tenfold of 200,000 characters" if descriptor.growth else ""
        yield f"threshold: {descriptor.threshold:g}{growth}"
    if isinstance(descriptor, Refiner):
        yield f"refiner; columns: {' '.join(name for name in descriptor.provides if name not in descriptor.hides)}"
    if isinstance(descriptor, Step) and not descriptor.default:
        yield f"off unless --{descriptor.kind} {descriptor.name}"
    for option in descriptor.options:
        yield f"--option {descriptor.name}.{option.name}={option.default}  {option.summary}"
