package org.infobind.internal;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Internal: a place in a program that allocates, under {@code org.infobind.traceLeaks}. It is
 * reported when the collector first frees one of its objects, and again with its count at exit.
 */
final class LeakSite {
  private record Key(String type, List<StackTraceElement> frames) {}

  private static final Map<Key, LeakSite> ALL = new ConcurrentHashMap<>();

  private final Key key;
  private final AtomicLong open = new AtomicLong();
  private final AtomicLong collected = new AtomicLong();

  static {
    try {
      Runtime.getRuntime().addShutdownHook(new Thread(LeakSite::reportAll));
    } catch (IllegalStateException alreadyExiting) {
      // What a shutdown hook allocates is not worth a report.
    }
  }

  private LeakSite(Key key) {
    this.key = key;
  }

  /** Counts {@code p} at the place that is allocating it. */
  static LeakSite opened(Handle p) {
    List<StackTraceElement> frames =
        Arrays.stream(new Throwable().getStackTrace()).dropWhile(LeakSite::isInternal).toList();
    LeakSite site = ALL.computeIfAbsent(new Key(p.getClass().getName(), frames), LeakSite::new);
    site.open.incrementAndGet();
    return site;
  }

  private static boolean isInternal(StackTraceElement frame) {
    return frame.getClassName().startsWith(LeakSite.class.getPackageName());
  }

  void closed() {
    open.decrementAndGet();
  }

  void collected() {
    if (collected.incrementAndGet() == 1) report("one " + key.type + " was collected unclosed");
  }

  private static void reportAll() {
    for (LeakSite site : ALL.values()) {
      long leaked = site.open.get() + site.collected.get();
      if (leaked > 0) site.report("at exit, " + leaked + " of " + site.key.type + " never closed");
    }
  }

  private void report(String finding) {
    StringBuilder text = new StringBuilder("infobind: " + finding + "; allocated");
    for (StackTraceElement frame : key.frames) text.append("\n\tat ").append(frame);
    System.err.println(text);
  }
}
