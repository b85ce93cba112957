package org.grnbench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Compiles and runs each Java example, and compares what it prints with the block that follows it.
 */
class ManualExamplesTest {
  private static final Pattern EXAMPLE =
      Pattern.compile("```java\n(.*?)```(?:\n\n```text\n(.*?)```)?", Pattern.DOTALL);
  private static final String IMPORTS =
      Stream.concat(
              Stream.of("java.util", "java.time"),
              Stream.of("infer", "infer.glasso", "job", "model", "param", "simulate")
                  .map(name -> "org.grnbench." + name))
          .map(name -> "import " + name + ".*;\n")
          .collect(Collectors.joining());

  @ParameterizedTest
  @ValueSource(strings = {"README.md", "docs/library.md"})
  void examplesPrintWhatThePageShows(String page, @TempDir Path folder)
      throws IOException, InterruptedException {
    List<String> blocks = new ArrayList<>();
    StringBuilder shown = new StringBuilder();
    for (Matcher example = EXAMPLE.matcher(Files.readString(Path.of(page))); example.find(); ) {
      blocks.add("{\n" + example.group(1) + "}\n");
      shown.append(example.group(2) == null ? "" : example.group(2));
    }
    Path source = folder.resolve("Examples.java");
    Files.writeString(
        source,
        IMPORTS
            + "class Examples { public static void main(String[] args) {"
            + String.join("", blocks)
            + "}}");

    Process java =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                source.toString())
            .redirectErrorStream(true)
            .start();

    assertThat(blocks).isNotEmpty();
    assertThat(new String(java.getInputStream().readAllBytes(), UTF_8))
        .isEqualToNormalizingNewlines(shown.toString());
    assertThat(java.waitFor()).isZero();
  }
}
