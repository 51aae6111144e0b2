package polku.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import polku.engine.base.InputError;
import polku.engine.base.Location;

/** Reads text files as editors really save them. */
public final class TextFiles {
  private static final int LARGEST_MEGABYTES = 64;

  private TextFiles() {}

  /**
   * The text of a file, with no byte order mark.
   *
   * @param name how messages name the file
   * @param askedAt where the file was named, if that was in another file
   */
  public static String read(Path file, String name, Location askedAt) {
    return decode(bytes(file, name, askedAt), name);
  }

  public static byte[] bytes(Path file, String name, Location askedAt) {
    try {
      if (Files.isDirectory(file)) {
        throw new InputError(askedAt, "file.is-folder", name);
      }
      if (Files.size(file) > (long) LARGEST_MEGABYTES << 20) {
        throw new InputError(askedAt, "file.too-large", name, LARGEST_MEGABYTES);
      }
      return Files.readAllBytes(file);
    } catch (NoSuchFileException e) {
      throw new InputError(askedAt, "file.missing", name);
    } catch (AccessDeniedException e) {
      throw new InputError(askedAt, "file.forbidden", name);
    } catch (IOException e) {
      throw new InputError(askedAt, "file.unreadable", name, String.valueOf(e.getMessage()));
    }
  }

  /** UTF-8, UTF-16 with its byte order mark, or else the Western code page of Windows. */
  private static Charset charsetOf(byte[] bytes) {
    if (bytes.length >= 2 && (bytes[0] == -1 || bytes[0] == -2) && bytes[0] + bytes[1] == -3) {
      return bytes[0] == -1 ? StandardCharsets.UTF_16LE : StandardCharsets.UTF_16BE;
    }
    try {
      UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes));
      return UTF_8;
    } catch (CharacterCodingException e) {
      return Charset.forName("windows-1252");
    }
  }

  /** A text with the line ends, the byte order mark and, if it can, the encoding of a file. */
  public static byte[] encodeLike(byte[] original, String text) {
    Charset charset = charsetOf(original);
    String former = new String(original, charset);
    String whole =
        (former.startsWith("\uFEFF") ? "\uFEFF" : "")
            + (former.contains("\r\n") ? text.replace("\n", "\r\n") : text);
    return whole.getBytes(charset.newEncoder().canEncode(whole) ? charset : UTF_8);
  }

  public static String decode(byte[] bytes, String name) {
    String text = new String(bytes, charsetOf(bytes));
    if (text.indexOf('\0') >= 0) {
      throw new InputError(Location.of(name), "file.not-text");
    }
    return text.startsWith("\uFEFF") ? text.substring(1) : text;
  }
}
