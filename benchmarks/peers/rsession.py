"""Runs peers in R, which keeps its packages loaded and the data in memory between calls."""

import json
import math
import os
import subprocess
from pathlib import Path

import numpy as np
from scipy import sparse

HERE = Path(__file__).parent


def rscript(environment):
    return Path(os.environ["GRNBENCH_PEERS"], environment, "bin", "Rscript")


class RSession:
    """One R process in the named environment, with `peers.R` loaded."""

    def __init__(self, environment, scratch):
        self._file = scratch / f"{environment}.bin"
        self._process = subprocess.Popen(
            [rscript(environment), "--vanilla", HERE / "peers.R", self._file],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )

    def evaluate(self, code):
        """Returns the value of one line of R, as text."""
        print(code, file=self._process.stdin, flush=True)
        reply = self._process.stdout.readline()
        if not reply:
            raise RuntimeError(f"R stopped at: {code}")
        return reply.strip()

    def load(self, values):
        """Puts a matrix of samples by genes in R's `x`."""
        values.T.tofile(self._file)
        self.evaluate(f"load_x({values.shape[0]}, {values.shape[1]})")

    def matrix(self, code):
        """Returns the matrix that some R code gives, as a sparse array."""
        shape = [int(size) for size in self.evaluate(f"send({code})").split()]
        rows, columns, values = np.fromfile(self._file).reshape(3, -1)
        return sparse.coo_array((values, (rows.astype(int), columns.astype(int))), shape)

    def call(self, package, options, code, answers="answer"):
        version = self.evaluate(f"version_of({json.dumps(package)})")
        return RCall(f"{package} {version} {options}".strip(), self, code, answers)

    def close(self):
        self._process.communicate()


class RCall:
    """Timed code, and untimed code that turns its `answer` into a list of matrices."""

    def __init__(self, name, session, code, answers):
        self.name = name
        self._session = session
        self._code = code
        self._answers = answers

    def run(self, limit=math.inf):
        """Returns the seconds taken, which are infinite if R stopped the call at the limit."""
        seconds = "Inf" if math.isinf(limit) else limit
        return float(self._session.evaluate(f"timed({self._code}, {seconds})"))

    def answer(self):
        count = int(self._session.evaluate(f"length(answers <- {self._answers})"))
        return [self._session.matrix(f"answers[[{i + 1}]]") for i in range(count)]
