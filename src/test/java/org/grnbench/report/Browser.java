package org.grnbench.report;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A headless Chromium with one tab, driven through the DevTools protocol. */
final class Browser implements AutoCloseable, WebSocket.Listener {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final int PATIENCE_SECONDS = 60;

  private final BlockingQueue<String> inbox = new LinkedBlockingQueue<>();
  private final StringBuilder partial = new StringBuilder();
  private final List<JsonNode> events = new ArrayList<>();
  private final Path downloads;
  private final Process process;
  private WebSocket socket;
  private String tab;
  private int lastId;

  /** Starts the browser with its files in a folder, or skips the test where there is none. */
  Browser(Path folder) throws Exception {
    Optional<Path> program = onPath();
    assumeTrue(program.isPresent(), "no Chromium on the PATH");
    downloads = folder.resolve("downloads");
    Path profile = folder.resolve("profile");
    List<String> command = new ArrayList<>(List.of(program.get().toString()));
    command.addAll(
        List.of(
            "--headless",
            "--disable-gpu",
            "--disable-quic",
            "--no-first-run",
            "--disable-background-networking",
            "--disable-component-update",
            "--disable-sync",
            "--remote-debugging-port=0",
            "--user-data-dir=" + profile));
    if (System.getProperty("user.name").equals("root")) {
      command.add("--no-sandbox"); // Chromium will not start as root with it
    }
    File log = folder.resolve("chromium.log").toFile();
    ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
    builder.environment().put("TMPDIR", folder.toString());
    process = builder.redirectOutput(log).start();
    try {
      connect(profile.resolve("DevToolsActivePort"));
    } catch (Exception | AssertionError e) {
      process.destroy();
      throw e;
    }
  }

  private static Optional<Path> onPath() {
    return Stream.of(System.getenv("PATH").split(File.pathSeparator))
        .flatMap(
            folder ->
                Stream.of("chromium", "chromium-browser", "google-chrome")
                    .map(name -> Path.of(folder, name)))
        .filter(Files::isExecutable)
        .findFirst();
  }

  private void connect(Path portFile) throws Exception {
    await("Chromium", () -> Files.exists(portFile) && Files.readAllLines(portFile).size() == 2);
    URI address = URI.create("ws://127.0.0.1:" + String.join("", Files.readAllLines(portFile)));
    socket = HttpClient.newHttpClient().newWebSocketBuilder().buildAsync(address, this).get();
    call(
        "Browser.setDownloadBehavior",
        Map.of(
            "behavior",
            "allowAndName",
            "downloadPath",
            downloads.toString(),
            "eventsEnabled",
            true));
    JsonNode target = call("Target.createTarget", Map.of("url", "about:blank")).get("targetId");
    tab =
        call("Target.attachToTarget", Map.of("targetId", target, "flatten", true))
            .get("sessionId")
            .asText();
    for (String domain : List.of("Page", "Runtime", "Log", "Network")) {
      call(domain + ".enable", Map.of());
    }
  }

  void open(Path page, int width) throws Exception {
    call(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", 900, "deviceScaleFactor", 1, "mobile", false));
    events.clear();
    call("Page.navigate", Map.of("url", page.toUri().toString()));
    event("Page.loadEventFired");
  }

  /** Returns the value of a script, waiting for it if it is a promise. */
  JsonNode run(String script) throws Exception {
    JsonNode answer =
        call(
            "Runtime.evaluate",
            Map.of(
                "expression",
                script,
                "returnByValue",
                true,
                "awaitPromise",
                true,
                "userGesture",
                true));
    if (answer.has("exceptionDetails")) {
      throw new AssertionError(answer.get("exceptionDetails").toString());
    }
    return answer.at("/result/value");
  }

  /** Returns the text of each element that matches a selector. */
  List<String> texts(String selector) throws Exception {
    List<String> texts = new ArrayList<>();
    run("[...document.querySelectorAll('" + selector + "')].map(node => node.textContent)")
        .forEach(text -> texts.add(text.asText()));
    return texts;
  }

  void waitUntil(String condition) throws Exception {
    await(condition, () -> run("Boolean(" + condition + ")").asBoolean());
  }

  /** Scrolls to each chart in turn, and returns how many there are once all are drawn. */
  int drawAll() throws Exception {
    int count = texts(".chart").size();
    for (int i = 0; i < count; i++) {
      String chart = "document.querySelectorAll('.chart')[" + i + "]";
      run(chart + ".scrollIntoView()");
      waitUntil(chart + ".querySelector('svg path')");
    }
    return count;
  }

  /** Clicks a button, and returns the file that the browser saved. */
  Path save(String selector) throws Exception {
    run("document.querySelector('" + selector + "').click()");
    JsonNode progress;
    do {
      progress = event("Browser.downloadProgress");
    } while (progress.get("state").asText().equals("inProgress"));
    return downloads.resolve(progress.get("guid").asText());
  }

  /** Returns the script errors, console messages and requests beyond the page since it opened. */
  List<String> problems() {
    return events.stream()
        .filter(
            event ->
                switch (event.get("method").asText()) {
                  case "Runtime.exceptionThrown", "Runtime.consoleAPICalled", "Log.entryAdded" ->
                      true;
                  case "Network.requestWillBeSent" ->
                      !event.at("/params/request/url").asText().matches("(file|data|blob):.*");
                  default -> false;
                })
        .map(JsonNode::toString)
        .toList();
  }

  private JsonNode call(String method, Map<String, Object> parameters) throws Exception {
    var request = JSON.createObjectNode().put("id", ++lastId).put("method", method);
    if (tab != null && !method.startsWith("Browser.")) {
      request.put("sessionId", tab);
    }
    socket.sendText(request.set("params", JSON.valueToTree(parameters)).toString(), true).get();
    JsonNode message = receive();
    while (!message.has("id")) {
      events.add(message);
      message = receive();
    }
    if (message.has("error")) {
      throw new AssertionError(method + ": " + message);
    }
    return message.get("result");
  }

  /** Takes the oldest event of a kind, waiting for one if need be. */
  private JsonNode event(String method) throws Exception {
    for (int i = 0; ; i++) {
      if (i == events.size()) {
        events.add(receive());
      }
      if (events.get(i).get("method").asText().equals(method)) {
        return events.remove(i).get("params");
      }
    }
  }

  private JsonNode receive() throws Exception {
    String message = inbox.poll(PATIENCE_SECONDS, TimeUnit.SECONDS);
    if (message == null) {
      throw new AssertionError("Chromium did not answer");
    }
    return JSON.readTree(message);
  }

  private void await(String what, Callable<Boolean> condition) throws Exception {
    for (int tries = 0; !condition.call(); tries++) {
      if (tries == 50 * PATIENCE_SECONDS) {
        throw new AssertionError("gave up waiting for " + what + "; problems: " + problems());
      }
      Thread.sleep(20);
    }
  }

  @Override
  public CompletionStage<?> onText(WebSocket from, CharSequence text, boolean last) {
    partial.append(text);
    if (last) {
      inbox.add(partial.toString());
      partial.setLength(0);
    }
    from.request(1);
    return null;
  }

  /** Ends the browser's own processes too, which would write into a folder being deleted. */
  @Override
  public void close() {
    List<ProcessHandle> all =
        Stream.concat(Stream.of(process.toHandle()), process.descendants()).toList();
    all.forEach(ProcessHandle::destroyForcibly);
    process.onExit().join();
  }
}
