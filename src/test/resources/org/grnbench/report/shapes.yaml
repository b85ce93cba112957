# A small experiment for each way in which a figure is laid out.
name: shapes
title: <script>
experiments:
  - name: along-a-setting
    data: {generator: linear, family: small, points: 30, noise: 0.01}
    methods:
      - {method: caspian, label: "=1+1", k: [2, 3, 4], pf: [1e-2, 1e-9]}
      - {method: stepwise, label: "</script>"}
    replicates: 3
    metrics: [precision, f_measure]
    figures:
      - {id: S1, x: k, bars: sd}
      - {id: S2, x: pf, where: {k: 3}, metrics: f_measure}

  - name: curves
    data: {generator: ggm, genes: 20, noise: [0, 0.1, 0.5], samples: [50, 100]}
    methods:
      - correlation
      - {method: glasso, lambda: [0.5, 0.3, 0.1, 0.05], path: lambda}
    replicates: 2
    curves: true
    figures:
      - {id: S3, x: samples}
      - {id: S4, x: samples, panels: genes, metrics: auroc}

  - name: along-names
    data: {generator: ggm, genes: 20, network: [hub, band]}
    methods: [correlation, {method: ns, label: 'a"b,c', rule: [and, or]}]
    metrics: f_measure
    figures:
      - {id: S5, x: network}

  - name: agreement
    measure: agreement
    data: {generator: ggm, genes: 20}
    methods: [correlation, glasso, genenet]
    replicates: 3
