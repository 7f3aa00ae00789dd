package org.infobind;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ref.Reference;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import org.infobind.internal.Bounds;
import org.infobind.internal.ByteCounts;
import org.infobind.internal.Collector;
import org.infobind.internal.Copies;
import org.infobind.internal.Glue;
import org.infobind.internal.Handle;
import org.infobind.internal.Ledger;
import org.infobind.internal.Native;
import org.infobind.internal.Ownership;
import org.infobind.internal.Platforms;

/**
 * A native address, with a position, a limit and a capacity counted in elements.
 *
 * <p>A pointer that owns memory frees it on {@link #close}, or after it and all its views have been
 * garbage collected. Use after that throws IllegalStateException, use of NULL throws
 * NullPointerException, and an index past a known capacity throws IndexOutOfBoundsException. One
 * pointer must not be closed while another thread is using it.
 */
@SuppressWarnings({"unchecked", "this-escape"})
public class Pointer extends Handle implements AutoCloseable {
  /** Frees a native resource. It must not refer to its pointer, or only a close will run it. */
  protected interface Deallocator {
    void deallocate();
  }

  private record Deallocation(Deallocator deallocator) implements Runnable {
    @Override
    public void run() {
      deallocator.deallocate();
    }
  }

  /** Makes a NULL pointer. */
  public Pointer() {}

  /**
   * Casts {@code p}. The two share memory and ownership; the position, limit and capacity are
   * converted to this type's element size.
   */
  public Pointer(Pointer p) {
    if (p != null) Bounds.alias(this, p);
  }

  /** Points at a direct buffer, and keeps it reachable. */
  public Pointer(Buffer buffer) {
    if (buffer == null) return;
    if (!buffer.isDirect()) throw new IllegalArgumentException("the buffer is not direct");
    Bounds.alias(this, buffer);
  }

  /** Returns the address of element 0 of a direct buffer, and 0 for any other. */
  protected static long getDirectBufferAddress(Buffer buffer) {
    return buffer == null || !buffer.isDirect() ? 0 : new Pointer(buffer).address;
  }

  public static boolean isNull(Pointer p) {
    return Bounds.isNull(p);
  }

  /** Tells whether the address is NULL or the memory was freed. */
  public boolean isNull() {
    return Bounds.isNull(this);
  }

  public void setNull() {
    address = 0;
  }

  /** Returns the address of element 0, whatever the position. */
  public long address() {
    return address;
  }

  public long position() {
    return position;
  }

  /** Chooses the element that accessors use and that native code receives. */
  public <P extends Pointer> P position(long position) {
    this.position = position;
    return (P) this;
  }

  public long limit() {
    return limit;
  }

  public <P extends Pointer> P limit(long limit) {
    this.limit = limit;
    return (P) this;
  }

  public long capacity() {
    return capacity;
  }

  /** Declares how many elements there are, and sets the limit to match. 0 means unknown. */
  public <P extends Pointer> P capacity(long capacity) {
    Bounds.setCapacity(this, capacity);
    return (P) this;
  }

  @Override
  public int sizeof() {
    return 1;
  }

  public static int sizeof(Class<? extends Pointer> type) {
    return Loader.sizeof(type);
  }

  /** Returns the offset in bytes of a struct member, or -1 if there is none of that name. */
  public int offsetof(String member) {
    return Loader.offsetof(getClass(), member);
  }

  public static int offsetof(Class<? extends Pointer> type, String member) {
    return Loader.offsetof(type, member);
  }

  /** Moves the address by {@code elements}, and shrinks the limit and the capacity to match. */
  protected <P extends Pointer> P offsetAddress(long elements) {
    Bounds.shift(this, elements);
    return (P) this;
  }

  public <P extends Pointer> P getPointer() {
    return getPointer(0);
  }

  /** Returns a new pointer of this class, {@code index} elements further on. */
  public <P extends Pointer> P getPointer(long index) {
    Class<?> type = getClass().isAnonymousClass() ? Pointer.class : getClass();
    return getPointer((Class<P>) type, index);
  }

  public <P extends Pointer> P getPointer(Class<P> type) {
    return getPointer(type, 0);
  }

  /** Casts this pointer to {@code type}, and moves the result by {@code index} of its elements. */
  public <P extends Pointer> P getPointer(Class<P> type, long index) {
    return cast(type, this).offsetAddress(index);
  }

  static <P extends Pointer> P cast(Class<P> type, Pointer source) {
    try {
      Constructor<P> constructor = type.getDeclaredConstructor(Pointer.class);
      constructor.trySetAccessible();
      return constructor.newInstance(source);
    } catch (InvocationTargetException e) {
      throw new IllegalArgumentException("cannot cast to " + type.getName(), e.getCause());
    } catch (ReflectiveOperationException e) {
      throw new IllegalArgumentException(type.getName() + " has no constructor from Pointer", e);
    }
  }

  /** Returns what frees the memory, or null if this pointer does not own it. */
  protected Deallocator deallocator() {
    if (Ownership.deallocator(this) instanceof Deallocation custom) return custom.deallocator;
    return Ownership.isOwner(this) ? () -> Ownership.free(this) : null;
  }

  /** Makes this pointer the owner of its address. Anything that it owned before is freed first. */
  protected <P extends Pointer> P deallocator(Deallocator deallocator) {
    Ownership.own(this, deallocator == null ? null : new Deallocation(deallocator));
    return (P) this;
  }

  /**
   * Makes {@code p} the owner of its address, which the method {@code static void deallocate(P)}
   * of its class frees.
   */
  protected static <P extends Pointer> P withDeallocator(P p) {
    return p.deallocator(new MethodDeallocator(p));
  }

  /**
   * Drops a reference; see {@link #releaseReference}. Closing twice is harmless. Memory that
   * another of Java's objects still points to is freed after that object.
   */
  @Override
  public void close() {
    releaseReference();
  }

  /** Frees the memory now, whatever its reference count and whatever points to it. */
  public void deallocate() {
    deallocate(true);
  }

  /** Frees the memory now or, given false, leaves it to native code for good. */
  public void deallocate(boolean free) {
    if (free) {
      Ownership.free(this);
    } else {
      Ownership.disown(this);
    }
  }

  /** Adds a reference, as a {@link PointerScope} does. A new owner has none. */
  public <P extends Pointer> P retainReference() {
    Ownership.retain(this);
    return (P) this;
  }

  /** Drops a reference, and frees the memory if none is left. Returns whether it did. */
  public boolean releaseReference() {
    return Ownership.release(this);
  }

  /** Returns the number of references, or -1 if this pointer owns nothing. */
  public int referenceCount() {
    return Ownership.references(this);
  }

  /**
   * Views the memory with this position and limit; an unknown limit leaves one element. The
   * buffer keeps the memory from being collected, and a close sets its limit to 0.
   */
  public ByteBuffer asByteBuffer() {
    return Bounds.address(this) == 0 ? null : Copies.asByteBuffer(this);
  }

  public Buffer asBuffer() {
    return asByteBuffer();
  }

  /** Copies the elements of {@code source}, from its position to its limit, to this position. */
  public <P extends Pointer> P put(Pointer source) {
    Copies.move(this, 0, source, Bounds.remaining(source));
    return (P) this;
  }

  /** Sets every byte from the position to the limit. */
  public <P extends Pointer> P fill(int value) {
    return (P) memset(this, value, Bounds.remaining(this));
  }

  public <P extends Pointer> P zero() {
    return fill(0);
  }

  /** Calls C's malloc. The result owns nothing: pass it to {@link #free}. */
  public static Pointer malloc(long bytes) {
    return Glue.wrap(new Pointer(), Native.malloc(bytes));
  }

  public static Pointer calloc(long count, long size) {
    return Glue.wrap(new Pointer(), Native.calloc(count, size));
  }

  /** Calls C's realloc. On success {@code p} counts as closed. */
  public static Pointer realloc(Pointer p, long bytes) {
    long moved = Native.realloc(startOfBlock(p), bytes);
    if (moved != 0 || bytes == 0) Ownership.freedElsewhere(p);
    return Glue.wrap(new Pointer(), moved);
  }

  /** Calls C's free, after which {@code p} counts as closed. */
  public static void free(Pointer p) {
    if (isNull(p)) return;
    Native.free(startOfBlock(p));
    Ownership.freedElsewhere(p);
  }

  private static long startOfBlock(Pointer p) {
    long start = Bounds.address(p);
    if (p != null && !Ownership.mayBeFreedAt(p, start)) {
      throw new IllegalArgumentException("this pointer is not the start of a block from malloc");
    }
    return start;
  }

  public static Pointer memchr(Pointer p, int value, long bytes) {
    Pointer found =
        Glue.wrap(new Pointer(), Native.memchr(Bounds.range(p, 0, bytes), value, bytes));
    Glue.borrow(found, p);
    return found;
  }

  public static int memcmp(Pointer first, Pointer second, long bytes) {
    int order = Native.memcmp(Bounds.range(first, 0, bytes), Bounds.range(second, 0, bytes), bytes);
    Reference.reachabilityFence(first);
    Reference.reachabilityFence(second);
    return order;
  }

  public static Pointer memcpy(Pointer to, Pointer from, long bytes) {
    return memmove(to, from, bytes);
  }

  public static Pointer memmove(Pointer to, Pointer from, long bytes) {
    Copies.move(to, 0, from, bytes);
    return to;
  }

  public static Pointer memset(Pointer p, int value, long bytes) {
    Native.memset(Bounds.range(p, 0, bytes), value, bytes);
    Reference.reachabilityFence(p);
    return p;
  }

  /** Returns the bytes that pointers own now. */
  public static long totalBytes() {
    return Ledger.totalBytes();
  }

  /** Returns the number of native resources that pointers own now. */
  public static long totalCount() {
    return Ledger.totalCount();
  }

  /** Returns the limit on {@link #totalBytes} from {@code org.infobind.maxBytes}; 0 is none. */
  public static long maxBytes() {
    return Collector.MAX_BYTES;
  }

  /** Returns 0: the memory of the process as a whole is never limited. */
  public static long maxPhysicalBytes() {
    return 0;
  }

  /** Returns the resident memory of the process, without mapped files and shared memory. */
  public static long physicalBytes() {
    if (Platforms.WINDOWS_X86_64) return Native.mallocBytes();
    try {
      for (String line : Files.readAllLines(Path.of("/proc/self/status"))) {
        if (line.startsWith("RssAnon:"))
          return parseBytes(line.substring(line.indexOf(':') + 1), 0);
      }
      return 0;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Returns {@link #physicalBytes}, which is never slow enough here to need an estimate. */
  public static long physicalBytesInaccurate(long maxSize) {
    return physicalBytes();
  }

  public static long totalPhysicalBytes() {
    return Native.totalPhysicalBytes();
  }

  public static long availablePhysicalBytes() {
    return Native.availablePhysicalBytes();
  }

  /** Returns free native memory to the system, and tells whether there was any. */
  public static boolean trimMemory() {
    return Native.trimMemory();
  }

  /** Frees now what the garbage collector has already found unreachable. */
  public static void deallocateReferences() {
    Collector.drain();
  }

  /**
   * Ends the thread that frees unreachable memory, as a server must before it drops a class loader.
   * Such memory is then freed only by later allocations and {@link #deallocateReferences}.
   */
  public static void interruptDeallocatorThread() {
    Collector.end();
  }

  public static String formatBytes(long bytes) {
    return ByteCounts.format(bytes);
  }

  /** Reads a size such as "512M", or a percentage of {@code whole}. */
  public static long parseBytes(String text, long whole) {
    return ByteCounts.parse(text, whole);
  }

  /** Pointers are equal if they have one address and position, and one is a cast of the other. */
  @Override
  public boolean equals(Object other) {
    if (other == null) return isNull();
    if (!(other instanceof Pointer p)) return false;
    boolean related = getClass().isInstance(p) || p.getClass().isInstance(this);
    return related && address == p.address && position == p.position;
  }

  @Override
  public int hashCode() {
    return Long.hashCode(address);
  }

  @Override
  public String toString() {
    return getClass().getName() + "[address=0x" + Long.toHexString(address)
        + ",position=" + position + ",limit=" + limit + ",capacity=" + capacity + "]";
  }
}
