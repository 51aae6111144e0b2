package polku.build;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.regex.Pattern;
import org.mozilla.javascript.CompilerEnvirons;
import org.mozilla.javascript.Context;
import org.mozilla.javascript.Node;
import org.mozilla.javascript.Parser;
import org.mozilla.javascript.Token;
import org.mozilla.javascript.ast.Assignment;
import org.mozilla.javascript.ast.AstRoot;
import org.mozilla.javascript.ast.FunctionNode;
import org.mozilla.javascript.ast.Name;
import org.mozilla.javascript.ast.VariableDeclaration;
import org.mozilla.javascript.ast.VariableInitializer;

/**
 * Declares the compiled engine's functions with {@code const}. TeaVM uses {@code let}, so that
 * every call must first check that the function is still the same, which costs a search a tenth of
 * its time.
 */
public final class ConstantFunctions {
  private static final Pattern EXPORT = Pattern.compile("export ?\\{[^}]*\\};");

  private ConstantFunctions() {}

  public static void main(String[] arguments) throws IOException {
    for (String name : arguments) {
      Files.writeString(Path.of(name), rewrite(Files.readString(Path.of(name))));
    }
  }

  static String rewrite(String module) {
    // The parser knows scripts, not modules, and the only difference is the exports, which are
    // blanked.
    String script =
        EXPORT.matcher(module).replaceAll(export -> " ".repeat(export.group().length()));
    CompilerEnvirons settings = new CompilerEnvirons();
    settings.setLanguageVersion(Context.VERSION_ES6);
    AstRoot root = new Parser(settings).parse(script, "core.js", 1);
    Set<String> assigned = assignedNames(root);

    StringBuilder rewritten = new StringBuilder();
    int copied = 0;
    for (Node statement : root) {
      if (statement instanceof VariableDeclaration group && group.getType() == Token.LET) {
        String keyword = "";
        for (VariableInitializer variable : group.getVariables()) {
          boolean constant =
              variable.getInitializer() instanceof FunctionNode
                  && !assigned.contains(variable.getTarget().getString());
          String wanted = constant ? "const " : "let ";
          if (!wanted.equals(keyword)) {
            int start = variable.getAbsolutePosition();
            int cut =
                keyword.isEmpty() ? group.getAbsolutePosition() : script.lastIndexOf(',', start);
            rewritten
                .append(script, copied, cut)
                .append(keyword.isEmpty() ? "" : ";")
                .append(wanted);
            copied = start;
            keyword = wanted;
          }
        }
      }
    }
    return rewritten + module.substring(copied);
  }

  private static Set<String> assignedNames(AstRoot root) {
    Set<String> names = new LinkedHashSet<>();
    root.visit(
        node -> {
          if (node instanceof Assignment assignment && assignment.getLeft() instanceof Name name) {
            names.add(name.getIdentifier());
          }
          return true;
        });
    return names;
  }
}
