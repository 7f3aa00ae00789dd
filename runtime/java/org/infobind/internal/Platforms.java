package org.infobind.internal;

import java.util.Locale;

/** Internal: where this JVM runs, for classes that serve several platforms. */
public final class Platforms {
  /** Such as "linux-x86_64". */
  public static final String CURRENT = current();

  public static final boolean LINUX_X86_64 = CURRENT.equals("linux-x86_64");
  public static final boolean LINUX_ARM64 = CURRENT.equals("linux-arm64");
  public static final boolean WINDOWS_X86_64 = CURRENT.equals("windows-x86_64");

  private Platforms() {}

  private static String current() {
    String system = System.getProperty("os.name").toLowerCase(Locale.ROOT).replace(" ", "");
    String machine = System.getProperty("os.arch");
    if (machine.equals("amd64")) machine = "x86_64";
    if (machine.equals("aarch64")) machine = "arm64";
    return (system.startsWith("windows") ? "windows" : system) + "-" + machine;
  }

  static String[] all() {
    return new String[] {"linux-x86_64", "linux-arm64", "windows-x86_64"};
  }

  public static void require(boolean isHere, String member, String platforms) {
    if (isHere) return;
    throw new UnsatisfiedLinkError(
        member + " does not exist on " + CURRENT + ", only on " + platforms);
  }
}
