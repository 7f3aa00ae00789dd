package org.infobind.internal;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;

/**
 * Internal: a loader takes any library that has the right name, so one whose name is taken needs
 * another. That has the same length, so it can replace the old one in the files as they are.
 */
final class PrivateCopies {
  private PrivateCopies() {}

  /** Equal libraries get equal names, and so share one copy. */
  static String nameFor(String library, String hash, int attempt) {
    int stem = library.indexOf('.', 1);
    String ending = stem < 0 ? "" : library.substring(stem);
    int length = bytesOf(library).length - bytesOf(ending).length;
    String digits = "0".repeat(length)
        + new BigInteger(hash, 16).add(BigInteger.valueOf(attempt)).toString(Character.MAX_RADIX);
    return digits.substring(digits.length() - length) + ending;
  }

  /** Returns a folder in which the files of {@code folder} have and use the new names. */
  static Path make(Bundle bundle, Path folder, Map<String, String> renames) {
    String hash = UUID.nameUUIDFromBytes(bytesOf(bundle.hash + new TreeMap<>(renames))).toString();
    while (true) {
      Path root = Cache.root();
      try {
        for (String file : bundle.files()) copy(folder.resolve(file), hash, renames);
        if (Cache.root() == root) return root.resolve(hash);
      } catch (IOException e) {
        if (Cache.root() == root) throw Bundle.failure("cannot copy the libraries in " + folder, e);
      }
    }
  }

  private static void copy(Path file, String hash, Map<String, String> renames) throws IOException {
    String name =
        renames.getOrDefault(file.getFileName().toString(), file.getFileName().toString());
    if (Cache.lookUp(hash, name, Files.size(file)) != null) return;
    byte[] contents = Files.readAllBytes(file);
    for (var rename : renames.entrySet())
      replace(contents, bytesOf(rename.getKey()), bytesOf(rename.getValue()));
    Cache.store(hash, name, new ByteArrayInputStream(contents));
  }

  /** The name is a whole string, or in a glue's table the DLL after a symbol. */
  private static void replace(byte[] contents, byte[] name, byte[] other) {
    for (int at = 1; at + name.length < contents.length; at++) {
      byte before = contents[at - 1];
      byte after = contents[at + name.length];
      boolean isWhole = before == 0 && after == 0 || before == '@' && (after == 0 || after == ' ');
      if (isWhole && matches(contents, at, name))
        System.arraycopy(other, 0, contents, at, name.length);
    }
  }

  private static boolean matches(byte[] contents, int at, byte[] name) {
    for (int i = 0; i < name.length; i++) {
      boolean isSame = contents[at + i] == name[i]
          || Platforms.WINDOWS_X86_64
              && Character.toLowerCase(contents[at + i]) == Character.toLowerCase(name[i]);
      if (!isSame) return false;
    }
    return true;
  }

  private static byte[] bytesOf(String text) {
    return text.getBytes(StandardCharsets.UTF_8);
  }
}
