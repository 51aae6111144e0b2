package polku.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import polku.browser.Player.Point;

/** A learner changes a map: by mouse, by touch and by keyboard. */
class EditingTest extends BrowserTest {
  private static Point cell(Player player, int x, int y) {
    return player.cell(x, y, 14, 8);
  }

  /** The start is (2, 4) and the goal (11, 4), with a wall from (6, 2) to (6, 5). */
  private Player sandbox() {
    return figure("dijkstra", 3).choose("moves", "4");
  }

  @Test
  void theResultFollowsADraggedGoal() {
    Player player = sandbox();
    Page page = player.page();
    page.mouse().move(cell(player, 11, 4).x(), cell(player, 11, 4).y());
    page.mouse().down();
    player.hover(cell(player, 4, 4));
    assertThat(player.settle().caption()).contains("costs 2.");
    player.hover(cell(player, 6, 4));
    assertThat(player.settle().caption()).as("a wall refuses the goal").contains("costs 2.");
    page.mouse().up();
    assertThat(player.click("Reset").caption()).contains("costs 10.66");
  }

  @Test
  void wallsAndMudAreDrawnAndErased() {
    Player player = sandbox().click("Wall");
    player.drag(cell(player, 8, 0), cell(player, 8, 7));
    assertThat(player.caption())
        .startsWith("There is no path from (2, 4) to (11, 4). The closest approach is (7, 4)");
    player.click("Mud").drag(cell(player, 8, 6));
    assertThat(player.caption()).contains("costs 17.");
    player.click("Erase").drag(cell(player, 8, 6));
    assertThat(player.caption()).contains("costs 13.");
  }

  @Test
  void paintingStopsWhenADragIsReleasedOutside() {
    Player player = sandbox().click("Wall");
    player.drag(cell(player, 0, 0), new Point(5, 5));
    assertThat(player.hover(cell(player, 1, 1))).doesNotContain("wall");
    assertThat(player.settle().hover(cell(player, 1, 1))).doesNotContain("wall");
    assertThat(player.hover(cell(player, 0, 0))).isEqualTo("(0, 0): wall");
  }

  @Test
  void anEditKeepsThePlaceInTheRunAndLeavesNoOldMarks() {
    Player player = figure("astar", 2).click("Step").click("Back");
    player.drag(cell(player, 11, 4), cell(player, 3, 0));
    player.drag(cell(player, 3, 0), cell(player, 0, 0));
    assertThat(player.text(".whereabouts")).isEqualTo("expansion 5 of 8");
    assertThat(player.hover(cell(player, 7, 4))).isEqualTo("(7, 4)");
  }

  @Test
  void anEditWhilePlayingGoesOnWithTheNewRunAlone() {
    Player player = figure("astar", 2).choose("Speed", "0.5").click("Play");
    player.drag(cell(player, 11, 4), cell(player, 0, 0));
    player.choose("Speed", "20").await(".caption", "costs 7.");
    player.await(".play", "Play");
    assertThat(player.hover(cell(player, 7, 4))).isEqualTo("(7, 4)");
  }

  @Test
  void aMarkerDroppedOnAnothersTradesPlacesWithIt() {
    Player player = figure("cooperative-astar", 6);
    player.drag(player.cell(1, 1, 8, 3), player.cell(4, 1, 8, 3), player.cell(6, 1, 8, 3));
    player.drag(player.cell(7, 1, 8, 3), player.cell(0, 1, 8, 3));
    assertThat(player.caption()).startsWith("The plan has no conflict.");
  }

  @Test
  void byKeyboardAlone() {
    Player player = sandbox();
    player.element().locator("canvas").focus();
    Stream.of("Enter", "ArrowRight", "ArrowRight", "Enter")
        .forEach(player.page().keyboard()::press);
    assertThat(player.settle().caption()).contains("costs 11.");
    assertThat(player.text(".map [aria-live]")).startsWith("(4, 4): start");
    int step = player.step();
    Stream.of("Escape", "ArrowLeft").forEach(player.page().keyboard()::press);
    assertThat(player.settle().step()).isEqualTo(step - 1);
  }

  @Test
  void aFingerTapsTwiceOrDragsAndStillScrollsThePage() {
    Page page = open(BUILT_IN, "lessons/dijkstra/", phone());
    Player player = Player.in(page, 3);
    for (Point point : List.of(cell(player, 11, 4), cell(player, 2, 1))) {
      page.touchscreen().tap(point.x(), point.y());
    }
    player.await(".caption", "costs 3.");

    Object scrolled = page.evaluate("scrollY");
    player.swipe(List.of(cell(player, 2, 1)), List.of(cell(player, 2, 6)));
    player.await(".caption", "costs 2.");
    assertThat(page.evaluate("scrollY")).isEqualTo(scrolled);

    player.swipe(List.of(cell(player, 10, 7)), List.of(cell(player, 10, 0)));
    page.waitForFunction("before => scrollY > before", scrolled);
  }
}
