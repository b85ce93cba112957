"""SP and CaSPIAN against scikit-learn's orthogonal matching pursuit, which does a like job."""

from functools import partial

import numpy as np
import sklearn
from sklearn.linear_model import orthogonal_mp, orthogonal_mp_gram

import checks
from bench import SEED
from product import read_table
from race import Entry, Job, Outcome, PythonCall, fastest

K = 5

#: The algorithms differ, so grnbench need only find the network about as well as the peer.
F_MARGIN = 0.05


def matching_pursuit(values, on_gram):
    past, present = checks.unit_columns(values[:-1]), checks.unit_columns(values[1:])
    if on_gram:
        gram, products = (past.T @ past).T, past.T @ present
        return orthogonal_mp_gram(gram, products, n_nonzero_coefs=K)
    return orthogonal_mp(np.asfortranarray(past), present, n_nonzero_coefs=K)


def pursuit(method, genes, fresh, bench):
    data = bench.series(genes, bench.fresh_seed if fresh else SEED)

    def named(rows):
        return {(row["source"], row["target"]) for row in rows}

    def error(coefficients):
        found = {(data.genes[j], data.genes[i]) for j, i in np.argwhere(coefficients) if i != j}
        return 1 - checks.f_measure(found, truth)

    truth = named(data.true_edges())
    calls = [
        PythonCall(
            f"scikit-learn {sklearn.__version__} {name}",
            partial(matching_pursuit, data.values, on_gram),
        )
        for name, on_gram in (("orthogonal_mp", False), ("orthogonal_mp_gram", True))
    ]
    peer, note = fastest([(1, [call]) for call in calls], error)
    found = named(read_table(bench.product.infer(data, method, k=K)))
    product = Entry(
        method, bench.product.time(data, method, k=K), 1 - checks.f_measure(found, truth)
    )
    fault = "" if product.error <= peer.error + F_MARGIN else "grnbench finds the network less well"
    return Outcome(data.description, product, peer, "1 - F against the truth", fault, note)


def cases(method, target):
    sizes = {str(n): (target, partial(pursuit, method, n, False)) for n in (100, 1000, 5000)}
    return sizes | {"fresh": (target, partial(pursuit, method, 500, True))}


JOBS = [
    Job("sp", "Subspace Pursuit, all targets", cases("sp", 10)),
    Job("caspian", "CaSPIAN, all targets", cases("caspian", 3)),
]
