package org.infobind.internal;

/** Internal: under checks=all, knows when a pointer that owns nothing has gone stale. */
abstract class Guard {
  /** Why the pointer may no longer be used, or null if it may. */
  abstract String problem();

  /** A pointer result. */
  static final class Borrowed extends Guard {
    private final Allocation owner;

    Borrowed(Allocation owner) {
      this.owner = owner;
    }

    @Override
    String problem() {
      return owner.closed ? "came from an object that was closed" : null;
    }
  }

  /** A callback's argument. */
  static final class Lent extends Guard {
    final Lent earlier;
    volatile boolean isOver;

    Lent(Lent earlier) {
      this.earlier = earlier;
    }

    @Override
    String problem() {
      return isOver ? "was lent to a callback, which has returned" : null;
    }
  }

  /** An element or an iterator. After each change, compiled code looks for it in its container. */
  static final class Element extends Guard {
    final Handle container;
    /** Counts the calls that may have changed this element. */
    volatile int changes;

    private final long containerAddress;
    private final long finder;
    private final long address;
    private final int alternative;
    private long lastChecked;
    private boolean isLost;

    Element(Handle container, long containerAddress, long finder, long address, int alternative) {
      this.container = container;
      this.containerAddress = containerAddress;
      this.finder = finder;
      this.address = address;
      this.alternative = alternative;
      lastChecked = changesAround();
    }

    Element sibling(long elementFinder, long element) {
      return new Element(container, containerAddress, elementFinder, element, 0);
    }

    private long changesAround() {
      Kept kept = container.root.kept;
      long sum = kept == null ? 0 : kept.changes;
      for (Guard at = container.guard; at instanceof Element outer; at = outer.container.guard) {
        sum += outer.changes;
      }
      return sum;
    }

    @Override
    String problem() {
      if (container.isClosed()) return "belongs to a container that is gone";
      long now = changesAround();
      if (!isLost && now != lastChecked) {
        isLost = Native.invoke(finder, containerAddress, address, alternative) == 0;
        lastChecked = now;
      }
      return isLost ? "is stale: its container has moved or lost the element" : null;
    }
  }
}
