# grnbench run examples/programs/suite.yaml
name: programs
title: The graphical lasso in grnbench, R and Python

programs:
  r-glasso:
    command: Rscript glasso.R {input} {output} {lambda}
    parameters: {lambda: 0.2}
  scikit-learn:
    command: python3 graphical_lasso.py {input} {output} {lambda}
    parameters: {lambda: 0.2}

experiments:
  - name: accuracy
    data: {generator: ggm, genes: 50, samples: 200}
    methods:
      - {method: glasso, lambda: [0.1, 0.2, 0.3]}
      - {method: r-glasso, lambda: [0.1, 0.2, 0.3]}
      - {method: scikit-learn, lambda: [0.1, 0.2, 0.3]}
    replicates: 3
    limit: 60

  - name: speed
    measure: time
    data: {generator: ggm, genes: [50, 200], samples: 200}
    methods: [{method: glasso, lambda: 0.2}, r-glasso, scikit-learn]
    budget: 3
