package org.grnbench.cli;

import org.junit.jupiter.api.Test;

class SlurmOptionsTest {
  @Test
  void optionsThatMakeNoSenseAreRefused() {
    Cli.run("run", "quick", "--partition", "short").refused("needs --slurm");
    Cli.run("run", "quick", "--slurm", 2, "--shard", "1/2").refused("leave out --shard");
    Cli.run("run", "quick", "--slurm", 2, "--sbatch", "other.sh").refused("one long option");
  }
}
