"""The network that jieba ships for its paddle mode, a small version of Baidu's LAC, run with numpy.

Two bidirectional GRU layers give each character a state, and a CRF turns the states into tags.

The rounding of a matrix product varies with the batch's shape and with the machine. So weights and states lie on
grids that are coarse enough for every sum in a product to be exact in 32 bits, whatever its order.
"""

from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from pathlib import Path

import numpy as np

from ..arrays import Array
from ..errors import NewwordError
from ..kernels.gru import add_inputs, reset, update
from ..runtime.folders import jieba_file

SIZE = 128
"""The numbers in a character's embedding, and in the state of one direction."""
WEIGHT_GRID, EMBEDDING_GRID = 1024, 64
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
class Layer:
    """Two GRUs, of which the first runs forwards and the second backwards."""

    inputs: Array
    """For each direction, columns for the update gate, the reset gate and the proposed state. So has the bias."""
    bias: Array
    gates: Array
    """For each direction, the weights of the state in both gates."""
    proposals: Array
    """And those in the proposed state."""

    def run(self, inputs: Array, rows: Array, batch: Batch) -> Array:
        """Both directions' states on their grid, for each character. `rows` says which of the inputs it has."""
        projected = inputs @ self.inputs
        outputs = np.empty((len(rows), 2 * SIZE), np.float32)
        for direction, steps in enumerate((batch.steps, batch.steps[::-1])):
            states = np.zeros((len(batch.lengths), SIZE), np.float32)
            before = outputs[:0]
            for step in steps:
                self._step(direction, projected, rows[step], states, before, outputs[step])
                before = outputs[step]
        return outputs

    def _step(
        self, direction: int, projected: Array, rows: Array, states: Array, before: Array, outputs: Array
    ) -> None:
        """A passage that the step `before` did not have joins with a state of zero, which needs no product."""
        half = direction * SIZE
        going_on = min(len(before), len(rows))
        gates = np.zeros((len(rows), 2 * SIZE), np.float32)
        np.matmul(before[:going_on, half : half + SIZE], self.gates[direction], out=gates[:going_on])
        add_inputs(gates, projected, rows, self.bias, 3 * half)
        np.tanh(gates, out=gates)

        kept, proposed = np.zeros((2, len(rows), SIZE), np.float32)
        reset(gates, states, kept)
        np.matmul(kept[:going_on], self.proposals[direction], out=proposed[:going_on])
        add_inputs(proposed, projected, rows, self.bias, 3 * half + 2 * SIZE)
        np.tanh(proposed, out=proposed)
        update(gates, proposed, states, outputs, half)


@dataclass(frozen=True)
class Network:
    ids: Array
    """Each code point's row of `embeddings`. The last stands for all that are beyond the first plane."""
    embeddings: Array
    layers: tuple[Layer, Layer]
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
        lower = self.layers[0].run(embedded, rows, batch)  # projected once for each distinct character
        upper = self.layers[1].run(lower, np.arange(len(text)), batch)
        factors: Array = np.exp(upper @ self.emitting + self.emitting_bias, dtype=np.float64)
        return factors


def _on_grid(values: Array, grid: int) -> Array:
    rounded: Array = np.rint(values * grid) / grid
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

    def gru(number: int) -> list[Array]:
        """Its part of each of a layer's arrays."""
        halved = np.repeat(np.array([0.5, 0.5, 1], np.float32), SIZE)
        inputs = _on_grid(tensor(f"fc_{number}.w_0", 3 * SIZE), WEIGHT_GRID)
        bias = tensor(f"fc_{number}.b_0", 3 * SIZE) + tensor(f"gru_{number}.b_0", 3 * SIZE)
        gates, proposals = np.split(_on_grid(tensor(f"gru_{number}.w_0", SIZE), WEIGHT_GRID), [2 * SIZE])
        return [inputs * halved, bias[0] * halved, gates.reshape(SIZE, 2 * SIZE) / 2, proposals]

    def layer(first: int) -> Layer:
        inputs, biases, gates, proposals = zip(gru(first), gru(first + 1), strict=True)
        return Layer(np.hstack(inputs), np.hstack(biases), np.stack(gates), np.stack(proposals))

    tags = tuple(_numbered(folder / "tag.dic"))
    characters = _numbered(folder / "word.dic")
    crf = np.exp(tensor("crfw", len(tags)).astype(np.float64))
    return Network(
        ids=_ids(characters),
        embeddings=tensor("word_emb", SIZE).reshape(characters["OOV"] + 1, SIZE),
        layers=(layer(0), layer(2)),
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
