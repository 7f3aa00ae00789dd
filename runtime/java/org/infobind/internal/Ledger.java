package org.infobind.internal;

import java.util.Arrays;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Internal: keeps live allocations reachable and counts them. Threads spread over several ledgers,
 * so allocation takes no global lock. A ledger's own lock is the integer that it extends: that
 * costs one atomic operation where a monitor costs two.
 */
@SuppressWarnings("serial")
public class Ledger extends AtomicInteger {
  private static final Ledger[] ALL = new Ledger[64];
  private static final Ledger UNTALLIED = new Ledger();
  private static final long BYTES_BETWEEN_CHECKS = 1 << 20;
  /** What each allocation adds to its bytes: malloc's share, and its objects on the Java heap. */
  private static final long OVERHEAD = 256;
  /** A store marks the collector's card table, one cache line of which covers 32 KB of heap. */
  private static final int LEAST_SLOTS = 8192;

  private Allocation[] live = {};
  private int count;
  private long bytes;
  private long uncheckedBytes;

  /** Keeps neighbours off each other's cache lines. Only a subclass's fields surely come last. */
  private static final class Padded extends Ledger {
    long a0, a1, a2, a3, a4, a5, a6, a7, b0, b1, b2, b3, b4, b5, b6, b7;
  }

  static {
    for (int i = 0; i < ALL.length; i++) ALL[i] = new Padded();
  }

  private Ledger() {}

  /** Thread ids count up, so the threads of one pool get different ledgers. */
  @SuppressWarnings("deprecation")
  static void add(Allocation allocation) {
    Ledger ledger = ALL[(int) Thread.currentThread().getId() & (ALL.length - 1)];
    if (ledger.link(allocation)) Collector.relieve();
  }

  /** Tracks something of the runtime's own, which the totals leave out. */
  static void addUntallied(Allocation allocation) {
    if (UNTALLIED.link(allocation)) Collector.drain();
  }

  /** The untallied entry that was made for {@code user}, or null. This reads every entry. */
  static Allocation findUntallied(Object user) {
    UNTALLIED.lock();
    try {
      for (int i = UNTALLIED.count - 1; i >= 0; i--) {
        if (UNTALLIED.live[i].refersTo(user)) return UNTALLIED.live[i];
      }
      return null;
    } finally {
      UNTALLIED.unlock();
    }
  }

  private void lock() {
    while (!compareAndSet(0, 1)) Thread.yield();
  }

  private void unlock() {
    lazySet(0);
  }

  /** Returns true when enough was allocated to look at the total again. */
  private boolean link(Allocation allocation) {
    allocation.ledger = this;
    lock();
    try {
      if (count == live.length) live = Arrays.copyOf(live, Math.max(2 * count, LEAST_SLOTS));
      allocation.slot = count;
      live[count++] = allocation;
      bytes += allocation.bytes;
      uncheckedBytes += allocation.bytes + OVERHEAD;
      if (uncheckedBytes < BYTES_BETWEEN_CHECKS) return false;
      uncheckedBytes = 0;
      return true;
    } finally {
      unlock();
    }
  }

  /** Returns false if the allocation was removed before. The last entry fills its slot. */
  boolean remove(Allocation allocation) {
    lock();
    try {
      int slot = allocation.slot;
      if (slot < 0) return false;
      if (slot != --count) {
        live[slot] = live[count];
        live[slot].slot = slot;
      }
      live[count] = null;
      allocation.slot = -1;
      bytes -= allocation.bytes;
      return true;
    } finally {
      unlock();
    }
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

  /** Takes no lock, so a total may miss what other threads are doing at that moment. */
  private static long total(long perByte, long perAllocation) {
    long sum = 0;
    for (Ledger ledger : ALL) {
      ledger.get(); // Makes the writes before its last unlock visible.
      sum += ledger.bytes * perByte + ledger.count * perAllocation;
    }
    return sum;
  }
}
