package org.grnbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import org.grnbench.bench.Build;

/** Runs programs in a folder, which also takes their output and the launcher's cache. */
record Shell(Path folder, Map<String, String> environment) {
  private static final int PATIENCE_SECONDS = 300;

  /** A program that has been started. */
  record Running(Process process, Path out, Path err) {
    Cli await() throws IOException, InterruptedException {
      try {
        assertThat(process.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS)).as("has ended").isTrue();
        return new Cli(process.exitValue(), Files.readString(out), Files.readString(err));
      } finally {
        process.destroyForcibly();
      }
    }
  }

  /** Unpacks the archive that {@code mvn package} made, and returns its launcher. */
  Path unpackArchive() throws Exception {
    String name = "grnbench-" + Build.current().version();
    run("tar", "-xzf", Path.of("target", name + ".tar.gz").toAbsolutePath()).succeeded();
    return folder.resolve(name).resolve("bin/grnbench");
  }

  Cli run(Object... command) throws IOException, InterruptedException {
    return start(command).await();
  }

  Running start(Object... command) throws IOException {
    List<String> words = new ArrayList<>();
    Arrays.stream(command).forEach(word -> words.add(word.toString()));
    Path out = Files.createTempFile(folder, "out", ".txt");
    Path err = Files.createTempFile(folder, "err", ".txt");
    ProcessBuilder builder =
        new ProcessBuilder(words)
            .directory(folder.toFile())
            .redirectOutput(out.toFile())
            .redirectError(err.toFile());
    builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
    builder.environment().put("XDG_CACHE_HOME", folder.resolve("cache").toString());
    builder.environment().putAll(environment);
    return new Running(builder.start(), out, err);
  }

  static void until(String what, Callable<Boolean> condition) throws Exception {
    for (int tries = 0; !condition.call(); tries++) {
      assertThat(tries).as("tries until " + what).isLessThan(5 * PATIENCE_SECONDS);
      Thread.sleep(200);
    }
  }
}
