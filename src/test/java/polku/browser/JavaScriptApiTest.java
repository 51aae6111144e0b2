package polku.browser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.impl.driver.Driver;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs {@code src/test/js} in Node, against a copy of the engine's folder and nothing else. */
class JavaScriptApiTest {
  @Test
  void theEnginesFolderAloneIsEnough(@TempDir Path folder) throws Exception {
    try (Stream<Path> files = Files.list(Path.of("target/classes/web/engine"))) {
      for (Path file : files.toList()) {
        Files.copy(file, folder.resolve(file.getFileName()));
      }
    }
    Files.copy(Path.of("src/test/js/api.test.js"), folder.resolve("api.test.js"));
    // Playwright brings a Node of its own, so the tests need none installed.
    String node =
        Driver.ensureDriverInstalled(Map.of(), false).createProcessBuilder().command().get(0);
    Process process =
        new ProcessBuilder(node, "--test-reporter=tap", "api.test.js")
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(output).isZero();
    assertThat(output).contains("# fail 0").doesNotContain("# pass 0");
  }
}
