"""`jieba-newword plugins`."""

import math
import textwrap
from collections.abc import Iterator

import click

from ..plugin.descriptors import Descriptor, Filter, Reader, Scorer, Sink, Statistic

INDENT = " " * 24


@click.command(short_help="List the plugins and their options.")
def plugins() -> None:
    """List every reader, generator, statistic, filter, scorer and sink, with the options that --option sets."""
    from ..plugin.registry import KINDS, Registry

    registry = Registry()
    for kind in KINDS:
        click.secho(f"{kind.kind}s", bold=True)
        for descriptor in registry.all(kind):
            click.echo(f"  {descriptor.name:<21} {descriptor.summary}")
            for detail in _details(descriptor):
                click.echo(textwrap.fill(detail, 120, initial_indent=INDENT, subsequent_indent=f"{INDENT}  "))
    for message in registry.broken:
        click.echo(f"warning: {message}", err=True)


def _details(descriptor: Descriptor) -> Iterator[str]:
    if isinstance(descriptor, Reader | Sink) and descriptor.extensions:
        yield f"files: {' '.join(descriptor.extensions)}"
    if isinstance(descriptor, Statistic) and descriptor.shown and descriptor.provides != (descriptor.name,):
        yield f"columns: {' '.join(descriptor.provides)}"
    if isinstance(descriptor, Scorer) and math.isfinite(descriptor.threshold):
        growth = f", plus {descriptor.growth:g} for each tenfold of 200,000 characters" if descriptor.growth else ""
        yield f"threshold: {descriptor.threshold:g}{growth}"
    if isinstance(descriptor, Filter) and not descriptor.default:
        yield f"off unless --filter {descriptor.name}"
    for option in descriptor.options:
        yield f"--option {descriptor.name}.{option.name}={option.default}  {option.summary}"
