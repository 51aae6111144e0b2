package polku.browser;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.microsoft.playwright.Download;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.LocatorAssertions;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.FilePayload;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.stream.Collectors;
import polku.browser.Player.Point;

/** The playground as a user has it. Every action waits for its outcome. */
record Playground(Page page) {
  Player player() {
    return new Player(page.locator("polku-player"));
  }

  Playground settle() {
    PlaywrightAssertions.assertThat(page.locator("polku-playground"))
        .hasAttribute(
            "aria-busy", "false", new LocatorAssertions.HasAttributeOptions().setTimeout(60_000));
    player().settle();
    return this;
  }

  Playground click(String name) {
    page.getByRole(AriaRole.BUTTON, new Page.GetByRoleOptions().setName(name).setExact(true))
        .click();
    return settle();
  }

  /** Opens a dialog, and chooses the card whose title is given. */
  Playground pick(String dialog, String title) {
    click(dialog);
    card(title).click();
    return settle();
  }

  private Locator card(String title) {
    return page.locator(".choices b")
        .getByText(title, new Locator.GetByTextOptions().setExact(true))
        .first();
  }

  Playground tab(String name) {
    page.getByRole(AriaRole.TAB, new Page.GetByRoleOptions().setName(name).setExact(true)).click();
    return settle();
  }

  Playground enter(String label, String value) {
    Locator field = page.getByLabel(label, new Page.GetByLabelOptions().setExact(true));
    field.fill(value);
    field.press("Enter");
    return settle();
  }

  Playground keys(String... keys) {
    for (String key : keys) {
      page.keyboard().press(key);
      settle();
    }
    return this;
  }

  /** Takes names and texts by turns. */
  Playground open(String... files) {
    FilePayload[] payloads = new FilePayload[files.length / 2];
    Arrays.setAll(
        payloads,
        i -> new FilePayload(files[2 * i], "text/plain", files[2 * i + 1].getBytes(UTF_8)));
    page.locator("input[type=file]").setInputFiles(payloads);
    return settle();
  }

  Playground scene(String yaml) {
    return open("scene.yaml", yaml);
  }

  byte[] savedBytes(String format) throws IOException {
    click("Save");
    Download download = page.waitForDownload(() -> card(format).click());
    settle();
    return Files.readAllBytes(download.path());
  }

  String saved(String format) throws IOException {
    return new String(savedBytes(format), UTF_8);
  }

  String link() {
    String link =
        click("Share")
            .page
            .getByLabel("Link", new Page.GetByLabelOptions().setExact(true))
            .inputValue();
    keys("Escape");
    return link;
  }

  /** A link changes only the fragment, so the page stays and takes it up in its own time. */
  Playground follow(String link) {
    page.navigate(link);
    page.waitForFunction("() => location.hash === ''");
    return settle();
  }

  Playground reload() {
    page.reload();
    return settle();
  }

  Playground tap(Point... points) {
    for (Point point : points) {
      page.mouse().click(point.x(), point.y());
      settle();
    }
    return this;
  }

  String message() {
    return page.locator(".message").allInnerTexts().stream().collect(Collectors.joining()).strip();
  }

  String caption() {
    return player().caption();
  }

  String text(String selector) {
    return player().text(selector);
  }

  String table(String name) {
    return tab(name).player().table(name);
  }
}
