"""What the filters of `hot` need of the user's labels."""

import numpy as np

from jieba_newword import Array, Table


def is_accepted(table: Table) -> Array:
    return np.fromiter(map(table.run.lists.accepts, table["word"]), bool, len(table))
