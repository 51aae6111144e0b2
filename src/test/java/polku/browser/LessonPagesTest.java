package polku.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static polku.support.Scenes.captions;

import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ColorScheme;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URLConnection;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import polku.engine.catalogue.Figure;
import polku.lesson.Course;
import polku.lesson.CourseReader;
import polku.lesson.Lesson;
import polku.text.Json;

/** What holds for every page of the built-in course. */
class LessonPagesTest extends BrowserTest {
  private static final Course COURSE = CourseReader.builtIn();

  private static final int WORDIEST = 6;

  /**
   * Goes to steps spread over a run and to those given, and notes the caption and the transport's
   * place.
   */
  private static final String VISIT_STEPS =
      """
      async (player, chosen) => {
        const settled = async () => {
          do await new Promise((resolve) => new MutationObserver(resolve).observe(player, { attributeFilter: ["aria-busy"] }));
          while (player.ariaBusy === "true");
        };
        const seen = [];
        const last = Number(player.querySelector(".scrubber").max);
        for (const step of [...chosen, ...Array.from({ length: 9 }, (_, part) => Math.round(last * part / 8))]) {
          if (Number(player.getAttribute("step")) !== step) {
            player.setAttribute("step", step);
            await settled();
          }
          const below = player.querySelector(".transport").getBoundingClientRect().bottom - player.getBoundingClientRect().top;
          seen.push([step, player.querySelector(".caption").textContent, Math.round(below)]);
        }
        return JSON.stringify(seen);
      }""";

  static Stream<String> slugs() {
    return COURSE.lessons().stream().map(Lesson::slug);
  }

  static Stream<String> pages() {
    return Stream.concat(
        Stream.of("", "algorithms/", "playground/"), slugs().map(slug -> "lessons/" + slug + "/"));
  }

  @ParameterizedTest
  @MethodSource("slugs")
  void everyFigureTellsItsRunAndNothingJumps(String slug) {
    Lesson lesson = lesson(slug);
    Page page = open(BUILT_IN, "lessons/" + slug + "/", laptop());
    assertThat(page.locator("figure polku-player").count()).isEqualTo(lesson.figures().size());
    for (int number = 1; number <= lesson.figures().size(); number++) {
      Figure figure = lesson.figures().get(number - 1);
      Player player = Player.in(page, number);
      assertThat(player.step()).as("figure %d opens on something", number).isPositive();
      boolean alone = figure.runs().size() == 1;
      List<String> told = captions(Json.write(figure.runs().get(0).scene().toData()));
      Set<Integer> heights = new TreeSet<>();
      for (JsonElement seen : visit(player, figure)) {
        List<JsonElement> parts = seen.getAsJsonArray().asList();
        if (alone) {
          assertThat(parts.get(1).getAsString()).isEqualTo(told.get(parts.get(0).getAsInt()));
        }
        heights.add(parts.get(2).getAsInt());
      }
      assertThat(heights)
          .as("where the transport of figure %d ends", number)
          .singleElement()
          .matches(height -> height < 700);
      assertThat(player.caption()).startsWith(told.get(told.size() - 1));
    }
  }

  @ParameterizedTest
  @MethodSource("slugs")
  void nothingJumpsOnAPhoneEither(String slug) {
    Page page = open(BUILT_IN, "lessons/" + slug + "/", phone());
    List<Figure> figures = lesson(slug).figures();
    for (int number = 1; number <= figures.size(); number++) {
      assertThat(
              visit(Player.in(page, number), figures.get(number - 1)).stream()
                  .map(seen -> seen.getAsJsonArray().get(2).getAsInt())
                  .distinct())
          .as("figure %d", number)
          .hasSize(1);
    }
  }

  private static Lesson lesson(String slug) {
    return COURSE.lessons().stream()
        .filter(each -> each.slug().equals(slug))
        .findFirst()
        .orElseThrow();
  }

  /** If any caption can make the layout jump, the longest will. */
  private static List<JsonElement> visit(Player player, Figure figure) {
    List<Integer> wordiest = List.of();
    if (figure.runs().size() == 1) {
      player.choose("Step by", "line");
      List<String> told = captions(Json.write(figure.scene().toData()));
      wordiest =
          IntStream.range(0, told.size())
              .boxed()
              .sorted(Comparator.comparing(step -> -told.get(step).length()))
              .limit(WORDIEST)
              .toList();
    }
    return JsonParser.parseString((String) player.element().evaluate(VISIT_STEPS, wordiest))
        .getAsJsonArray()
        .asList();
  }

  @ParameterizedTest
  @MethodSource("pages")
  void passesAxeAndFitsItsScreen(String path) {
    for (Browser.NewContextOptions device :
        List.of(
            laptop().setColorScheme(ColorScheme.LIGHT), phone().setColorScheme(ColorScheme.DARK))) {
      Page page = open(BUILT_IN, path, device);
      assertAccessible(page);
      assertThat(page.evaluate("document.documentElement.scrollWidth"))
          .isEqualTo(page.viewportSize().width);
    }
  }

  @ParameterizedTest
  @MethodSource("pages")
  void everyLinkLeadsSomewhere(String path) {
    Page page = open(BUILT_IN, path, laptop());
    assertThat((List<?>) page.evaluate("[...document.links].map((link) => link.href)"))
        .hasSizeGreaterThan(5)
        .allMatch(link -> page.request().get((String) link).ok());
  }

  @ParameterizedTest
  @MethodSource("slugs")
  void transfersUnder300Kilobytes(String slug) throws IOException {
    Page page = open(BUILT_IN, "", laptop());
    Set<String> requested = new TreeSet<>();
    page.context().onRequest(request -> requested.add(request.url()));
    page.navigate(BUILT_IN.address() + "lessons/" + slug + "/");
    Player.in(page, 1);
    // The browser does not report all that a worker imports.
    Stream.of("engine/core.js", "engine/engine.js", "player/playback.js", "player/worker.js")
        .forEach(file -> requested.add(BUILT_IN.address() + file));
    int bytes = 0;
    for (String url : requested) {
      URLConnection connection = URI.create(url).toURL().openConnection();
      connection.setRequestProperty("Accept-Encoding", "gzip");
      try (InputStream body = connection.getInputStream()) {
        bytes += body.readAllBytes().length;
      }
    }
    System.out.printf("%s transfers %d bytes in %d files%n", slug, bytes, requested.size());
    assertThat(bytes).isLessThan(300_000);
  }
}
