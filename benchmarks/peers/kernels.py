"""The core kernels against LAPACK, ARPACK, OpenBLAS and the Java libraries."""

from functools import partial

import numpy as np
import scipy
from scipy import sparse
from scipy.linalg import blas
from scipy.sparse.linalg import ArpackNoConvergence, eigs

from bench import SEED
from race import Entry, Job, Outcome, PythonCall, fastest

#: Above this LAPACK needs minutes, against ARPACK's second.
LARGEST_DENSE = 1000

#: ARPACK's numbers of values and of basis vectors, each run from the cheapest up.
ARPACK_OPTIONS = (
    [(values, max(20, 2 * values + 1)) for values in (1, 2, 4, 6, 12, 24)],
    [(values, 40) for values in (1, 2, 6)],
)


def arpack(matrix, values, basis):
    start = np.random.default_rng(SEED).standard_normal(matrix.shape[0])

    def radius():
        try:
            found = eigs(matrix, values, ncv=basis, v0=start, tol=1e-9, return_eigenvectors=False)
        except ArpackNoConvergence:
            return np.inf
        return abs(found).max()

    return PythonCall(f"ARPACK (scipy {scipy.__version__}) k={values} ncv={basis}", radius)


def spectral_radius(genes, fresh, bench):
    """The peers get the kernel's matrix divided by grnbench's answer, so they must find 1."""
    seed = bench.fresh_seed if fresh else SEED
    data = bench.series(genes, seed)
    index = {gene: i for i, gene in enumerate(data.genes)}
    edges = [
        (index[e["target"]], index[e["source"]], float(e["weight"])) for e in data.true_edges()
    ]
    rows, columns, weights = zip(*edges, strict=True)
    matrix = sparse.csr_array((weights, (rows, columns)), (genes, genes))
    peers = [[arpack(matrix, *option) for option in run] for run in ARPACK_OPTIONS]
    if genes <= LARGEST_DENSE:
        name, dense = f"LAPACK (numpy {np.__version__})", matrix.toarray()
        peers.append([PythonCall(name, lambda: abs(np.linalg.eigvals(dense)).max())])
    peer, note = fastest([(1e-9, calls) for calls in peers], lambda radius: abs(radius - 1))
    product = Entry(
        "krylov", bench.product.time_kernel("spectral-radius", "--seed", seed, genes=genes)
    )
    about = f"family A, {genes} genes, seed {seed}"
    return Outcome(about, product, peer, "distance from grnbench's radius", note=note)


def gram(genes, samples, bench):
    """The time does not depend on the values, so each side draws its own."""
    x = np.asfortranarray(np.random.default_rng(SEED).standard_normal((samples, genes)))
    exact = np.triu(np.einsum("ki,kj->ij", x, x))
    calls = [
        PythonCall("OpenBLAS dsyrk, one triangle", lambda: blas.dsyrk(1, x, trans=1)),
        PythonCall("OpenBLAS through numpy", lambda: x.T @ x),
    ]
    peer, note = fastest([(1e-9, [c]) for c in calls], lambda g: abs(np.triu(g) - exact).max())
    product = Entry("gram", bench.product.time_kernel("gram", genes=genes, samples=samples))
    return Outcome(f"{genes} genes, {samples} samples", product, peer, "largest error", note=note)


def least_squares(k, bench):
    """The rivals are variants of the same kernel, so JMH times and checks them all alike."""
    time = partial(bench.product.time_kernel, "least-squares", k=k)
    product = Entry("least-squares", time())
    allocated = bench.product.timing["allocated_bytes"]
    time(keep="true")
    by_fits = bench.product.timing["allocated_bytes"]
    rivals = [Entry(name, time("--variant", name)) for name in ("ejml", "commons-math", "netlib")]
    peer, *others = sorted(rivals, key=lambda entry: entry.seconds)
    notes = [f"{entry.name}: {entry.seconds:.3g} s" for entry in others]
    notes.append(f"a call allocates {allocated} bytes, or {by_fits} if its solver is kept")
    about = f"100 targets, 74 rows, all of SP's fits of {k} and {2 * k} columns"
    return Outcome(about, product, peer, "", note="; ".join(notes))


JOBS = [
    Job(
        "least-squares",
        "Least squares at SP's sizes",
        {f"k{k}": (3, partial(least_squares, k)) for k in (3, 5)},
    ),
    Job(
        "spectral-radius",
        "Spectral radius to 1e-9",
        {str(genes): (2, partial(spectral_radius, genes, False)) for genes in (100, 1000, 10000)}
        | {"fresh": (2, partial(spectral_radius, 3000, True))},
    ),
    Job(
        "gram",
        "Gram matrix",
        {f"{p}x{n}": (0.8, partial(gram, p, n)) for p, n in ((1344, 200), (100, 5000))},
    ),
]
