package org.grnbench.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.samskivert.mustache.Mustache;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.grnbench.io.OutputFile;

/**
 * One HTML file that holds its data, styles and scripts, and is forbidden to request anything.
 *
 * @param kind what sort of page it is, shown above the title
 * @param lead a sentence or two under the title; may be empty
 * @param facts the few things to know before reading on
 * @param notes caveats about the whole page
 * @param sections those without a block are left out
 */
public record Page(
    String kind,
    String title,
    String lead,
    List<Fact> facts,
    List<Block.Note> notes,
    List<Section> sections) {

  private static final String ECHARTS =
      "/META-INF/resources/webjars/echarts/5.3.1/dist/echarts.min.js";
  private static final List<String> SCRIPTS =
      List.of(ECHARTS, "common.js", "axes.js", "marks.js", "chart.js", "network.js", "page.js");

  public Page {
    sections = sections.stream().filter(section -> !section.blocks.isEmpty()).toList();
  }

  /** A named value in the page's header. */
  public record Fact(String name, String value) {}

  /** An entry in the table of contents, and what stands under it. */
  public record Section(String title, List<Block> blocks) {}

  /** Writes the page, replacing the file only once the page is whole. */
  public void write(Path file) {
    OutputFile.write(file, out -> out.write(html()));
  }

  private String html() throws IOException {
    StringBuilder scripts = new StringBuilder();
    for (String name : SCRIPTS) {
      scripts.append("<script>\n").append(resource(name)).append("</script>\n");
    }
    // Only a "<" could end the script element that holds the data.
    String data =
        new ObjectMapper()
            .setDefaultPropertyInclusion(JsonInclude.Include.NON_NULL)
            .writeValueAsString(sections)
            .replace("<", "\\u003c");
    return Mustache.compiler()
        .emptyStringIsFalse(true)
        .compile(resource("page.html"))
        .execute(
            Map.of("page", this, "style", resource("page.css"), "data", data, "scripts", scripts));
  }

  private static String resource(String name) throws IOException {
    try (InputStream in = Objects.requireNonNull(Page.class.getResourceAsStream(name), name)) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }
}
