package org.infobind.internal;

import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;

/** The native memory of one call's arguments: from the thread's arena while that has room. */
final class Blocks {
  static final int ARENA_BYTES = 16 << 10;
  private static final int ALIGNMENT = 16;

  /** One argument's native memory. Blocks are reused from call to call. */
  static final class Block {
    long address;
    long bytes;
    boolean fromMalloc;
    /** It is outside the arena, and outlives the call. */
    boolean lasts;
    /** Where the contents are as Java gave them; 0 if nothing is copied back. */
    long original;
    /** It holds no argument, so no result points into it. */
    boolean isSpare;
    /** The array that was copied, and the byte at which the copy starts. */
    Object array;
    long arrayOffset;
    /** The buffer that the program passed, if any. */
    Buffer buffer;
    /** The pointer that receives the address which the call leaves in this block. */
    Handle receiver;
    /** A lasting copy, made when the call hands back an address inside this block. */
    Handle rescued;

    void copyBack() {
      Native.readChanges(address, original, array, arrayOffset, bytes, Copies.elementSize(array));
      if (buffer != null) Copies.restoreChanges(buffer, array, address, original);
    }

    private void release() {
      if (fromMalloc) Native.free(address);
      fromMalloc = false;
      lasts = false;
      original = 0;
      isSpare = false;
      array = null;
      buffer = null;
      receiver = null;
      rescued = null;
    }
  }

  final Handle memory;
  /** How much of the arena this call and those around it have taken. */
  int used;
  private final ByteBuffer arena;
  private Block[] blocks = new Block[4];
  private int count;

  Blocks(Handle memory) {
    this.memory = memory;
    arena = Native.newBuffer(memory.address, ARENA_BYTES).order(ByteOrder.nativeOrder());
  }

  int count() {
    return count;
  }

  Block get(int index) {
    return blocks[index];
  }

  /** A block that has no memory yet. */
  Block next() {
    if (count == blocks.length) blocks = Arrays.copyOf(blocks, 2 * count);
    if (blocks[count] == null) blocks[count] = new Block();
    return blocks[count++];
  }

  Block reserve(long bytes) {
    long padded = (bytes + ALIGNMENT) & -ALIGNMENT;
    boolean fits = padded <= ARENA_BYTES - used;
    long address = fits ? memory.address + used : Native.malloc(padded);
    if (address == 0) throw new OutOfMemoryError("cannot copy an argument of " + bytes + " bytes");
    if (fits) used += (int) padded;
    Block block = next();
    block.address = address;
    block.bytes = bytes;
    block.fromMalloc = !fits;
    return block;
  }

  private Block reserveLasting(long bytes, List<Object> lasting) {
    Handle copy = Ownership.allocateUnscoped(new Handle.Bytes(), bytes + 1, 0);
    lasting.add(copy);
    Block block = next();
    block.address = copy.address;
    block.bytes = bytes;
    block.lasts = true;
    block.rescued = copy;
    return block;
  }

  /**
   * With {@code lasting}, the copy outlives the call, and its owner is added there. A zero follows
   * each copy, so that C cannot read past a byte array that it takes for text.
   */
  Block copyIn(Object array, long offset, long bytes, List<Object> lasting) {
    Block block = lasting != null ? reserveLasting(bytes, lasting) : reserve(bytes);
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

  /** Only what differs from this is copied back, so that other threads' writes survive. */
  void rememberOriginal(Block block) {
    Block spare = reserve(block.bytes);
    spare.isSpare = true;
    Native.memmove(spare.address, block.address, block.bytes);
    block.original = spare.address;
  }

  /** The block that already holds that part of the array, or null. */
  Block holding(Object array, Extent extent, boolean mustLast) {
    for (int i = 0; i < count; i++) {
      Block block = blocks[i];
      if (block.array == array && (block.lasts || !mustLast) && extent.start() >= block.arrayOffset
          && extent.end() <= block.arrayOffset + block.bytes) {
        return block;
      }
    }
    return null;
  }

  /** The argument that an address lies in or just behind, or null. */
  Block at(long address) {
    for (int i = 0; i < count; i++) {
      Block block = blocks[i];
      if (!block.isSpare && address >= block.address && address - block.address <= block.bytes) {
        return block;
      }
    }
    return null;
  }

  long readCell(Block block) {
    return cellOf(block).getLong(cellOffset(block));
  }

  void writeCell(Block block, long address) {
    cellOf(block).putLong(cellOffset(block), address);
  }

  private ByteBuffer cellOf(Block block) {
    if (!block.fromMalloc) return arena;
    return Native.newBuffer(block.address, Long.BYTES).order(ByteOrder.nativeOrder());
  }

  private int cellOffset(Block block) {
    return block.fromMalloc ? 0 : (int) (block.address - memory.address);
  }

  void releaseAll() {
    for (int i = 0; i < count; i++) blocks[i].release();
    count = 0;
  }
}
