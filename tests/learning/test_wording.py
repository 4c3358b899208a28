"""The statistic `wording`. The strings are model-written, and none is in the labels, the phrases or the coinages."""

import numpy as np
from support import planted

from jieba_newword import Table, data_file, discover
from jieba_newword.arrays import objects

TERMS = ["量子退火", "盐焗鸡翅", "隐形冠军", "胆道闭锁", "离岸信托"]
PHRASES = ["校园情况", "有关材料", "宿舍很吵", "赵敏同学", "全体乘客"]
ODD = ["嫑嫑", "𠮷祥斋", "K线图", "歼-35", "马克·吐温", "中华人民共和国某某委员会"]


def columns_of(words):
    with discover(planted(*words)) as result:
        table = Table(result.run, {"word": objects(words)})
        return {name: table[name] for name in ("wording_odds", "pair_wording_odds", "characters", "piece_sizes")}


def slow_log_odds(arrays, characters, sizes):
    vectors = dict(zip(arrays["keys"].tolist(), arrays["vectors"].astype(int), strict=True))

    def vector(codes):
        key = sum(min(code, 0xFFFF) << 16 * place for place, code in enumerate(codes))
        return vectors.get(key, vectors[1])

    def inner_ends(items):
        return [items[1], items[-2]] if len(items) > 2 else [[], []]

    pieces = [piece.tolist() for piece in np.split(characters, np.cumsum(sizes)[:-1])]
    singles = [[code] for code in characters.tolist()]
    first, last = pieces[0], pieces[-1]
    slots = [first, *inner_ends(pieces), last, singles[0], *inner_ends(singles), singles[-1]]
    slots += [first[1:][-1:], last[:-1][:1]]
    shape = np.ravel_multi_index([min(size, 5) - 1 for size in (len(first), len(last), len(pieces))], (5, 5, 5))
    sums = np.concatenate(list(map(vector, slots))) @ arrays["inner"] + arrays["by_shape"][shape]
    units = zip(*np.split(sums, 2), arrays["outer"], strict=True)
    total = sum(max(int(gate), 0) * int(value) * int(weight) for gate, value, weight in units)
    return total * arrays["scale"] + arrays["intercept"]


def test_terms_outscore_loose_phrases():
    odds = columns_of(TERMS + PHRASES)["wording_odds"]
    terms, phrases = np.split(odds, [len(TERMS)])
    assert (terms[:, None] > phrases).mean() > 0.9
    assert np.median(terms) > 0 > phrases.max()


def test_only_a_pair_has_a_pair_wording():
    columns = columns_of(["嫑嫑", *TERMS])
    assert columns["pair_wording_odds"].tolist() == [columns["wording_odds"][0]] + [0] * len(TERMS)


def test_it_equals_the_slow_reference():
    columns = columns_of(TERMS + PHRASES + ODD)
    with np.load(data_file("wording.npz")) as file:
        arrays = dict(file)
    rows = zip(columns["characters"], columns["piece_sizes"], strict=True)
    slow = [slow_log_odds(arrays, characters[characters > 0], sizes[sizes > 0]) for characters, sizes in rows]
    assert columns["wording_odds"].tolist() == slow


def test_no_sum_can_outgrow_32_bits():
    with np.load(data_file("wording.npz")) as file:
        vectors, inner, biases = (np.abs(file[name].astype(np.int64)) for name in ("vectors", "inner", "by_shape"))
    by_slot = inner.reshape(-1, vectors.shape[1], inner.shape[1])
    assert (sum((vectors @ weights).max(axis=0) for weights in by_slot) + biases.max(axis=0) < 2**24).all()


def test_neither_the_batch_nor_the_script_matters():
    assert columns_of(["隱形冠軍"])["wording_odds"][0] == columns_of(["隐形冠军", *ODD])["wording_odds"][0]
