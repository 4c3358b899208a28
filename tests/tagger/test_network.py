"""The batched tagger against a slow one, which reads jieba's files by itself and takes one character at a time."""

import struct
from functools import cache

import numpy as np
import pytest
from support import planted

from jieba_newword import SPAN_COLUMNS, NewwordError, Passages, discover, read_spans, to_matrix
from jieba_newword.kernels.gru import STATE_GRID
from jieba_newword.lexicon import network
from jieba_newword.lexicon.lexicon import load_lexicon
from jieba_newword.lexicon.tagger import KINDS, read_passages
from jieba_newword.runtime.folders import jieba_file

FOLDER = jieba_file("lac_small")
SENTENCE = "我在小红书上看到折叠屏和螺蛳粉的测评"


@cache
def tensor(name, columns):
    content = (FOLDER / "model_baseline" / name).read_bytes()
    (skipped,) = struct.unpack_from("<i", content, 16)
    return np.frombuffer(content, "<f4", offset=20 + skipped).astype(float).reshape(-1, columns)


@cache
def numbers(name):
    lines = (FOLDER / name).read_bytes().decode().split("\n")
    return {key: int(number) for number, key in (line.split("\t") for line in lines if line)}


def slow_gru(number, inputs):
    recurrent = tensor(f"gru_{number}.w_0", 128)
    gates, candidate = recurrent[:256].reshape(128, 256), recurrent[256:]
    bias = tensor(f"fc_{number}.b_0", 384)[0] + tensor(f"gru_{number}.b_0", 384)[0]
    state, states = np.zeros(128), []
    for given in inputs:
        x = given @ tensor(f"fc_{number}.w_0", 384) + bias
        update, reset = np.split(1 / (1 + np.exp(-(x[:256] + state @ gates))), 2)
        state = (1 - update) * state + update * np.tanh(x[256:] + (reset * state) @ candidate)
        states.append(state)
    return np.array(states)


def slow_whole(text, start, stop):
    """For each kind, the weight of the tag sequences in which the span is one word, over the weight of all."""
    ids, tags = numbers("word.dic"), numbers("tag.dic")
    states = tensor("word_emb", 128)[[ids.get(character, ids["OOV"]) for character in text]]
    for first in (0, 2):
        states = np.hstack([slow_gru(first, states), slow_gru(first + 1, states[::-1])[::-1]])
    factors = np.exp(states @ tensor("fc_4.w_0", 57) + tensor("fc_4.b_0", 57))
    crf = np.exp(tensor("crfw", 57))

    def weight(allowed):
        weights = crf[0] * factors[0] * allowed[0]
        for place in range(1, len(text)):
            weights = weights @ crf[2:] * factors[place] * allowed[place]
        return weights @ crf[1]

    chances = []
    for kind in KINDS:
        allowed = np.ones_like(factors)
        allowed[start:stop] = 0
        allowed[start, tags[f"{kind}-B"]] = allowed[start + 1 : stop, tags[f"{kind}-I"]] = 1
        allowed[stop : stop + 1, tags[f"{kind}-I"]] = 0
        chances.append(weight(allowed) / weight(np.ones_like(factors)))
    return chances


@pytest.fixture(scope="module")
def spans(reviews):
    """Random stretches of the sample, of many lengths, with a random span in each."""
    chance = np.random.default_rng(0)
    text = reviews.read_text(encoding="utf-8").replace("，", ",").replace("！", "!").replace("？", "?")
    texts = [text[start : start + chance.integers(1, 20)] for start in chance.integers(len(text) - 20, size=300)]
    texts = [text.replace("：", ":").replace("；", ";") for text in texts]
    starts = np.array([chance.integers(len(text)) for text in texts])
    stops = np.minimum(starts + chance.integers(1, 5, len(texts)), list(map(len, texts)))
    return texts, starts, stops


def test_the_batched_tagger_equals_the_slow_one(spans):
    texts, starts, stops = spans
    fast = read_passages(to_matrix(texts)).whole(starts, stops)[:60]
    slow = np.array(list(map(slow_whole, texts[:60], starts, stops)))
    assert (slow.sum(axis=1) > 0.5).sum() > 5
    assert fast == pytest.approx(slow, abs=0.02)


def test_worked_values():
    whole = read_passages(to_matrix([SENTENCE] * 4)).whole(np.array([2, 8, 12, 12]), np.array([5, 11, 15, 14]))
    assert whole.sum(axis=1) == pytest.approx([0.398, 0.968, 0.999, 0.0008], abs=0.005)


def test_a_passage_reads_the_same_to_the_bit_in_any_batch(spans):
    texts, starts, stops = spans
    lexicon = load_lexicon()
    together = read_spans(Passages(to_matrix(texts), starts, stops), lexicon)
    assert together.shape == (len(texts), len(SPAN_COLUMNS))
    for size in (1, 7):
        parts = [slice(start, start + size) for start in range(0, 70, size)]
        apart = [read_spans(Passages(to_matrix(texts[part]), starts[part], stops[part]), lexicon) for part in parts]
        assert np.array_equal(np.vstack(apart), together[:70])


def test_no_sum_in_a_product_can_outgrow_32_bits():
    loaded = network.load_network()
    most_embedded = np.abs(loaded.embeddings).max() * network.EMBEDDING_GRID
    lower, upper = loaded.layers
    products = [(lower.inputs, most_embedded), (upper.inputs, STATE_GRID), (loaded.emitting, STATE_GRID)]
    products += [(weights, STATE_GRID) for layer in loaded.layers for weights in (layer.gates, layer.proposals)]
    for weights, most in products:
        halved = np.abs(weights * network.WEIGHT_GRID % 1).max(axis=-2) > 0
        assert (np.abs(weights).sum(axis=-2) * (1 + halved) * network.WEIGHT_GRID * most < 2**24).all()


def test_either_script_and_either_width_read_alike():
    texts = to_matrix(["他問蕭炎，去不去烏坦城？", "他问萧炎,去不去乌坦城?"])
    traditional, simplified = Passages(texts, np.zeros(2, int), np.ones(2, int)).tagged(load_lexicon())
    assert [kind for _, kind in traditional] == [kind for _, kind in simplified]
    assert {("蕭炎", "PER"), ("烏坦城", "LOC")} <= set(traditional)


def test_without_jiebas_files_the_error_names_the_way_round(monkeypatch, tmp_path):
    monkeypatch.setattr(network, "jieba_file", lambda name: tmp_path / name)
    network.load_network.cache_clear()
    with pytest.raises(NewwordError, match=r"tagger is missing.*no_refiner"):
        discover(planted("螺蛳粉"))
    assert "螺蛳粉" in discover(planted("螺蛳粉"), no_refiner="tagger").words
