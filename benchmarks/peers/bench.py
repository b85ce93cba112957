"""What every case works with: grnbench, the R sessions and the data sets."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from product import Product, options, read_table
from rsession import RSession

#: The protein networks of the GeNeCK study, by their number of genes.
PUBLISHED = {231: "middle", 612: "large", 1344: "huge"}

SEED = 1


@dataclass(frozen=True)
class Data:
    """A table of samples by genes, on disk for grnbench and in memory for the peers."""

    description: str
    file: Path
    genes: list[str]
    values: np.ndarray

    def true_edges(self):
        return read_table(self.file.with_name("truth.tsv"))


class Bench:
    def __init__(self, scratch, budget, data_dir, fresh_seed):
        self.scratch = scratch
        self.product = Product(scratch, budget)
        self.fresh_seed = fresh_seed
        self._data_dir = data_dir
        self._sessions = {}

    def r(self, environment, data=None):
        """Returns the R session of an environment, with the data in its `x`."""
        if environment not in self._sessions:
            self._sessions[environment] = RSession(environment, self.scratch)
        if data is not None:
            self._sessions[environment].load(data.values)
        return self._sessions[environment]

    def close_sessions(self):
        while self._sessions:
            self._sessions.popitem()[1].close()

    def samples(self, name):
        """Returns co-expression data by name: a number of genes, or an untuned input."""
        match name:
            case "fresh":
                return self._ggm(612, 200, self.fresh_seed)
            case "wide":
                return self._ggm(2000, 30, self.fresh_seed)
            case "tall":
                return self._ggm(100, 5000, self.fresh_seed)
            case "stock":
                return self._stock_returns()
            case _:
                return self._ggm(int(name), 200, SEED)

    def series(self, genes, seed=SEED):
        about = f"family A, {genes} genes, 75 points, noise 5%, seed {seed}"
        return self._simulate(about, "linear", seed, genes=genes, points=75, noise=0.05)

    def _ggm(self, genes, samples, seed):
        if self._data_dir and genes in PUBLISHED:
            graph = {"network": self._data_dir / "networks" / f"{PUBLISHED[genes]}.csv"}
            kind = "protein network"
        else:
            graph = {"genes": genes}
            kind = "generated scale-free graph"
        about = f"{kind}, {genes} genes, {samples} samples, noise 0.1, seed {seed}"
        return self._simulate(about, "ggm", seed, samples=samples, noise=0.1, **graph)

    def _simulate(self, about, generator, seed, **settings):
        folder = self.scratch / about
        if not folder.exists():
            self.product.run(
                "simulate", generator, "--seed", seed, "--out", folder, *options(settings)
            )
        file = folder / "expression.csv"
        with open(file, encoding="utf-8") as text:
            genes = text.readline().strip().split(",")
            return Data(about, file, genes, np.loadtxt(text, delimiter=","))

    def _stock_returns(self):
        values = self.r("r").matrix("stock_returns()").toarray()
        names = [f"G{i + 1}" for i in range(values.shape[1])]
        file = self.scratch / "stock.csv"
        np.savetxt(file, values, "%.17g", ",", header=",".join(names), comments="")
        about = f"log returns of huge's stockdata, {len(names)} stocks, {len(values)} days"
        return Data(about, file, names, values)
