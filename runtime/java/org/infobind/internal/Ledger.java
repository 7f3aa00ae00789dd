package org.infobind.internal;

/**
 * Internal: keeps live allocations reachable and counts them. Threads spread over several ledgers,
 * so allocation takes no global lock.
 */
public final class Ledger {
  private static final Ledger[] ALL = new Ledger[64];
  private static final Ledger UNTALLIED = new Ledger();
  private static final long BYTES_BETWEEN_CHECKS = 1 << 20;
  /** What an object of unknown size is taken to weigh. */
  private static final long OVERHEAD = 64;

  private Allocation first;
  private long bytes;
  private long count;
  private long uncheckedBytes;
  // Fills the cache line, so that neighbouring ledgers do not share one.
  long pad0, pad1, pad2, pad3, pad4, pad5, pad6, pad7;

  static {
    for (int i = 0; i < ALL.length; i++) ALL[i] = new Ledger();
  }

  private Ledger() {}

  static void add(Allocation allocation) {
    Ledger ledger = ALL[Thread.currentThread().hashCode() & (ALL.length - 1)];
    if (ledger.link(allocation)) Collector.relieve();
  }

  /** Tracks something of the runtime's own, which the totals leave out. */
  static void addUntallied(Allocation allocation) {
    if (UNTALLIED.link(allocation)) Collector.drain();
  }

  /** Returns true when enough was allocated to look at the total again. */
  private synchronized boolean link(Allocation allocation) {
    allocation.ledger = this;
    allocation.next = first;
    if (first != null) first.previous = allocation;
    first = allocation;
    bytes += allocation.bytes;
    count++;
    uncheckedBytes += allocation.bytes + OVERHEAD;
    if (uncheckedBytes < BYTES_BETWEEN_CHECKS) return false;
    uncheckedBytes = 0;
    return true;
  }

  synchronized boolean remove(Allocation allocation) {
    if (allocation == first) {
      first = allocation.next;
    } else if (allocation.previous != null) {
      allocation.previous.next = allocation.next;
    } else {
      return false;
    }
    if (allocation.next != null) allocation.next.previous = allocation.previous;
    allocation.previous = null;
    allocation.next = null;
    bytes -= allocation.bytes;
    count--;
    return true;
  }

  public static long totalBytes() {
    return total(1, 0);
  }

  public static long totalCount() {
    return total(0, 1);
  }

  static long totalWeight() {
    return total(1, OVERHEAD);
  }

  private static long total(long perByte, long perAllocation) {
    long sum = 0;
    for (Ledger ledger : ALL) {
      synchronized (ledger) {
        sum += ledger.bytes * perByte + ledger.count * perAllocation;
      }
    }
    return sum;
  }
}
