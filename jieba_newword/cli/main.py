"""The `jieba-newword` command, and the one place where a failure becomes a message and an exit code."""

import gc
import io
import os
import signal
import sys
from contextlib import suppress
from typing import NoReturn

import click

from ..errors import NewwordError
from .audit import audit
from .discover import discover
from .evaluate import evaluate
from .explain import explain
from .hot import hot
from .keywords import keywords
from .plugins import plugins
from .train import train

INTERRUPTED = 130


@click.group(context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110})
@click.version_option(package_name="jieba-newword")
def command() -> None:
    """Find the words that jieba lacks in your own text, and write a dictionary that it loads."""


for subcommand in (discover, keywords, hot, audit, explain, evaluate, train, plugins):
    command.add_command(subcommand)


def main() -> NoReturn:
    gc.set_threshold(100_000)  # imports and compiling make many objects and little garbage
    sys.setswitchinterval(0.0005)  # a thread that comes back from a kernel should not wait long for its next one
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # its idle threads would spin on the cores that we need
    for number in signal.Signals:  # `kill` and a closed terminal clean up as Ctrl-C does; `nohup` keeps its say
        if number.name in ("SIGTERM", "SIGHUP") and signal.getsignal(number) == signal.SIG_DFL:
            signal.signal(number, signal.default_int_handler)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        command.main(prog_name="jieba-newword", standalone_mode=False, windows_expand_args=False)
    except click.exceptions.NoArgsIsHelpError as error:
        _fail(error.format_message(), 2, prefix="")
    except click.UsageError as error:
        _fail(f"{error.format_message()} See --help.", 2)
    except NewwordError as error:
        _fail(error.for_command, 1)
    except MemoryError:
        _fail("out of memory: set a budget with --memory", 1)
    except OSError as error:
        _fail(
            f"{error.strerror or error}: {error.filename or 'the scratch folder (--workdir moves it) or the output'}", 1
        )
    except click.Abort:
        _leave_now()
    gc.freeze()  # spares the collector a last pass over every module
    sys.exit(0)


def _fail(message: str, code: int, prefix: str = "error: ") -> NoReturn:
    click.echo(f"{prefix}{message}", err=True)
    sys.exit(code)


def _leave_now() -> NoReturn:
    """Clean up, but wait for no thread: one may be in the middle of a long compile."""
    import atexit

    atexit._run_exitfuncs()
    with suppress(OSError):  # the terminal may be gone
        click.echo("interrupted", err=True)
    os._exit(INTERRUPTED)
