package polku.build;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class BareScriptsTest {
  @Test
  void commentsAndIndentationGoButEveryLineKeepsItsNumber() {
    assertThat(
            BareScripts.bare(
                "/**\n * Why.\n */\nf(() => {\n  // How.\n  g(\"a // b\", 2 ** 3);\n});\n"))
        .isEqualTo("\n\n\nf(() => {\n\ng(\"a // b\", 2 ** 3);\n});\n");
  }
}
