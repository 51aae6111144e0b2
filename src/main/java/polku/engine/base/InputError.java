package polku.engine.base;

/** A fault in what a user gave. It is the only exception that bad input may cause. */
public final class InputError extends RuntimeException {
  private final Location location;
  private final Message reason;

  public InputError(Location location, String messageId, Object... arguments) {
    super(location.prefix() + messageId);
    this.location = location;
    this.reason = Message.of(messageId, arguments);
  }

  public Location location() {
    return location;
  }

  /** The error as users see it: {@code file:line: cause}. */
  public String describe(Messages messages) {
    return location.prefix() + cause(messages);
  }

  public String cause(Messages messages) {
    return messages.text(reason);
  }
}
