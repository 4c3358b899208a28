"""The statistics by their definitions, in slow and plain Python."""

import math
import re
from collections import Counter, defaultdict

HAN = "々〇\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufad9\U00020000-\U00033fff"
LATIN = "0-9A-Za-zÀ-ÖØ-öø-ɏµΑ-Ωα-ωⅠ-ⅿ０-９Ａ-Ｚａ-ｚ"
LETTERS_SIGN = r"(?<![0-9A-Za-z].)(?!(?<=\d).\d)(?:\+|/(?!.\+))(?!.[0-9A-Za-z])"
RUN = f"[{LATIN}]+(?:(?:[-._&]|{LETTERS_SIGN})[{LATIN}]+)*"
LINK = f"(?<=[{HAN}{LATIN}])[-·](?=[{HAN}{LATIN}])"
LINKS = ("-", "·")
UNIT = re.compile(f"{RUN}|[{HAN}]|{LINK}")
CLAUSE = re.compile(f"(?:{UNIT.pattern})+")
ASCII_RUN = re.compile(r'(?:(?!["(),<>\[\]])[!-~])+')
ADDRESS = re.compile(r"://|(?<!\w)www\.|.@.*\w\.\w|\w\.(?:com|cn|org|net|edu|gov)(?!\w)", re.IGNORECASE)


def clauses(lines):
    for line in lines:
        line = ASCII_RUN.sub(lambda run: " " if ADDRESS.search(run[0]) else run[0], line)
        yield from (tuple(UNIT.findall(clause)) for clause in CLAUSE.findall(line.lower()))


class Reference:
    def __init__(self, lines, longest):
        self.size = 0
        self.neighbours = defaultdict(list)
        for clause in clauses(lines):
            self.size += sum(unit not in LINKS for unit in clause)
            padded = (None, *(None if unit in LINKS else unit for unit in clause), None)
            for start in range(len(clause)):
                for stop in range(start + 1, min(start + longest, len(clause)) + 1):
                    self.neighbours[clause[start:stop]].append((padded[start], padded[stop + 1]))

    def count(self, units):
        return len(self.neighbours.get(tuple(units), ()))

    def frequent(self, min_count):
        """The strings of two units or more."""
        strings = [units for units in self.neighbours if units[0] not in LINKS and units[-1] not in LINKS]
        return ["".join(units) for units in strings if len(units) > 1 and self.count(units) >= min_count]

    def statistics(self, word):
        units = tuple(UNIT.findall(word.lower()))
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
