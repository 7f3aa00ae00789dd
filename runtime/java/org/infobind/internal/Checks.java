package org.infobind.internal;

/**
 * Internal: the checks of {@code -Dorg.infobind.checks=all}. Without it each method does nothing,
 * and the JIT removes its calls.
 */
public final class Checks {
  static final boolean ALL = isAsked();

  /** One object that a call is using. */
  private static final class Use {
    Use earlier;
    Handle object;
    Allocation allocation;
    boolean mayChange;
  }

  private Checks() {}

  private static boolean isAsked() {
    String mode = System.getProperty("org.infobind.checks", "default");
    if (mode.equals("all") || mode.equals("default")) return mode.equals("all");
    throw new IllegalArgumentException(
        "org.infobind.checks is '" + mode + "', but must be 'all' or 'default'");
  }

  /** Adds {@code p} to the objects of a call that is about to start. */
  public static Object reads(Object earlier, Handle p) {
    return ALL ? use((Use) earlier, p, false) : null;
  }

  public static Object changes(Object earlier, Handle p) {
    return ALL ? use((Use) earlier, p, true) : null;
  }

  public static void done(Object uses) {
    if (ALL) end((Use) uses);
  }

  private static Use use(Use earlier, Handle p, boolean mayChange) {
    if (p == null || p.root == null) return earlier;
    Use use = new Use();
    use.earlier = earlier;
    use.object = p;
    use.mayChange = mayChange;
    Allocation allocation = p.allocation != null ? p.allocation : p.root.allocation;
    // A callback may close itself.
    if (allocation == null || allocation.deallocator instanceof CallbackType.Slot) return use;
    synchronized (Node.LOCK) {
      Node node = Node.of(allocation);
      if (!node.isBeingClosedElsewhere()) {
        node.calls++;
        use.allocation = allocation;
        return use;
      }
    }
    end(earlier);
    throw new IllegalStateException("this " + Bounds.name(p) + " was closed by another thread");
  }

  private static void end(Use use) {
    synchronized (Node.LOCK) {
      for (; use != null; use = use.earlier) {
        if (use.allocation != null) use.allocation.node.calls--;
        if (!use.mayChange) continue;
        if (use.object.guard instanceof Guard.Element element) {
          element.changes++;
        } else if (use.object.root != null && use.object.root.kept != null) {
          use.object.root.kept.changes++;
        }
      }
    }
  }

  /** Throws if a call is using {@code p}. The caller holds the lock. */
  static void requireUnused(Handle p) {
    if (p.allocation.closed || Node.of(p.allocation).calls == 0) return;
    throw new IllegalStateException(
        "this " + Bounds.name(p) + " cannot be closed while a native call is using it");
  }

  /** Adds {@code argument} to what a callback may use only until it returns. */
  public static Object lend(Object earlier, Handle argument) {
    if (!ALL || argument == null) return earlier;
    return argument.guard = new Guard.Lent((Guard.Lent) earlier);
  }

  public static void takeBack(Object lent) {
    if (!ALL) return;
    for (Guard.Lent guard = (Guard.Lent) lent; guard != null; guard = guard.earlier) {
      guard.isOver = true;
    }
  }

  /** For a parameter that is declared with a length. */
  public static <T> T room(T argument, long elements, String parameter) {
    if (!ALL || argument == null) return argument;
    if (argument instanceof Handle p && p.address == 0) return argument;
    Glue.requireRoom(Glue.roomIn(argument), elements, parameter);
    return argument;
  }

  /** The same where Java passes one pointer for an array of them. */
  public static Handle oneCell(Handle argument, long elements, String parameter) {
    if (ALL && argument != null) Glue.requireRoom(1, elements, parameter);
    return argument;
  }

  /** Watches an element or an iterator. {@code finder} is the hook that looks for it. */
  public static void watch(Handle element, Handle container, long finder, int alternative) {
    if (!ALL || element == null || element.isFreed()) return;
    synchronized (Node.LOCK) {
      Kept.of(Ownership.rootOf(container));
    }
    element.guard = new Guard.Element(
        container, Bounds.current(container), finder, element.address, alternative);
  }

  /** The same for the element that an iterator gave. */
  public static void watchThrough(Handle element, Handle iterator, long finder) {
    if (element != null && iterator.guard instanceof Guard.Element place) {
      element.guard = place.sibling(finder, element.address);
    }
  }

  /** Lets generated code skip the call that fetches a finder. */
  public static boolean areOn() {
    return ALL;
  }
}
