"""The rules of a comparison: how a peer is tuned and timed, and what a row records."""

import math
import statistics
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass

#: Peers' thresholds, from loose to tight in half decades.
THRESHOLDS = [float(f"{digit}e-{power}") for power in range(1, 15) for digit in (3, 1)]

#: A peer this many times slower than the best so far is given up.
HOPELESS = 3


@dataclass(frozen=True)
class Entry:
    """One side of a row. The error is NaN where the JMH harness checks the answer."""

    name: str
    seconds: float
    error: float = math.nan


@dataclass(frozen=True)
class Outcome:
    """A row. `measure` names the error, and `fault` says why the ratio does not count."""

    input: str
    product: Entry
    peer: Entry
    measure: str
    fault: str = ""
    note: str = ""


@dataclass(frozen=True)
class Job:
    """A job's cases, each with the ratio to reach and a function that gives its outcome."""

    name: str
    title: str
    cases: dict[str, tuple[float, Callable[..., Outcome]]]
    mean_target: float = math.nan


class PythonCall:
    """A peer's call in this process. `rsession.RCall` is the same for R."""

    def __init__(self, name, function):
        self.name = name
        self._function = function
        self._answer = None

    def run(self, limit=math.inf):
        """Returns the seconds taken. Compiled code cannot be stopped, so the limit is unused."""
        start = time.perf_counter()
        self._answer = self._function()
        return time.perf_counter() - start

    def answer(self):
        return self._answer


def median_seconds(call, least=2):
    """Repeats a call that has run once already: for over a second, and at least so many times."""
    times = []
    while sum(times) < 1 or len(times) < least:
        times.append(call.run())
    return statistics.median_low(times)


def fastest(peers: Iterable[tuple[float, Iterable]], error) -> tuple[Entry, str]:
    """Returns the fastest peer that is accurate enough, and a note on the others.

    A peer is its allowed error and its calls from loose to tight; the first to pass is timed.
    """
    entries, notes = [], []
    for allowed, calls in peers:
        limit = HOPELESS * min((entry.seconds for entry in entries), default=math.inf)
        for call in calls:
            # A first call may load code, so a slow one gets a second chance.
            if call.run(limit + 1) > limit and call.run(limit) > limit:
                notes.append(f"{call.name}: over {HOPELESS} times as slow")
                break
            found = error(call.answer())
            if found <= allowed:
                entries.append(Entry(call.name, median_seconds(call), found))
                break
        else:
            notes.append(f"{call.name}: error {found:.1e}")
    if not entries:
        raise RuntimeError("no peer was accurate enough: " + "; ".join(notes))
    best, *others = sorted(entries, key=lambda entry: entry.seconds)
    return best, "; ".join([f"{entry.name}: {entry.seconds:.3g} s" for entry in others] + notes)


def too_inexact(product: Entry, allowed):
    """Returns the fault of a product that misses the accuracy, or nothing."""
    return "" if product.error <= allowed else f"grnbench's error is above {allowed:g}"
