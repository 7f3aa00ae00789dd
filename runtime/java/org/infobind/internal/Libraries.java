package org.infobind.internal;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;

/** Internal: opens native libraries so that each call reaches what a C++ program's would. */
public final class Libraries {
  /** An empty library that has the loader search the others before the glue. */
  private static final String FRONT = "infobind-front.so";

  private static final List<Long> OPENED = new CopyOnWriteArrayList<>();
  /** The hashes of the bundled libraries that are loaded, by the names that the loader has. */
  private static final Map<String, String> HASHES = new HashMap<>();

  private Libraries() {}

  /** Opens a bundle's libraries, unless its glue does that, and returns the file of the glue. */
  static synchronized String prepare(
      Bundle bundle, String glue, List<String> preloads, String user) {
    Path folder = bundle.extract("");
    List<String> members = new ArrayList<>(bundle.files());
    members.remove(glue);
    boolean hasFront = members.remove(FRONT);
    Map<String, String> renames = new HashMap<>();
    int opened = 0;
    for (int i = 0; i < members.size(); i++) {
      String member = members.get(i);
      String name = nameFor(member, bundle.hashOf(member), renames.isEmpty() ? folder : null);
      if (!name.equals(member)) renames.put(member, name);
      if (Platforms.WINDOWS_X86_64 || preloads.contains(member)) opened = i + 1;
    }
    if (!renames.isEmpty()) folder = PrivateCopies.make(bundle, folder, renames);

    for (int i = 0; i < opened; i++) {
      String member = members.get(i);
      String name = renames.getOrDefault(member, member);
      String file = loadedFile(name) != null ? name : folder.resolve(name).toString();
      open(file, preloads.contains(member) ? Native.GLOBAL : Native.LOCAL, user);
    }
    String file = folder.resolve(glue).toString();
    open(hasFront ? folder.resolve(FRONT).toString() : file, scopeOf(bundle, user), user);
    for (String member : members)
      HASHES.putIfAbsent(renames.getOrDefault(member, member), bundle.hashOf(member));
    return file;
  }

  private static int scopeOf(Bundle bundle, String user) {
    if (!bundle.isShadowed) return Native.LOCAL;
    if (Native.canPutOwnFirst()) return Native.OWN_FIRST;
    System.err.println("infobind: the libraries of " + user + " define functions that the JVM has "
        + "too. Since malloc is replaced, their own calls of those will reach the JVM's.");
    return Native.LOCAL;
  }

  /**
   * Its own name, unless another library is loaded under that. With {@code folder}, one that was
   * not loaded from a bundle may be the same as its file there.
   */
  private static String nameFor(String member, String hash, Path folder) {
    for (int attempt = 0;; attempt++) {
      String name = attempt == 0 ? member : PrivateCopies.nameFor(member, hash, attempt);
      String loaded = loadedFile(name);
      if (loaded == null || hash.equals(HASHES.get(name))) return name;
      if (HASHES.containsKey(name)) continue;
      // A runtime in another class loader made that private copy.
      if (attempt > 0 || isOnePerProcess(member)) return name;
      if (folder != null && haveSameBytes(Path.of(loaded), folder.resolve(member))) return name;
    }
  }

  private static boolean isOnePerProcess(String library) {
    return library.startsWith("libstdc++.so") || library.startsWith("libgcc_s.so");
  }

  private static boolean haveSameBytes(Path loaded, Path own) {
    try {
      return Files.mismatch(loaded, own) < 0;
    } catch (IOException gone) {
      return false;
    }
  }

  private static String loadedFile(String name) {
    byte[] file = Native.loadedFile(Native.terminated(name));
    return file == null ? null : new String(file, StandardCharsets.UTF_8);
  }

  /** The file on {@code java.library.path}, or else the bare name, for the system to find. */
  static String search(String file) {
    for (String folder : System.getProperty("java.library.path", "").split(File.pathSeparator)) {
      File candidate = new File(file).isAbsolute() ? new File(file) : new File(folder, file);
      if (!folder.isEmpty() && candidate.isFile()) return candidate.getAbsolutePath();
    }
    return file;
  }

  /** Opens "z" as libz.so, and "z@.1" as libz.so.1 or else that. Returns the file that opened. */
  public static String openByName(String nameAndVersion) {
    String[] parts = nameAndVersion.split("@", 2);
    String version = parts.length == 1 ? "" : parts[1];
    String file = search(Platforms.WINDOWS_X86_64 ? System.mapLibraryName(parts[0] + version)
                                                  : System.mapLibraryName(parts[0]) + version);
    try {
      open(file, Native.LOCAL, nameAndVersion);
      return file;
    } catch (UnsatisfiedLinkError versioned) {
      if (parts.length == 1) throw versioned;
      try {
        return openByName(parts[0]);
      } catch (UnsatisfiedLinkError unversioned) {
        versioned.addSuppressed(unversioned);
        throw versioned;
      }
    }
  }

  /** Libraries that are opened later see its symbols. */
  public static void openGlobally(String file, String user) {
    open(file, Native.GLOBAL, user);
  }

  static long open(String file, int scope, String user) {
    byte[][] error = new byte[1][];
    long library = Native.open(Native.terminated(file), scope, error);
    if (library == 0) {
      throw new UnsatisfiedLinkError(
          "cannot load " + user + ": " + new String(error[0], StandardCharsets.UTF_8));
    }
    if (!OPENED.contains(library)) OPENED.add(library);
    return library;
  }

  /** Looks for a symbol in every library loaded so far, then in the process. Returns 0 if none. */
  public static long symbol(String name) {
    byte[] bytes = Native.terminated(name);
    for (long library : OPENED) {
      long address = Native.symbol(library, bytes);
      if (address != 0) return address;
    }
    return Native.symbol(0, bytes);
  }
}
