package org.grnbench.study.outside;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.grnbench.infer.Estimate;
import org.grnbench.infer.Fits;
import org.grnbench.infer.Problem;
import org.grnbench.job.Job;
import org.grnbench.job.JobStoppedException;
import org.grnbench.model.BadInputException;
import org.grnbench.model.Expression;
import org.grnbench.model.Genes;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@EnabledOnOs(OS.LINUX)
class OutsideMethodTest {
  private static final Job JOB = Job.onThreads(1);
  private static final Problem PROBLEM =
      Problem.of(new Expression(Genes.numbered(3), Fits.noise(3, 5, 1).byGene(), new int[] {2, 3}))
          .withSeed(-1);

  @TempDir Path folder;

  @Test
  void passesEachValueAsOneWordAndReadsTheNetwork() throws IOException {
    String awkward = "a b; $HOME \\ {input} $(echo c)";
    OutsideMethod method =
        method(
            """
            cp "$1" seen.csv
            printf '%s\\n' "$1" "$3" "$4" "$5" "$6" "$OMP_NUM_THREADS" > seen.txt
            printf 'G3\\tG1\\t0.5\\n' > "$2"
            """,
            Map.of("text", "none"), "--text={text}", "{seed}", "{series}", "{{text}}");
    Estimate estimate = method.infer(PROBLEM, method.settings(Map.of("text", awkward)), JOB);

    assertThat(Fits.edges(estimate)).containsOnlyKeys("G1,G3");
    assertThat(Files.readAllLines(folder.resolve("seen.csv"))).hasSize(6).startsWith("G1,G2,G3");
    List<String> seen = Files.readAllLines(folder.resolve("seen.txt"));
    assertThat(seen).endsWith("--text=" + awkward, "2147483646", "2,3", "{text}", "1");
    assertThat(Path.of(seen.get(0)).getParent()).doesNotExist();
  }

  @ParameterizedTest
  @ValueSource(strings = {"cat", "echo source,target,score"})
  void aFileWithNoPairIsAnEmptyNetwork(String command) throws IOException {
    assertThat(Fits.pairs(infer(command + " > \"$2\"", JOB))).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          seq 100000; seq 100000 >&2; exit 3 | sh exited with status 3: ...      | 99999 100000
          echo lost >&2                      | sh wrote no {output}              | lost
          echo G1,G9,1 > "$2"                | wrote no usable network: {output} | G9
          """)
  void aFailureSaysWhy(String script, String start, String end) {
    assertThatThrownBy(() -> infer(script, JOB))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll(start, end)
        .message()
        .hasLineCount(1)
        .hasSizeLessThan(700);
  }

  @Test
  void aLaterSettingNeverGetsAnEarlierOutput() throws IOException {
    OutsideMethod method = method("[ $3 = 2 ] || echo G1,G2,1 > \"$2\"", Map.of("k", "1"), "{k}");
    assertThatThrownBy(
            () ->
                method.sweep(
                    PROBLEM,
                    List.of(method.settings(Map.of()), method.settings(Map.of("k", "2"))),
                    JOB,
                    (index, estimate) -> true))
        .hasMessageContaining("wrote no {output}");
  }

  @Test
  void theTimeLimitEndsChildrenAndOrphans() throws IOException {
    String script = "sleep 60 & echo $! $$ > pids; (sleep 60 & echo $! >> pids); wait";
    assertThatThrownBy(() -> infer(script, JOB.withTimeLimit(Duration.ofSeconds(2))))
        .isInstanceOfSatisfying(JobStoppedException.class, e -> assertThat(e.timedOut()).isTrue());
    assertEnded(3);
  }

  @Test
  void aProgramThatFinishesLeavesNoChild() throws IOException {
    infer("sleep 60 & echo $! > pids; : > \"$2\"", JOB);
    assertEnded(1);
  }

  /** A process that has ended has no executable, even while it waits to be reaped. */
  private void assertEnded(int count) throws IOException {
    assertThat(Files.readString(folder.resolve("pids")).strip().split("\\s+", -1))
        .hasSize(count)
        .noneMatch(pid -> Files.exists(Path.of("/proc", pid, "exe")));
  }

  private Estimate infer(String script, Job job) throws IOException {
    OutsideMethod method = method(script, Map.of());
    return method.infer(PROBLEM, method.settings(Map.of()), job);
  }

  private OutsideMethod method(String script, Map<String, String> defaults, String... more)
      throws IOException {
    Files.writeString(folder.resolve("my method.sh"), script);
    List<String> words = new ArrayList<>(List.of("sh", "my method.sh", "{input}", "{output}"));
    words.addAll(List.of(more));
    return new OutsideMethod("mine", false, words, defaults, folder);
  }
}
