package polku.engine.scene;

import org.jspecify.annotations.Nullable;
import polku.engine.base.Data;
import polku.engine.base.Message;

/**
 * What an algorithm found.
 *
 * @param message why it is not solved; null if it is
 * @param fields the rest of what {@code polku run --json} prints
 */
public record Result(Status status, @Nullable Message message, Data fields) {}
