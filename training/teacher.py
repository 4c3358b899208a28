"""BERT, fine-tuned on the model-labelled candidates, as a judge of a string's wording. The product never runs it."""

import random
from collections.abc import Sequence

import numpy as np
import torch
from transformers import AutoModel, AutoTokenizer

from jieba_newword import Array

BERT = "google-bert/bert-base-chinese"
LAYERS, FROZEN_LAYERS, WIDTH = 10, 4, 768
BATCH, WARM_UP = 64, 20
RATE, HEAD_RATE = 8e-5, 5e-4


class Teacher:
    def __init__(self) -> None:
        torch.manual_seed(0)
        self._tokenizer = AutoTokenizer.from_pretrained(BERT, do_lower_case=True)
        self._bert = AutoModel.from_pretrained(BERT, add_pooling_layer=False, num_hidden_layers=LAYERS)
        self._head = torch.nn.Linear(2 * WIDTH, 1)

    def learn(self, labels: dict[str, bool]) -> None:
        """One pass over the strings. Afterwards the weights have 16 bits, which makes judging twice as fast."""
        for part in (self._bert.embeddings, *self._bert.encoder.layer[:FROZEN_LAYERS]):
            part.requires_grad_(False).bfloat16()
        free = [weights for weights in self._bert.parameters() if weights.requires_grad]
        groups = [{"params": free, "lr": RATE}, {"params": self._head.parameters(), "lr": HEAD_RATE}]
        optimizer = torch.optim.AdamW(groups, fused=True)
        batches = self._batches(list(labels), BATCH)
        schedule = torch.optim.lr_scheduler.LambdaLR(
            optimizer, lambda step: min((step + 1) / WARM_UP, 1 - step / len(batches))
        )
        targets = torch.tensor(list(labels.values())).float()
        for rows, tokens in batches:
            with torch.autocast("cpu", torch.bfloat16):
                odds = self._head(self._states(tokens))[:, 0].float()
            loss = torch.nn.functional.binary_cross_entropy_with_logits(odds, targets[rows], reduction="sum")
            (loss / BATCH).backward()
            torch.nn.utils.clip_grad_norm_(free, 1.0)
            optimizer.step()
            schedule.step()
            optimizer.zero_grad()
        self._bert.bfloat16()

    def log_odds(self, strings: Sequence[str]) -> Array:
        """That each string is a word or a term."""
        odds = np.zeros(len(strings), np.float32)
        with torch.inference_mode():
            for rows, tokens in self._batches(strings, 2 * BATCH):
                odds[rows] = self._head(self._states(tokens).float())[:, 0].numpy()
        return odds

    def meanings(self, words: Sequence[str]) -> Array:
        """A row for each word: the mean of its states."""
        meanings = np.zeros((len(words), WIDTH), np.float32)
        with torch.inference_mode():
            for rows, tokens in self._batches(words, 2 * BATCH):
                states = self._bert(tokens, output_hidden_states=True).hidden_states
                meanings[rows] = (states[FROZEN_LAYERS] + states[-1]).mean(dim=1).float().numpy()
        return meanings

    def _states(self, tokens: torch.Tensor) -> torch.Tensor:
        states = self._bert(tokens).last_hidden_state
        return torch.cat([states[:, 0], states.mean(dim=1)], dim=1)

    def _batches(self, strings: Sequence[str], size: int) -> list[tuple[Array, torch.Tensor]]:
        """Rows and their tokens, in a random order. Those of a batch are equally long, so that none is padded."""
        tokens = self._tokenizer(list(strings))["input_ids"]
        lengths = np.array(list(map(len, tokens)))
        chance = np.random.default_rng(0)
        batches = []
        for length in set(lengths.tolist()):
            alike = chance.permutation(np.flatnonzero(lengths == length))
            for rows in np.array_split(alike, len(alike) // size + 1):
                batches.append((rows, torch.tensor([tokens[row] for row in rows])))
        random.Random(0).shuffle(batches)
        return batches
