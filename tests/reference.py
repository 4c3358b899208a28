"""The statistics by their definitions, in slow and plain Python."""

import math
import re
from collections import Counter, defaultdict

HAN = "々〇\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufad9\U00020000-\U00033fff"
LATIN = "0-9A-Za-zÀ-ÖØ-öø-ɏ０-９Ａ-Ｚａ-ｚ"
CLAUSE = re.compile(f"[{HAN}{LATIN}]+")
UNIT = re.compile(f"[{LATIN}]+|[{HAN}]")
ASCII_RUN = re.compile(r'(?:(?!["(),<>\[\]])[!-~])+')
ADDRESS = re.compile(r"://|(?<!\w)www\.|.@.*\w\.\w|\w\.(?:com|cn|org|net|edu|gov)(?!\w)", re.IGNORECASE)


def clauses(lines, keep_repeats=False):
    for line in lines if keep_repeats else dict.fromkeys(line.strip() for line in lines):
        line = ASCII_RUN.sub(lambda run: " " if ADDRESS.search(run[0]) else run[0], line)
        yield from (tuple(UNIT.findall(clause)) for clause in CLAUSE.findall(line))


class Reference:
    def __init__(self, lines, longest, keep_repeats=False):
        self.size = 0
        self.neighbours = defaultdict(list)
        for clause in clauses(lines, keep_repeats):
            self.size += len(clause)
            padded = (None, *clause, None)
            for start in range(len(clause)):
                for stop in range(start + 1, min(start + longest, len(clause)) + 1):
                    self.neighbours[clause[start:stop]].append((padded[start], padded[stop + 1]))

    def count(self, units):
        return len(self.neighbours.get(tuple(units), ()))

    def frequent(self, min_count):
        """The strings of two units or more."""
        return ["".join(units) for units in self.neighbours if len(units) > 1 and self.count(units) >= min_count]

    def statistics(self, word):
        units = tuple(UNIT.findall(word))
        count = self.count(units)
        found = {"count": count}
        for side, seen in zip(("left", "right"), zip(*self.neighbours[units], strict=True), strict=True):
            tallies, boundaries = list(Counter(filter(None, seen)).values()), seen.count(None)
            shares = [tally / count for tally in tallies + [1] * boundaries]
            found[f"{side}_entropy"] = -sum(share * math.log(share) for share in shares)
            found[f"{side}_av"] = len(shares)
            found[f"{side}_top_share"] = max(tallies, default=0) / count
            found[f"{side}_boundary"] = boundaries / count

        def rate(part):
            return self.count(part) / self.size

        ratios = [rate(units) / (rate(units[:cut]) * rate(units[cut:])) for cut in range(1, len(units))]
        cohesion = math.log(min(ratios, default=1 / rate(units)))
        ami = math.log(rate(units) / math.prod(rate([unit]) for unit in units)) / len(units) if ratios else cohesion
        entropies, av = (found["left_entropy"], found["right_entropy"]), min(found["left_av"], found["right_av"])
        return found | {
            "freedom": min(entropies),
            "max_entropy": max(entropies),
            "av": av,
            "nav": av**2 / count,
            "cohesion": cohesion,
            "minmi3": cohesion + 2 * math.log(count),
            "ami": ami,
        }
