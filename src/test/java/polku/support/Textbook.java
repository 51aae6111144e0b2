package polku.support;

/** Graphs with published answers, as the keys of a scene. */
public final class Textbook {
  /** Russell and Norvig's road map, from Arad to Bucharest. */
  public static final String ROMANIA =
      """
      graph:
        edges: [A Z 75, A S 140, A T 118, Z O 71, O S 151, T L 111, L M 70, M D 75, D C 120,
          C R 146, C P 138, S R 80, S F 99, R P 97, F B 211, P B 101, B G 90, B U 85, U H 98,
          H E 86, U V 142, V I 92, I N 87]
        h: {A: 366, B: 0, C: 160, D: 242, E: 161, F: 176, G: 77, H: 151, I: 226, L: 244, M: 241,
          N: 234, O: 380, P: 100, R: 193, S: 253, T: 329, U: 80, V: 199, Z: 374}
      from: A
      to: B
      """;

  /** Its heuristic is admissible but not consistent. */
  public static final String INCONSISTENT =
      """
      graph:
        directed: true
        edges: [S A 1, S B 1, A C 1, B C 2, C G 3]
        h: {S: 2, A: 4, B: 1, C: 1, G: 0}
      from: S
      to: G
      """;

  public static final String JUNCTION = Scenes.map("##A##", "##.##", "B...b", "##.##", "##a##");

  private Textbook() {}
}
