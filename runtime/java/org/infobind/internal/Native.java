package org.infobind.internal;

import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Internal: the runtime's own native library. Text crosses as NUL-terminated UTF-8 bytes. */
public final class Native {
  /** Scopes for {@link #open}. With the last, a library's own symbols come before the process's. */
  static final int LOCAL = 0, GLOBAL = 1, OWN_FIRST = 2;

  static {
    Backend.requireUsable();
    Bundle.loadRuntime();
  }

  private Native() {}

  /** It is here so that loading a binding needs neither {@link Copies} nor the pointer classes. */
  static byte[] terminated(String text) {
    byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
    return Arrays.copyOf(bytes, bytes.length + 1);
  }

  /** Returns zeroed memory, or 0. An alignment of 0 asks for that of malloc. */
  static native long allocate(long bytes, int alignment);

  public static native long malloc(long bytes);

  public static native long calloc(long count, long size);

  public static native long realloc(long address, long bytes);

  public static native void free(long address);

  static native long peek(long address, int width);

  static native void poke(long address, int width, long value);

  public static native long memchr(long address, int value, long bytes);

  public static native int memcmp(long first, long second, long bytes);

  public static native void memmove(long to, long from, long bytes);

  public static native void memset(long address, int value, long bytes);

  public static native long strnlen(long address, long most);

  public static native int strcoll(long first, long second);

  public static native long strerror(int number);

  public static native long strtok(long text, long separators);

  public static native long strxfrm(long to, long from, long bytes);

  public static native long totalPhysicalBytes();

  public static native long availablePhysicalBytes();

  public static native boolean trimMemory();

  /** The bytes that malloc has handed out, in the whole process. */
  public static native long mallocBytes();

  /** The processor time of this thread, which leaves out what it spends waiting. */
  static native long threadNanos();

  static native void readArray(long from, Object array, long byteOffset, long bytes);

  static native void writeArray(long to, Object array, long byteOffset, long bytes);

  /**
   * As {@link #readArray}, for only those elements that differ from the ones at {@code original}.
   */
  static native void readChanges(
      long from, long original, Object array, long byteOffset, long bytes, int elementSize);

  /** Whether a word among the bytes is {@code also}, or lies in the target or at its end. */
  static native boolean holdsAddress(
      long from, long bytes, long target, long targetBytes, long also);

  static native ByteBuffer newBuffer(long address, int bytes);

  static native long bufferAddress(Buffer buffer);

  public static native long javaVm();

  /** {@code letter} is the descriptor of the field, which gets {@code bits}. */
  static native Object newEnum(
      Class<?> type, String name, java.lang.reflect.Field value, char letter, long bits);

  static native long newGlobalReference(Object object);

  static native void deleteGlobalReference(long reference);

  /** Returns the library's handle, or 0 with the system's message in {@code error[0]}. */
  static native long open(byte[] file, int scope, byte[][] error);

  static native boolean canPutOwnFirst();

  /** The path of the library that the loader has under this name, or null. */
  static native byte[] loadedFile(byte[] name);

  static native long symbol(long library, byte[] name);

  /** Connects glue. Returns its interface version and checksum, or null if it is no glue. */
  static native long[] identify(long library);

  static native void registerNatives(long library, int group, Class<?> type);

  /**
   * Returns the addresses of a function's signature, its wrapper and its first symbol. Null if a
   * symbol is missing, or if the function is for other platforms.
   */
  static native long[] function(long library, int group, byte[] name);

  /** Returns a name address, an offset and a size for each member. */
  static native long[] layout(long library, byte[] key);

  /** These three take the class that is named so. */
  static native void prepareUpcalls(Class<?> upcalls);

  static native void prepareFailures(Class<?> failures);

  static native void preparePeers(Class<?> peer);

  /** From now on, C calls Java through that stub where it can. */
  static native void useUpcallStub(long stub);

  /** Hands C what an FFM upcall threw, which must not leave it. */
  static native void carry(Throwable thrown);

  /** The {@code infobind_error} for FFM calls. It parks an error for the thread. */
  static native long parkingChannel();

  /** The address of an int that is 0 unless some thread has a parked failure. */
  static native long parkedCount();

  /** Throws this thread's, if any. The {@code fail} of {@code binding} makes that of an error. */
  static native void throwParked(Class<?> binding);

  /** Returns a C function that calls a target of {@link Upcalls}, or 0. It is never freed. */
  static native long newCallback(long library, byte[] key, int target);

  /** Returns an {@code infobind_peer} with one reference, or 0. */
  static native long newPeer(int target, byte[] overridden);

  /** Tells that the JVM is about to stop, after which native threads must not enter it. */
  static native void prepareExit();

  /** Calls an {@code infobind_hook}. */
  static native long invoke(long hook, long subject, long first, long second);
}
