# The suite that the two-thread comparison runs: cells like those of the two papers' suites.
name: accuracy
experiments:
  - name: series
    data: {generator: linear, family: A, noise: 0.05, points: [40, 80, 160]}
    methods:
      - {method: sp, k: [3, 5, 7]}
      - {method: caspian, k: [3, 5, 7], pf: [1e-2, 1e-9, 1e-16]}
    replicates: 300

  - name: samples
    data: {generator: ggm, genes: 231, samples: [100, 200], noise: 0.1}
    methods:
      - correlation
      - genenet
      - {method: glasso, lambda: [0.3, 0.2, 0.1]}
    replicates: 60
