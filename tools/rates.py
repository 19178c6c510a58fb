"""Fits the rates in `counting/rates.py` to half of the recorded requests: `python -m tools.rates`.

The estimate is linear in the rates, but for reasoning. Each is pulled towards its usual value, so
that a rate which few requests show stays sensible. It needs numpy.
"""

import re
from collections import defaultdict
from pathlib import Path

import numpy
from benchmarks.billed import Billed, billed_requests, error_table

from contentblocks.counting import rates as table
from contentblocks.counting.prompts import Sizes, rates_name
from contentblocks.counting.rates import RATES, Rates
from contentblocks.formats.registry import target_for

_USUAL = numpy.array(Rates(1, 0.8, 3, 3, 10, 100, 0, 15, 500, 20, 0, 0.1))
_PULL = 0.3 / numpy.array(Rates(0.1, 0.5, 5, 3, 15, 400, 100, 30, 3000, 200, 50, 0.1)) ** 2
_LEAST = numpy.array(Rates(0.9, 0.1, 0, 0, 0, 0, -100, 0, 0, 0, 0, 0))
_LEAST_FOR_TEXT = {"claude-4.7": 1.3}
"""Anthropic gives up to 1.35 times the earlier count, and the recorded texts are too short to tell."""
_OUTLIER = 0.5
"""A greater error counts less and less: the provider has added or removed something."""
_LONG = 512
_NUDGE = 1e-4


def fitted(name: str, requests: list[Billed]) -> Rates:
    """Least absolute relative error, in which a long request counts three times."""
    rates, least = _USUAL.copy(), _LEAST.copy()
    least[0] = _LEAST_FOR_TEXT.get(name, least[0])
    billed = numpy.array([each.tokens for each in requests], dtype=float)
    worth = numpy.array(
        [(3 if r.tokens >= _LONG else 1) * (1 if r.is_plain else 0.2) for r in requests]
    )
    for _ in range(3):
        base = _estimates(requests, rates)
        nudged = [_estimates(requests, rates + _NUDGE * unit) for unit in numpy.eye(len(rates))]
        slopes = (numpy.array(nudged) - base).T / _NUDGE / billed[:, None]
        wanted = 1 - base / billed + slopes @ rates
        for _ in range(200):
            errors = abs(slopes @ rates - wanted)
            weights = worth / numpy.maximum(errors, 0.01) / (1 + (errors / _OUTLIER) ** 2)
            left = slopes.T @ (weights[:, None] * slopes) + numpy.diag(_PULL)
            right = slopes.T @ (weights * wanted) + _PULL * _USUAL
            for index in range(len(rates)):
                step = (right[index] - left[index] @ rates) / left[index, index]
                rates[index] = max(rates[index] + step, least[index])
    return Rates(*(float(f"{round(rate, 3):.3g}") for rate in rates))


def _estimates(requests: list[Billed], values: numpy.ndarray) -> numpy.ndarray:
    rates = Rates(*values.tolist())
    targets = [target_for(each.request, each.format, None, None) for each in requests]
    pairs = zip(requests, targets, strict=True)
    return numpy.array([Sizes(each.request, to, None, rates).exact_total() for each, to in pairs])


def main() -> None:
    groups = defaultdict(list)
    for each in billed_requests(for_tuning=True):
        groups[rates_name(target_for(each.request, each.format, None, None))].append(each)
    RATES.update({name: fitted(name, requests) for name, requests in groups.items()})
    rows = [
        f'    "{name}": Rates({", ".join(f"{n:g}" for n in rates)}),\n'
        for name, rates in RATES.items()
    ]
    path = Path(table.__file__)
    path.write_text(re.sub(r"(?s)(?<=RATES = \{\n).*(?=\})", "".join(rows), path.read_text()))
    print(error_table(for_tuning=True))


if __name__ == "__main__":
    main()
