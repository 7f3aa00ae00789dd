package org.infobind.internal;

import java.lang.reflect.Array;
import java.nio.Buffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.infobind.internal.Blocks.Block;

/**
 * Internal: native copies of one call's strings, arrays and heap buffers. They come from a
 * per-thread arena, and closing the stage copies back what the call may have changed.
 */
public final class Stage implements AutoCloseable {
  private static final ThreadLocal<Stage> OUTERMOST = new ThreadLocal<>();
  private static final Queue<Stage> SPARE = new ConcurrentLinkedQueue<>();

  private final Blocks blocks;
  /** The stage for calls that a callback makes while this one is open. */
  private Stage inner;
  private boolean open;
  private boolean isBorrowed;
  /** Whether any of the lists below has an entry. */
  private boolean hasLists;
  private List<Runnable> afterCall;
  /** What must outlive the call, for each argument that native code may go on pointing to. */
  private final List<List<Object>> held = new ArrayList<>(0);
  /** That list, while such an argument is being staged. */
  private List<Object> lasting;
  /** The heap buffers of a call that has several, which may overlap. */
  private final List<Object> expected = new ArrayList<>(0);
  private final List<Long> handedOver = new ArrayList<>(0);
  private final List<Long> shared = new ArrayList<>(0);

  private Stage(Handle memory) {
    blocks = new Blocks(memory);
  }

  public static Stage open() {
    Stage stage = OUTERMOST.get();
    if (stage == null) stage = forNewThread();
    int used = 0;
    while (stage.open) {
      if (stage.inner == null) stage.inner = new Stage(stage.blocks.memory);
      used = stage.blocks.used;
      stage = stage.inner;
    }
    stage.blocks.used = used;
    stage.open = true;
    return stage;
  }

  /** Virtual threads come by the million, so each borrows an arena for one call. */
  private static Stage forNewThread() {
    boolean isVirtual =
        Thread.currentThread().getClass().getName().equals("java.lang.VirtualThread");
    Stage stage = isVirtual ? SPARE.poll() : null;
    if (stage == null) stage = new Stage(Ownership.allocateUntallied(Blocks.ARENA_BYTES));
    stage.isBorrowed = isVirtual;
    if (!isVirtual) OUTERMOST.set(stage);
    return stage;
  }

  /** Makes the next argument's copy outlive the call. */
  public Stage lasting(int argument) {
    hasLists = true;
    while (held.size() <= argument) held.add(null);
    held.set(argument, lasting = new ArrayList<>(2));
    return this;
  }

  /** What holds the memory that native code got for that argument; null if nothing does. */
  public Object[] held(int argument) {
    runAfterCall();
    List<Object> parts = held.get(argument);
    return parts.isEmpty() ? null : parts.toArray();
  }

  /** Returns where to add what must last with the argument; null if it need not. */
  List<Object> endArgument() {
    List<Object> parts = lasting;
    lasting = null;
    return parts;
  }

  /** The address of a null argument. */
  long nothing() {
    lasting = null;
    return 0;
  }

  /** Announces an array or a buffer, so that arguments which overlap get one copy. */
  public void expect(Object data) {
    hasLists = true;
    if (data != null) expected.add(data);
  }

  /** Refuses an object that a unique pointer would take, and another smart pointer too. */
  void handOver(Handle p, long address, boolean isUnique) {
    Long object = p.allocation != null ? p.allocation.address : address;
    if (handedOver.contains(object) || isUnique && shared.contains(object)) {
      throw new IllegalArgumentException("one " + Bounds.name(p) + " cannot be handed over twice");
    }
    hasLists = true;
    (isUnique ? handedOver : shared).add(object);
  }

  /** Completes the arguments that the call may have replaced. */
  public void settle() {
    runAfterCall();
  }

  /** Runs {@code action} before anything is copied back, even if the call throws. */
  void afterCall(Runnable action) {
    if (afterCall == null) afterCall = new ArrayList<>();
    afterCall.add(action);
  }

  /** One failure must not cost the other arguments their results. */
  private void runAfterCall() {
    if (afterCall == null || afterCall.isEmpty()) return;
    try {
      afterCall.remove(afterCall.size() - 1).run();
    } finally {
      runAfterCall();
    }
  }

  long scratch(int bytes) {
    return blocks.reserve(bytes).address;
  }

  /** Copies a string as NUL-terminated UTF-8. */
  public long in(String text) {
    if (text == null) return nothing();
    byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
    return ended(blocks.copyIn(bytes, 0, bytes.length, lasting).address);
  }

  /** Copies a primitive array that the call only reads. */
  public long in(Object array) {
    return ended(whole(array, false));
  }

  public long inOut(Object array) {
    return ended(whole(array, true));
  }

  /** Passes a direct buffer as it is, and copies any other. C gets the address at its position. */
  public long in(Buffer buffer) {
    return ended(buffer(buffer, false));
  }

  public long inOut(Buffer buffer) {
    return ended(buffer(buffer, true));
  }

  private long ended(long address) {
    lasting = null;
    return address;
  }

  /** Passes the address of a cell that holds {@code p}, and points {@code p} where C sets it. */
  public long cell(Handle p) {
    if (p == null) return 0;
    SmartPointers.requireObject(p);
    long address = Bounds.address(p);
    Block block = blocks.reserve(Long.BYTES);
    block.receiver = p;
    block.isSpare = true;
    blocks.writeCell(block, address);
    return block.address;
  }

  /** Passes the address of a cell that points to an array's copy. A new address there is lost. */
  public long cell(Object array) {
    return array == null ? 0 : cellOf(inOut(array), Array.getLength(array) > 0);
  }

  public long cell(Buffer buffer) {
    if (buffer == null) return 0;
    return cellOf(buffer.isReadOnly() ? in(buffer) : inOut(buffer), buffer.hasRemaining());
  }

  /** Whoever passes no elements does not mean to read any afterwards. */
  private long cellOf(long data, boolean hasElements) {
    Block argument = blocks.at(data);
    Block cell = blocks.reserve(Long.BYTES);
    cell.isSpare = true;
    blocks.writeCell(cell, data);
    if (Checks.ALL && hasElements) {
      afterCall(() -> {
        long now = blocks.readCell(cell);
        if (now == 0 || blocks.at(now) == argument) return;
        throw new IllegalStateException(
            "the call gave out an address, which an array or a buffer cannot take; pass a Pointer");
      });
    }
    return cell.address;
  }

  /**
   * As {@link #cell(Handle)}, where Java is to own what comes out. A closed pointer counts as
   * NULL.
   */
  public long owningCell(Handle p) {
    if (p != null && p.isFreed()) {
      p.leave();
      p.moveTo(0);
    }
    return cell(p);
  }

  /**
   * Points {@code p} where the call set its cell, and returns it; null if that is no new address.
   * With {@code mayHaveFreed}, an object that it owned before is left to native code.
   */
  public <P extends Handle> P received(P p, boolean mayHaveFreed) {
    for (int i = 0; p != null && i < blocks.count(); i++) {
      if (blocks.get(i).receiver != p) continue;
      boolean isNew = receive(blocks.get(i), mayHaveFreed);
      ignoreCell(p);
      return isNew && p.address != 0 ? p : null;
    }
    return null;
  }

  void ignoreCell(Handle p) {
    for (int i = 0; i < blocks.count(); i++) {
      if (blocks.get(i).receiver == p) blocks.get(i).receiver = null;
    }
  }

  long whole(Object array, boolean copyBack) {
    return array == null ? 0 : shared(array, Extent.of(array), copyBack);
  }

  long buffer(Buffer buffer, boolean copyBack) {
    if (buffer == null) return 0;
    if (copyBack && buffer.isReadOnly() && buffer.isDirect()) {
      throw new IllegalArgumentException("a read-only buffer was passed where C may write");
    }
    long size = Copies.elementSize(buffer);
    if (buffer.hasArray()) {
      // All of it is copied, since C may read before its position and past its limit.
      return shared(buffer.array(), Extent.of(buffer), copyBack) + buffer.position() * size;
    }
    Block block;
    if (buffer.isDirect()) {
      if (lasting != null) lasting.add(buffer);
      long start = Buffers.address(buffer);
      block = blocks.next();
      block.address = start + buffer.position() * size;
      block.bytes = (buffer.capacity() - buffer.position()) * size;
    } else {
      block = blocks.copyIn(Copies.contents(buffer), 0, buffer.remaining() * size, lasting);
      if (copyBack && !buffer.isReadOnly()) blocks.rememberOriginal(block);
    }
    block.buffer = buffer;
    return block.address;
  }

  /** Arguments that overlap in one array are one block, as they would be in C. */
  private long shared(Object array, Extent extent, boolean copyBack) {
    Block block = blocks.holding(array, extent, lasting != null);
    if (block == null) {
      Extent copied = expected.isEmpty() ? extent : extent.joinedWith(array, expected);
      block = blocks.copyIn(array, copied.start(), copied.end() - copied.start(), lasting);
    } else if (lasting != null) {
      lasting.add(block.rescued);
    }
    if (copyBack && block.original == 0) blocks.rememberOriginal(block);
    return block.address + (extent.start() - block.arrayOffset);
  }

  /** Points {@code p} at a result. One inside a staged argument moves to a lasting copy. */
  public <P extends Handle> P wrap(P p, long address) {
    if (address == 0) return null;
    p.moveTo(address);
    Block block = blocks.at(address);
    if (block == null) return p;
    if (block.array == null) {
      if (block.buffer != null) Ownership.addOrigin(p, block.buffer);
      return p;
    }
    if (block.rescued == null) {
      block.rescued = Ownership.allocateUnscoped(new Handle.Bytes(), block.bytes + 1, 0);
      Native.memmove(block.rescued.address, block.address, block.bytes);
    }
    p.address = block.rescued.address + (address - block.address);
    if (p.owner) {
      Ownership.addOrigin(p, block.rescued);
    } else {
      p.root = block.rescued;
    }
    return p;
  }

  /**
   * Turns a result into an array: the argument itself or its tail where it points into one,
   * otherwise the text of a C string or a single element.
   */
  public <A> A array(Class<A> type, long address, boolean text) {
    if (address == 0) return null;
    Block block = blocks.at(address);
    boolean whole = block != null && block.address == address && block.arrayOffset == 0;
    if (whole && block.original != 0 && type.isInstance(block.array)) return type.cast(block.array);
    Class<?> element = type.getComponentType();
    int size = Copies.elementSize(Array.newInstance(element, 0));
    Object copy = Array.newInstance(element, (int) (extent(block, address, size, text) / size));
    Native.readArray(address, copy, 0, (long) Array.getLength(copy) * size);
    return type.cast(copy);
  }

  /** Turns a result into a direct buffer, with the extent that {@link #array} would give. */
  public <P extends Handle> P sized(P p, long address, boolean text) {
    if (wrap(p, address) == null) return p;
    p.bound(extent(blocks.at(address), address, p.sizeof(), text) / p.sizeof());
    return p;
  }

  private static long extent(Block block, long address, int size, boolean text) {
    if (block != null) return block.address + block.bytes - address;
    return text ? Native.strnlen(address, Integer.MAX_VALUE) : size;
  }

  @Override
  public void close() {
    try {
      runAfterCall();
      for (int i = 0; i < blocks.count(); i++) {
        Block block = blocks.get(i);
        if (block.original != 0) block.copyBack();
        if (block.receiver != null) receive(block, false);
      }
    } finally {
      blocks.releaseAll();
      lasting = null;
      if (hasLists) clearLists();
      open = false;
      if (isBorrowed) SPARE.add(this);
    }
  }

  private void clearLists() {
    held.clear();
    expected.clear();
    handedOver.clear();
    shared.clear();
    hasLists = false;
  }

  /** Returns whether the call changed the cell. */
  private boolean receive(Block block, boolean mayHaveFreed) {
    Handle p = block.receiver;
    long address = blocks.readCell(block);
    if (p.isClosed() || address == Bounds.address(p)) return false;
    if (mayHaveFreed) Ownership.disown(p);
    if (!p.owner && p.allocation != null && !p.allocation.contains(address)) p.allocation = null;
    if (mayHaveFreed) p.leave();
    if (wrap(p, address) == null) p.moveTo(0);
    return true;
  }
}
