package polku.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import polku.support.Folder;

class StudioAccessTest {
  @TempDir Path root;
  private Server server;
  private String token;

  @BeforeEach
  void start() {
    new Folder(root).write("a.md", "Text");
    FolderSite site = new FolderSite(root, unused -> {});
    Studio studio = new Studio(site);
    server = new Server(site, studio, "127.0.0.1", 0);
    token = studio.link().substring(studio.link().indexOf('=') + 1);
  }

  @AfterEach
  void stop() {
    server.close();
  }

  private HttpResponse<String> send(String path, String body, String... headers) throws Exception {
    HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(server.address() + path));
    request = body == null ? request : request.POST(HttpRequest.BodyPublishers.ofString(body));
    return HttpClient.newHttpClient()
        .send(
            (headers.length == 0 ? request : request.headers(headers)).build(),
            HttpResponse.BodyHandlers.ofString());
  }

  private int save(String... headers) throws Exception {
    return send(
            "studio/api/save", "{\"path\":\"b.md\",\"text\":\"New\",\"revision\":\"\"}", headers)
        .statusCode();
  }

  @Test
  void writesOnlyWithTheTokenAndFromItsOwnPages() throws Exception {
    String bearer = "Bearer " + token;
    assertThat(save()).isEqualTo(401);
    assertThat(save("Authorization", bearer + "0")).isEqualTo(401);
    assertThat(save("Cookie", "token=" + token)).isEqualTo(401);
    assertThat(save("Authorization", bearer, "Origin", "https://example.org")).isEqualTo(403);
    assertThat(save("Authorization", bearer, "Sec-Fetch-Site", "same-site")).isEqualTo(403);
    assertThat(send("studio/api/open", "{\"path\":\"a.md\"}").body()).doesNotContain("Text");
    assertThat(root.resolve("b.md")).doesNotExist();
    assertThat(save("Authorization", bearer, "Origin", server.address().replaceFirst("/$", "")))
        .isEqualTo(200);
    assertThat(root.resolve("b.md")).hasContent("New");
  }

  @Test
  void noPageGivesTheTokenAway() throws Exception {
    for (String path : List.of("", "studio/", "lessons/a/", "revision")) {
      assertThat(send(path, null).body()).isNotEmpty().doesNotContain(token);
    }
    assertThat(send("studio/", null).headers().firstValue("Content-Security-Policy").orElseThrow())
        .contains("frame-ancestors 'none'")
        .doesNotContain("unsafe");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "{", "[]", "{\"path\": []}", "{\"path\": \"../a.md\"}"})
  void aMalformedRequestIsToldWhy(String body) throws Exception {
    HttpResponse<String> response =
        send("studio/api/open", body, "Authorization", "Bearer " + token);
    assertThat(response.statusCode()).isEqualTo(400);
    assertThat(response.body()).startsWith("{\"error\":");
  }
}
