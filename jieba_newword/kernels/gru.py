"""What a GRU does between its matrix products, each in one pass over the states.

The gates' weights are halved, since sigmoid(x) = (1 + tanh(x / 2)) / 2. numpy takes the tanh.
"""

import numpy as np

from .native import kernel
from .signatures import Matrix, Vector, helper

STATE_GRID = 256
"""Steps in one unit."""
_ONE, _HALF, _LARGE = np.float32(1), np.float32(0.5), np.float32(1.5 * 2**23 / STATE_GRID)


@helper
def _on_grid(value: np.float32) -> np.float32:
    """Adding a number this large pushes the finer digits out of 32 bits."""
    return value + _LARGE - _LARGE


@kernel
def add_inputs(
    sums: Matrix[np.float32],
    projected: Matrix[np.float32],
    rows: Vector[np.int64],
    bias: Vector[np.float32],
    start: int,
) -> None:
    """To each row of sums, add its row of `projected` and the bias, from the column `start` on."""
    biases = bias[start:]
    for row in range(len(sums)):
        given = projected[rows[row], start:]
        for column in range(sums.shape[1]):
            sums[row, column] += given[column] + biases[column]


@kernel
def reset(gates: Matrix[np.float32], states: Matrix[np.float32], kept: Matrix[np.float32]) -> None:
    """What the reset gates let through of the states, on the grid. A row of `gates` has the update gates first."""
    for row in range(len(gates)):
        resets = gates[row, states.shape[1] :]
        for column in range(states.shape[1]):
            kept[row, column] = _on_grid((resets[column] + _ONE) * _HALF * states[row, column])


@kernel
def update(
    gates: Matrix[np.float32],
    proposed: Matrix[np.float32],
    states: Matrix[np.float32],
    outputs: Matrix[np.float32],
    start: int,
) -> None:
    """Move the states towards those proposed, and copy them on the grid to `outputs`, from the column `start` on."""
    for row in range(len(gates)):
        output = outputs[row, start:]
        for column in range(states.shape[1]):
            state = states[row, column]
            state += (proposed[row, column] - state) * ((gates[row, column] + _ONE) * _HALF)
            states[row, column], output[column] = state, _on_grid(state)
