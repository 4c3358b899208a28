"""The network that jieba ships for its paddle mode, a small version of Baidu's LAC, run with numpy.

Two bidirectional GRU layers give each character a state, and a CRF turns the states into tags.

The rounding of a matrix product varies with the batch's shape and with the machine. So weights and states lie on
grids that are coarse enough for every sum in a product to be exact in 32 bits, whatever its order.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from pathlib import Path

import numpy as np

from ..arrays import Array
from ..errors import NewwordError
from ..runtime.folders import jieba_file

SIZE = 128
"""The numbers in a character's embedding, and in the state of one direction."""
WEIGHT_GRID, STATE_GRID, EMBEDDING_GRID = 1024, 256, 64
"""Steps in one unit."""
PLANE = 0x10000
FULL_WIDTH, TO_HALF_WIDTH = slice(0xFF01, 0xFF5F), 0xFEE0
HEADER = 16


class Batch:
    """Passages laid out by step: every first character, then every second one, and so on. The longest come first."""

    def __init__(self, lengths: Array) -> None:
        ranks = np.empty(len(lengths), np.int64)
        ranks[np.argsort(-lengths, kind="stable")] = np.arange(len(lengths))
        sizes = (lengths > np.arange(lengths.max())[:, None]).sum(axis=1)
        self._ranks = ranks
        self._starts = np.append(0, np.cumsum(sizes))
        self.lengths = lengths
        self.steps = [slice(start, stop) for start, stop in pairwise(self._starts.tolist())]

    def places(self, rows: Array, offsets: Array) -> Array:
        """Where these characters of these passages lie."""
        places: Array = self._starts[offsets] + self._ranks[rows]
        return places

    def pack(self, matrix: Array) -> Array:
        """The layout of a matrix that has a padded row for each passage."""
        rows, offsets = np.nonzero(np.arange(matrix.shape[1]) < self.lengths[:, None])
        packed = np.empty(len(rows), matrix.dtype)
        packed[self.places(rows, offsets)] = matrix[rows, offsets]
        return packed


@dataclass(frozen=True)
class Gru:
    """One direction of one layer. Each array has a part for the update gate, the reset gate and the candidate.

    The gates' weights are halved, since sigmoid(x) = (1 + tanh(x / 2)) / 2.
    """

    inputs: Array
    bias: Array
    recurrent: Array

    def project(self, inputs: Array) -> Array:
        projected: Array = inputs @ self.inputs
        projected += self.bias
        return projected

    def step(self, projected: Array, state: Array, rounded: Array) -> None:
        """Advance the states in place, and their copy on the grid."""
        gates = rounded @ self.recurrent[:2]
        gates += projected[:2]
        np.tanh(gates, out=gates)
        gates += 1
        gates *= 0.5
        update, reset = gates
        reset *= state
        change = _on_grid(reset, STATE_GRID, reset) @ self.recurrent[2]
        change += projected[2]
        np.tanh(change, out=change)
        change -= state
        change *= update
        state += change
        _on_grid(state, STATE_GRID, rounded)


@dataclass(frozen=True)
class Network:
    ids: Array
    """Each code point's row of `embeddings`. The last stands for all that are beyond the first plane."""
    embeddings: Array
    grus: tuple[Gru, ...]
    """Forwards and backwards in the first layer, then in the second."""
    emitting: Array
    emitting_bias: Array
    opening: Array
    closing: Array
    moves: Array
    """The CRF's factors, as the last two are: the exponentials of its weights. A row is the tag before."""
    tags: tuple[str, ...]

    def emissions(self, text: Array, batch: Batch) -> Array:
        """For each of the batch's code points, each tag's factor."""
        ids, rows = np.unique(self.ids.take(text, mode="clip"), return_inverse=True)
        embedded = _on_grid(self.embeddings[ids], EMBEDDING_GRID)
        lower, upper = np.empty((2, len(text), 2 * SIZE), np.float32)
        for gru, (steps, half) in zip(self.grus[:2], _directions(batch), strict=True):
            projected = gru.project(embedded)  # once for each distinct character
            _run(gru, steps, (projected.take(rows[step], axis=1) for step in steps), lower[:, half])
        for gru, (steps, half) in zip(self.grus[2:], _directions(batch), strict=True):
            projected = gru.project(lower)
            _run(gru, steps, (projected[:, step] for step in steps), upper[:, half])
        factors: Array = np.exp(upper @ self.emitting + self.emitting_bias, dtype=np.float64)
        return factors


def _directions(batch: Batch) -> list[tuple[list[slice], slice]]:
    return [(batch.steps, slice(SIZE)), (batch.steps[::-1], slice(SIZE, None))]


def _run(gru: Gru, steps: list[slice], inputs: Iterator[Array], outputs: Array) -> None:
    """Going backwards, a passage joins at its last character, with a state that is still zero."""
    states, rounded = np.zeros((2, max(step.stop - step.start for step in steps), SIZE), np.float32)
    for step, given in zip(steps, inputs, strict=True):
        size = step.stop - step.start
        gru.step(given, states[:size], rounded[:size])
        outputs[step] = rounded[:size]


def _on_grid(values: Array, grid: int, out: Array | None = None) -> Array:
    """Adding a number this large pushes the finer digits out of 32 bits."""
    large = np.float32(1.5 * 2**23 / grid)
    rounded: Array = np.add(values, large, out=out)
    rounded -= large
    return rounded


@cache
def load_network() -> Network:
    folder = jieba_file("lac_small")
    try:
        return _read(folder)
    except (OSError, ValueError, KeyError):
        raise NewwordError(
            f"jieba's tagger is missing or damaged in {folder}: install jieba 0.42.1 again, "
            "or run without the tagger, with --no-refiner tagger"
        ) from None


def _read(folder: Path) -> Network:
    def tensor(name: str, columns: int) -> Array:
        content = np.asarray(np.memmap(folder / "model_baseline" / name, mode="r"))
        start = HEADER + 4 + int.from_bytes(content[HEADER : HEADER + 4].tobytes(), "little")
        return content[start:].view("<f4").reshape(-1, columns)

    def gru(number: int) -> Gru:
        halved = np.repeat(np.array([0.5, 0.5, 1], np.float32), SIZE)
        inputs = _on_grid(tensor(f"fc_{number}.w_0", 3 * SIZE), WEIGHT_GRID)
        bias = tensor(f"fc_{number}.b_0", 3 * SIZE) + tensor(f"gru_{number}.b_0", 3 * SIZE)
        recurrent = _on_grid(tensor(f"gru_{number}.w_0", SIZE), WEIGHT_GRID)
        gates, candidate = np.split(recurrent, [2 * SIZE])
        weights = inputs, bias, np.hstack([gates.reshape(SIZE, 2 * SIZE), candidate])
        return Gru(*(np.stack(np.hsplit(weight * halved, 3)) for weight in weights))

    tags = tuple(_numbered(folder / "tag.dic"))
    characters = _numbered(folder / "word.dic")
    crf = np.exp(tensor("crfw", len(tags)).astype(np.float64))
    return Network(
        ids=_ids(characters),
        embeddings=tensor("word_emb", SIZE).reshape(characters["OOV"] + 1, SIZE),
        grus=tuple(map(gru, range(4))),
        emitting=_on_grid(tensor("fc_4.w_0", len(tags)), WEIGHT_GRID),
        emitting_bias=tensor("fc_4.b_0", len(tags)).copy(),
        opening=crf[0],
        closing=crf[1],
        moves=crf[2:],
        tags=tags,
    )


def _numbered(path: Path) -> dict[str, int]:
    fields = path.read_bytes().decode().replace("\n", "\t").split("\t")
    return dict(zip(fields[1::2], map(int, fields[:-1:2]), strict=True))


def _ids(characters: dict[str, int]) -> Array:
    """The network learned from half-width text, and takes a full-width comma for part of a name."""
    ids = np.full(PLANE + 1, characters["OOV"], np.int32)
    single = {ord(key): number for key, number in characters.items() if len(key) == 1 and ord(key) < PLANE}
    ids[list(single)] = list(single.values())
    ids[FULL_WIDTH] = ids[FULL_WIDTH.start - TO_HALF_WIDTH : FULL_WIDTH.stop - TO_HALF_WIDTH]
    return ids
