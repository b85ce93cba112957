name: solvers
title: Every variant of the four kernels, with error against time for the iterative ones
seed: 1
notes:
  - All variants of a kernel meet the same input, and each answer is checked before it is timed.

experiments:
  - name: spectral-radius
    title: Spectral radius
    kernel: spectral-radius
    notes:
      - Commons Math is timed at 100 genes only. At 300 and 1,000 its eigensolver fails to converge.
    data: &sizes {genes: [100, 300, 1000]}
    variants: [krylov, squaring, dense, {variant: commons-math, max-genes: 100}, netlib]
    limit: &limit 10
    budget: &budget 3

  - name: least-squares
    title: Least squares
    kernel: least-squares
    data: *sizes
    limit: *limit
    budget: *budget

  - name: list-decoding
    title: List decoding
    kernel: list-decoding
    data: *sizes
    limit: *limit
    budget: *budget

  - name: precision-matrix
    title: Precision matrix
    kernel: precision-matrix
    data: *sizes
    limit: *limit
    budget: *budget
