"""The memory budget: how many tasks run at once, and how large a piece each takes."""

import ctypes
import os
import platform
import re
import time
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import psutil

from ..errors import NewwordError

MEGABYTE = 1 << 20
SUFFIXES = {"K": 1 << 10, "M": MEGABYTE, "G": 1 << 30, "T": 1 << 40}
SHARE_OF_FREE = 0.5
CONTAINER_LIMIT = Path("/sys/fs/cgroup/memory.max")
"""Within a container, psutil tells what the whole machine has free."""
PROCESS = 300 * MEGABYTE
"""Python, the compiled kernels and jieba's dictionary."""
TASK = 150 * MEGABYTE
"""The least that one task needs: a shard being cut, or a block being scored."""
DICTIONARY_LINE = 850
"""The bytes that a line takes, of a dictionary that is being updated or audited."""
LISTED_WORD = 200
"""And a word that is known or blocked."""
WITH_LINKS = 2.25
"""How many times as large the tables are with the graph of the text's words."""


@dataclass(frozen=True)
class Budget:
    jobs: int
    task_bytes: int


@dataclass(frozen=True)
class Load:
    """What a run must hold besides its tasks."""

    input_bytes: int
    dictionary_lines: int = 0
    listed_words: int = 0
    links_words: bool = False
    """Whether it ranks the keywords of the whole text."""

    @property
    def size(self) -> int:
        tables = _tables(self.input_bytes) * (WITH_LINKS if self.links_words else 1)
        return PROCESS + int(tables) + DICTIONARY_LINE * self.dictionary_lines + LISTED_WORD * self.listed_words


def plan_budget(memory: str | int | None, jobs: int | None, load: Load) -> Budget:
    """Fewer jobs run than were asked for, if that is what makes the work fit."""
    fixed = load.size
    least = fixed + TASK
    total = max(least, _share_of_free(int(time.monotonic()))) if memory is None else parse_size(memory)
    if total < least:
        raise NewwordError(f"--memory {memory} is too small for this input: give at least {-(-least // MEGABYTE)}M")
    jobs = min(jobs or usable_cores(), (total - fixed) // TASK)
    return Budget(jobs, (total - fixed) // jobs)


def parse_size(size: str | int) -> int:
    match = re.fullmatch(r"(\d+(?:\.\d+)?)\s*(?:([KMGT])I?)?B?", str(size).strip().upper())
    if not match:
        raise NewwordError(f"--memory takes a size such as 800M or 2G, not {size!r}")
    return int(float(match[1]) * SUFFIXES.get(match[2], 1))


def release_memory() -> None:
    """glibc keeps what a thread has freed for reuse, so one stage's peak would add to the next one's."""
    if psutil.Process().memory_info().rss > PROCESS and platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).malloc_trim(0)


@lru_cache(maxsize=1)
def _share_of_free(second: int) -> int:
    """Asked once a second at most, as a loaded miner may be called a hundred times in one."""
    free = psutil.virtual_memory().available
    with suppress(OSError, ValueError):  # the latter for "max"
        free = min(free, int(CONTAINER_LIMIT.read_text()))
    return int(free * SHARE_OF_FREE)


def _tables(input_bytes: int) -> int:
    """Room for the index of frequent strings and the result. The minimum count rises, so they lag behind the input."""
    return int(6 * MEGABYTE * (input_bytes / MEGABYTE) ** 0.7)


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
