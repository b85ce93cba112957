package org.grnbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.spi.ToolProvider;
import org.grnbench.infer.Method;
import org.grnbench.infer.Problem;
import org.grnbench.job.Job;
import org.grnbench.param.Parameter;
import org.grnbench.param.Settings;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Builds the example plug-in as the manual does, and uses it. */
class PluginTest {
  @TempDir static Path folder;
  private static Path jar;
  private static Path data;

  @BeforeAll
  static void build() throws IOException {
    String classes = folder.resolve("classes").toString();
    String source = "examples/plugin/src/example/BestPartners.java";
    tool(
        "javac", "-proc:none", "-cp", System.getProperty("java.class.path"), "-d", classes, source);
    jar = folder.resolve("my plugin.jar");
    tool("jar", "cf", jar.toString(), "-C", classes, ".", "-C", "examples/plugin/resources", ".");
    data =
        Files.writeString(
            folder.resolve("data.csv"), "a,b,c,d\n1,1,5,9\n2,2,1,1\n3,4,4,8\n4,4,2,3\n5,5,3,5\n");
  }

  @Test
  void isListedAndInfersOnlyWhenNamed() {
    assertThat(Cli.run("methods", "--plugin", jar).succeeded().out()).contains("best-partners");
    Cli infer =
        Cli.run("infer", data, "--method", "best-partners", "--set", "k=1", "--plugin", jar);
    assertThat(infer.succeeded().out().lines().skip(1).map(line -> line.substring(0, 3)))
        .containsExactlyInAnyOrder("a\tb", "c\td");
    Cli.run("infer", data, "--method", "best-partners").refused("unknown method");
  }

  @Test
  void isScoredAndTimedInASuite() throws IOException {
    Path suite =
        Files.writeString(
            folder.resolve("suite.yaml"),
            """
            experiments:
              - {name: a, data: {generator: ggm, genes: 9}, methods: best-partners, replicates: 4}
              - name: b
                measure: time
                data: {generator: ggm, genes: 9}
                methods: best-partners
                budget: 0.1
            """);
    Cli.run("run", suite, "--out", folder.resolve("out"), "--plugin", jar).succeeded();
    assertThat(Files.readAllLines(folder.resolve("out/accuracy.csv"))).hasSize(5);
    assertThat(folder.resolve("out/timing.csv")).content().contains("best-partners,,done", ",jmh,");
  }

  @Test
  void isTimedOnAFile() {
    Cli time =
        Cli.run("time", data, "--method=best-partners", "--budget=0.1", "--json", "--plugin", jar);
    assertThat(time.succeeded().out()).contains("median_seconds");
  }

  @Test
  void aJarThatCannotServeIsRefused() throws IOException {
    Cli.run("methods", "--plugin", folder.resolve("none.jar")).refused("none.jar", "no such file");
    Cli.run("methods", "--plugin", data).refused("data.csv as a jar");
    Cli.run("methods", "--plugin", jarWith("notes.txt", "")).refused("META-INF/services");
    String services = "META-INF/services/" + Method.class.getName();
    Cli.run("methods", "--plugin", jarWith(services, "example.Missing"))
        .refused("example.Missing", "not found");
    Cli.run("methods", "--plugin", jarWith(services, SecondCorrelation.class.getName()))
        .refused("second method called 'correlation'");
  }

  /** Takes the name of a built-in method. */
  public static final class SecondCorrelation implements Method {
    @Override
    public String name() {
      return "correlation";
    }

    @Override
    public String summary() {
      return "";
    }

    @Override
    public List<Parameter<?>> parameters() {
      return List.of();
    }

    @Override
    public boolean directed() {
      return false;
    }

    @Override
    public void sweep(Problem problem, List<Settings> sweep, Job job, Receiver receiver) {}
  }

  private static Path jarWith(String entry, String text) throws IOException {
    Path content = Files.createTempDirectory(folder, "content");
    Files.createDirectories(content.resolve(entry).getParent());
    Files.writeString(content.resolve(entry), text);
    tool("jar", "cf", content + ".jar", "-C", content.toString(), ".");
    return Path.of(content + ".jar");
  }

  private static void tool(String name, String... args) {
    assertThat(ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, args))
        .isZero();
  }
}
