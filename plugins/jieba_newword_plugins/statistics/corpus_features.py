"""The model's view of a candidate's corpus statistics, scaled so that they mean the same on any size of corpus."""

from collections.abc import Iterator

import numpy as np

from jieba_newword import FIRST_SPELLED, Array, Statistic, Table, across, hookimpl

COLUMNS = (
    "log_count", "log_rate", "evenness", "top_share", "variety", "right_variety", "stray", "hmm_aligned_not_whole",
    "normalised_cohesion", "least_piece_share", "most_piece_share", "share_of_first_piece", "share_of_last_piece",
    "share_without_first_piece", "share_without_last_piece", "share_without_first_unit", "share_without_last_unit",
    "share_of_first_unit", "share_of_last_unit", "first_unit_alone", "last_unit_alone",
    "first_piece_surprise", "last_piece_surprise", "surprise",
)  # fmt: skip


def corpus_features(table: Table) -> dict[str, Array]:
    corpus = table.run.corpus
    rows = np.arange(len(table))
    count = np.maximum(table["count"], 1)
    length = table["length"]
    last_piece = table["pieces"] - 1
    starts = rows * table["prefix_counts"].shape[1]
    log_count = np.log(count)
    log_rate = log_count - np.log(corpus.size)
    first_size, last_size = table["piece_sizes"][:, 0], table["piece_sizes"][rows, last_piece]

    def share_of(counts: str, place: Array | int) -> Array:
        """The log of the share of a part's occurrences that lie inside the candidate."""
        within = np.minimum(np.maximum(place, 0), length - 1)
        shares: Array = log_count - np.log(np.maximum(table[counts].take(starts + within), 1))
        return shares

    def alone(units: Array) -> Array:
        return np.where(units < FIRST_SPELLED, corpus.lone_counts[units] / np.maximum(corpus.unit_counts[units], 1), 1)

    first_share, last_share = share_of("prefix_counts", first_size - 1), share_of("suffix_counts", length - last_size)
    return {
        "log_count": log_count,
        "log_rate": log_rate,
        "evenness": table["freedom"] / np.maximum(log_count, 1),
        "top_share": np.maximum(table["left_top_share"], table["right_top_share"]),
        "variety": table["av"] / count,
        "right_variety": table["right_av"] / count,
        "stray": np.maximum(table["left_stray"], table["right_stray"]),
        "hmm_aligned_not_whole": table["hmm_aligned"] - table["hmm_whole"],
        "normalised_cohesion": table["cohesion"] / np.maximum(-log_rate, 1),
        "least_piece_share": np.minimum(first_share, last_share),
        "most_piece_share": np.maximum(first_share, last_share),
        "share_of_first_piece": first_share,
        "share_of_last_piece": last_share,
        "share_without_first_piece": share_of("suffix_counts", first_size),
        "share_without_last_piece": share_of("prefix_counts", length - last_size - 1),
        "share_without_first_unit": share_of("suffix_counts", 1),
        "share_without_last_unit": share_of("prefix_counts", length - 2),
        "share_of_first_unit": share_of("prefix_counts", 0),
        "share_of_last_unit": share_of("suffix_counts", length - 1),
        "first_unit_alone": alone(table["units"][:, 0]),
        "last_unit_alone": alone(table["units"][rows, length - 1]),
        # Surprise is the log of a rate in this corpus over the rate that jieba's dictionary expects.
        "first_piece_surprise": log_rate - first_share - table["piece_weights"][:, 0],
        "last_piece_surprise": log_rate - last_share - table["piece_weights"][rows, last_piece],
        "surprise": log_rate - across(np.add, table["piece_weights"]),
    }


@hookimpl
def newword_statistics() -> Iterator[Statistic]:
    summary = "the model's scale-free forms of the corpus statistics"
    requires = (
        "units", "length", "count", "cohesion", "prefix_counts", "suffix_counts", "pieces", "piece_sizes",
        "piece_weights", "freedom", "av", "right_av", "left_top_share", "right_top_share", "left_stray", "right_stray",
        "hmm_aligned", "hmm_whole",
    )  # fmt: skip
    yield Statistic("corpus_features", summary, corpus_features, requires, provides=COLUMNS, shown=False)
