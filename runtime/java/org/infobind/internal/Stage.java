package org.infobind.internal;

import java.lang.reflect.Array;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/**
 * Internal: native copies of one call's strings, arrays and heap buffers. They come from a
 * per-thread arena, and closing the stage copies back what the call may have changed.
 */
public final class Stage implements AutoCloseable {
  private static final int ARENA_BYTES = 16 << 10;
  private static final int ALIGNMENT = 16;
  private static final ThreadLocal<Stage> OUTERMOST = new ThreadLocal<>();
  private static final Queue<Stage> SPARE = new ConcurrentLinkedQueue<>();

  /** One argument's native memory. Blocks are reused from call to call. */
  private static final class Block {
    long address;
    long bytes;
    boolean fromMalloc;
    /** It is outside the arena, and outlives the call. */
    boolean lasts;
    boolean copyBack;
    /** The array that was copied, and the byte at which the copy starts. */
    Object array;
    long arrayOffset;
    /** The buffer that the program passed, if any. */
    Buffer buffer;
    /** The pointer that receives the address which the call leaves in this block. */
    Handle receiver;
    /** A lasting copy, made when the call hands back an address inside this block. */
    Handle rescued;

    boolean contains(long target) {
      return target >= address && target - address <= bytes;
    }
  }

  private final Handle memory;
  private final ByteBuffer arena;
  /** The stage for calls that a callback makes while this one is open. */
  private Stage inner;
  private Block[] blocks = new Block[4];
  private int count;
  private int used;
  private boolean open;
  private boolean isBorrowed;
  private List<Runnable> afterCall;
  /** What must outlive the call; null unless the stage was opened for that. */
  private List<Object> lasting;

  private Stage(Handle memory) {
    this.memory = memory;
    arena = Native.newBuffer(memory.address, ARENA_BYTES).order(ByteOrder.nativeOrder());
  }

  public static Stage open() {
    Stage stage = OUTERMOST.get();
    if (stage == null) stage = forNewThread();
    int used = 0;
    while (stage.open) {
      if (stage.inner == null) stage.inner = new Stage(stage.memory);
      used = stage.used;
      stage = stage.inner;
    }
    stage.used = used;
    stage.open = true;
    return stage;
  }

  /** Virtual threads come by the million, so each borrows an arena for one call. */
  private static Stage forNewThread() {
    boolean isVirtual =
        Thread.currentThread().getClass().getName().equals("java.lang.VirtualThread");
    Stage stage = isVirtual ? SPARE.poll() : null;
    if (stage == null) stage = new Stage(Ownership.allocateUntallied(ARENA_BYTES));
    stage.isBorrowed = isVirtual;
    if (!isVirtual) OUTERMOST.set(stage);
    return stage;
  }

  /** Opens a stage for a call that may hold on to its arguments, as a constructor may. */
  public static Stage openLasting() {
    Stage stage = open();
    stage.lasting = new ArrayList<>();
    return stage;
  }

  /** Makes the copies last as long as a constructed object. */
  public void keepFor(Handle object, int slot) {
    runAfterCall();
    if (!lasting.isEmpty()) Instances.keep(object, slot, lasting);
  }

  /** Makes the copies last as long as a result that may point into them. */
  public void keepFor(Handle result) {
    runAfterCall();
    if (result == null || lasting.isEmpty()) return;
    if (result.origin != null) lasting.add(result.origin);
    Ownership.rootOf(result);
    result.origin = lasting;
  }

  boolean isLasting() {
    return lasting != null;
  }

  void keep(Object data) {
    lasting.add(data);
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
    return reserve(bytes).address;
  }

  /** Copies a string as NUL-terminated UTF-8. */
  public long in(String text) {
    if (text == null) return 0;
    byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
    return copyIn(bytes, 0, bytes.length).address;
  }

  /** Copies a primitive array that the call only reads. */
  public long in(Object array) {
    return whole(array, false);
  }

  public long inOut(Object array) {
    return whole(array, true);
  }

  /** Passes a direct buffer as it is, and copies any other. C gets the address at its position. */
  public long in(Buffer buffer) {
    return buffer(buffer, false);
  }

  public long inOut(Buffer buffer) {
    if (buffer != null && buffer.isReadOnly() && buffer.isDirect()) {
      throw new IllegalArgumentException("a read-only buffer was passed where C may write");
    }
    return buffer(buffer, true);
  }

  /** Passes the address of a cell that holds {@code p}, and points {@code p} where C sets it. */
  public long cell(Handle p) {
    if (p == null) return 0;
    long address = Bounds.address(p);
    Block block = reserve(Long.BYTES);
    block.receiver = p;
    cellOf(block).putLong(cellOffset(block), address);
    return block.address;
  }

  private long whole(Object array, boolean copyBack) {
    if (array == null) return 0;
    return shared(array, 0, (long) Array.getLength(array) * Copies.elementSize(array), copyBack);
  }

  private long buffer(Buffer buffer, boolean copyBack) {
    if (buffer == null) return 0;
    long size = Copies.elementSize(buffer);
    if (buffer.hasArray()) {
      // All of it is copied, so that another buffer at another position shares the block.
      long start =
          shared(buffer.array(), buffer.arrayOffset() * size, buffer.capacity() * size, copyBack);
      return start + buffer.position() * size;
    }
    Block block;
    if (buffer.isDirect()) {
      if (lasting != null) lasting.add(buffer);
      long start = Buffers.address(buffer);
      block = nextBlock();
      block.address = start + buffer.position() * size;
      block.bytes = (buffer.capacity() - buffer.position()) * size;
    } else {
      block = copyIn(Copies.contents(buffer), 0, buffer.remaining() * size);
      block.copyBack = copyBack && !buffer.isReadOnly();
    }
    block.buffer = buffer;
    return block.address;
  }

  /** One array passed twice is one block, as it would be in C. */
  private long shared(Object array, long offset, long bytes, boolean copyBack) {
    for (int i = 0; i < count; i++) {
      Block block = blocks[i];
      long start = offset - block.arrayOffset;
      if (block.array == array && start >= 0 && start + bytes <= block.bytes) {
        block.copyBack |= copyBack;
        return block.address + start;
      }
    }
    Block block = copyIn(array, offset, bytes);
    block.copyBack = copyBack;
    return block.address;
  }

  /** A zero follows each copy, so that C cannot read past a byte array that it takes for text. */
  private Block copyIn(Object array, long offset, long bytes) {
    Block block = lasting != null ? reserveLasting(bytes) : reserve(bytes);
    block.array = array;
    block.arrayOffset = offset;
    if (block.fromMalloc || block.lasts) {
      Native.memset(block.address + bytes, 0, 1);
    } else {
      int at = (int) (block.address - memory.address);
      arena.put(at + (int) bytes, (byte) 0);
      if (array instanceof byte[]) {
        arena.put(at, (byte[]) array, (int) offset, (int) bytes);
        return block;
      }
    }
    Native.writeArray(block.address, array, offset, bytes);
    return block;
  }

  private Block reserve(long bytes) {
    long padded = (bytes + ALIGNMENT) & -ALIGNMENT;
    boolean fits = padded <= ARENA_BYTES - used;
    long address = fits ? memory.address + used : Native.malloc(padded);
    if (address == 0) throw new OutOfMemoryError("cannot copy an argument of " + bytes + " bytes");
    if (fits) used += (int) padded;
    Block block = nextBlock();
    block.address = address;
    block.bytes = bytes;
    block.fromMalloc = !fits;
    return block;
  }

  private Block reserveLasting(long bytes) {
    Handle copy = Ownership.allocateUnscoped(new Handle.Bytes(), bytes + 1, 0);
    lasting.add(copy);
    Block block = nextBlock();
    block.address = copy.address;
    block.bytes = bytes;
    block.lasts = true;
    block.rescued = copy;
    return block;
  }

  private Block nextBlock() {
    if (count == blocks.length) blocks = Arrays.copyOf(blocks, 2 * count);
    if (blocks[count] == null) blocks[count] = new Block();
    return blocks[count++];
  }

  private ByteBuffer cellOf(Block block) {
    if (!block.fromMalloc) return arena;
    return Native.newBuffer(block.address, Long.BYTES).order(ByteOrder.nativeOrder());
  }

  private int cellOffset(Block block) {
    return block.fromMalloc ? 0 : (int) (block.address - memory.address);
  }

  private Block blockAt(long address) {
    for (int i = 0; i < count; i++) {
      if (blocks[i].receiver == null && blocks[i].contains(address)) return blocks[i];
    }
    return null;
  }

  /** Points {@code p} at a result. One inside a staged argument moves to a lasting copy. */
  public <P extends Handle> P wrap(P p, long address) {
    if (address == 0) return null;
    p.moveTo(address);
    Block block = blockAt(address);
    if (block == null) return p;
    if (block.array == null) {
      Ownership.keep(p, 0, block.buffer);
      return p;
    }
    if (block.rescued == null) {
      block.rescued = Ownership.allocateUnscoped(new Handle.Bytes(), block.bytes + 1, 0);
      Native.memmove(block.rescued.address, block.address, block.bytes);
    }
    p.address = block.rescued.address + (address - block.address);
    if (p.owner) {
      Ownership.keep(p, 0, block.rescued);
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
    Block block = blockAt(address);
    boolean whole = block != null && block.address == address && block.arrayOffset == 0;
    if (whole && block.copyBack && type.isInstance(block.array)) return type.cast(block.array);
    Class<?> element = type.getComponentType();
    int size = Copies.elementSize(Array.newInstance(element, 0));
    Object copy = Array.newInstance(element, (int) (extent(block, address, size, text) / size));
    Native.readArray(address, copy, 0, (long) Array.getLength(copy) * size);
    return type.cast(copy);
  }

  /** Turns a result into a direct buffer, with the extent that {@link #array} would give. */
  public <P extends Handle> P sized(P p, long address, boolean text) {
    if (wrap(p, address) == null) return p;
    p.bound(extent(blockAt(address), address, p.sizeof(), text) / p.sizeof());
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
      for (int i = 0; i < count; i++) {
        Block block = blocks[i];
        if (block.copyBack) copyBack(block);
        if (block.receiver != null) receive(block);
      }
    } finally {
      for (int i = 0; i < count; i++) release(blocks[i]);
      count = 0;
      lasting = null;
      open = false;
      if (isBorrowed) SPARE.add(this);
    }
  }

  private void copyBack(Block block) {
    Native.readArray(block.address, block.array, block.arrayOffset, block.bytes);
    if (block.buffer != null) Copies.restore(block.buffer, block.array);
  }

  private void receive(Block block) {
    Handle p = block.receiver;
    long address = cellOf(block).getLong(cellOffset(block));
    if (p.isClosed() || address == Bounds.address(p)) return;
    if (!p.owner && p.allocation != null && !p.allocation.contains(address)) p.allocation = null;
    if (wrap(p, address) == null) p.moveTo(0);
  }

  private static void release(Block block) {
    if (block.fromMalloc) Native.free(block.address);
    block.fromMalloc = false;
    block.lasts = false;
    block.copyBack = false;
    block.array = null;
    block.buffer = null;
    block.receiver = null;
    block.rescued = null;
  }
}
