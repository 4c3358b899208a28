"""The small network of the statistic `wording`, fitted to the teacher's verdicts."""

import numpy as np
import torch

from jieba_newword import Array, Table, lengths_of, to_matrix
from jieba_newword_plugins.statistics.wording import (
    ABSENT,
    MOST_SIZE,
    SLOTS,
    UNKNOWN,
    Wording,
    keys_of,
    rows_of,
    shapes,
    slot_keys,
)

WIDTH, UNITS, COMPONENTS = 32, 128, 256
EPOCHS, BATCH, RATE, DROPOUT = 12, 1024, 6e-3, 0.1
DECAY, OWN_DECAY = 0.02, 0.08
TEMPERATURE = 2
"""Both sides' log-odds are divided by it, so that the teacher's sure verdicts still teach their order."""
STAND_INS = ("0", "1", "x", "w", "-", "·")
"""What the column `characters` has for Latin runs, and the links. The lessons are in lower case, so X is as w."""
VECTOR_STEPS, WEIGHT_STEPS = 31, 1023
"""The greatest whole numbers. The sum of their products over all the slots is exact in 32 bits."""


class Student(torch.nn.Module):
    """A word's vector is a projection of its meaning, which serves rare words, plus a part of its own."""

    def __init__(self, meanings: Array) -> None:
        super().__init__()
        self.meanings = torch.tensor(meanings)
        self.projection = torch.nn.Linear(COMPONENTS, WIDTH, bias=False)
        self.own = torch.nn.Parameter(torch.zeros(len(meanings), WIDTH))
        self.inner = torch.nn.Linear(SLOTS * WIDTH, 2 * UNITS, bias=False)
        self.by_shape = torch.nn.Parameter(torch.zeros(MOST_SIZE**3, 2 * UNITS))
        self.outer = torch.nn.Linear(UNITS, 1)

    def vectors(self, rows: torch.Tensor) -> torch.Tensor:
        return torch.tanh(self.projection(self.meanings[rows]) + self.own[rows])

    def forward(self, rows: torch.Tensor, shape: torch.Tensor) -> torch.Tensor:
        distinct, places = rows.unique(return_inverse=True)
        inputs = torch.nn.functional.embedding(places, self.vectors(distinct)).flatten(1)
        sums = self.inner(torch.nn.functional.dropout(inputs, DROPOUT)) + self.by_shape[shape]
        gates, values = sums.chunk(2, dim=1)
        return self.outer(gates.relu() * values)[:, 0]


def fit_wording(lessons: Table, verdicts: Array, words: list[str], meanings: Array) -> Wording:
    """`verdicts` are the teacher's log-odds for the lessons, and `meanings` has a row for each of the `words`."""
    torch.manual_seed(0)
    keys = np.concatenate([np.array([ABSENT, UNKNOWN], np.uint64), _keys([*STAND_INS, *words])])
    meanings = np.pad(_components(meanings), ((len(keys) - len(words), 0), (0, 0)))
    order = np.argsort(keys)
    student = Student(meanings[order])
    rows = torch.tensor(rows_of(keys[order], slot_keys(lessons)))
    _descend(student, rows, torch.tensor(shapes(lessons)), torch.tensor(verdicts / TEMPERATURE).sigmoid())
    with torch.no_grad():
        return _in_whole_numbers(student, keys[order])


def _keys(words: list[str]) -> Array:
    characters = to_matrix(words)
    return keys_of(characters, np.zeros((len(words), 1), int), lengths_of(characters)[:, None])[:, 0]


def _components(meanings: Array) -> Array:
    standard = (meanings - meanings.mean(axis=0)) / meanings.std(axis=0)
    variances, directions = np.linalg.eigh(standard.T @ standard / len(standard))
    components = standard @ directions[:, -COMPONENTS:] / variances[-COMPONENTS:] ** 0.25
    return (components / components.std() / 2).astype(np.float32)


def _descend(student: Student, rows: torch.Tensor, shape: torch.Tensor, targets: torch.Tensor) -> None:
    shared = [weights for weights in student.parameters() if weights is not student.own]
    groups = [{"params": shared, "weight_decay": DECAY}, {"params": [student.own], "weight_decay": OWN_DECAY}]
    optimizer = torch.optim.AdamW(groups, fused=True)
    batches = torch.cat([torch.randperm(len(rows)) for _ in range(EPOCHS)]).split(BATCH)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, RATE, len(batches), pct_start=0.05)
    for batch in batches:
        odds = student(rows[batch], shape[batch]) / TEMPERATURE
        torch.nn.functional.binary_cross_entropy_with_logits(odds, targets[batch]).backward()
        optimizer.step()
        schedule.step()
        optimizer.zero_grad()


def _in_whole_numbers(student: Student, keys: Array) -> Wording:
    vectors = student.vectors(torch.arange(len(keys))).numpy()
    capitals, other_latin = _keys(["X", "w"])
    place = np.searchsorted(keys, capitals)
    vectors = np.insert(vectors, place, vectors[keys == other_latin], axis=0)
    inner, outer = student.inner.weight.numpy().T, student.outer.weight.numpy()[0]
    inner_steps, outer_steps = (WEIGHT_STEPS / np.abs(weights).max() for weights in (inner, outer))
    return Wording(
        keys=np.insert(keys, place, capitals),
        vectors=np.rint(vectors * VECTOR_STEPS).astype(np.int8),
        inner=np.rint(inner * inner_steps).astype(np.int16),
        by_shape=np.rint(student.by_shape.numpy() * inner_steps * VECTOR_STEPS).astype(np.int32),
        outer=np.rint(outer * outer_steps).astype(np.int16),
        scale=np.array(1 / float((VECTOR_STEPS * inner_steps) ** 2 * outer_steps)),
        intercept=student.outer.bias.numpy()[0],
    )
