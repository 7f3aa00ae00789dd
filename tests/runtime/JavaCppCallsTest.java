import static org.junit.jupiter.api.Assertions.*;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.*;
import java.util.*;
import org.infobind.*;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The calls of Pointer and Loader that are there for programs written against JavaCPP. */
class JavaCppCallsTest {
  static class Block extends Pointer {
    static final List<Long> FREED = new ArrayList<>();

    Block(Pointer p) {
      super(p);
    }

    static Block create() {
      return withDeallocator(new Block(malloc(8)));
    }

    static void deallocate(Block block) {
      FREED.add(block.address());
      free(block);
    }

    static long addressOf(ByteBuffer buffer) {
      return getDirectBufferAddress(buffer);
    }

    static Pointer withoutMethod() {
      return withDeallocator(new IntPointer(1L));
    }
  }

  @Test
  void aStaticMethodFreesItsPointerOnce() {
    Block block = Block.create();
    long address = block.address();
    block.close();
    block.close();
    assertEquals(List.of(address), Block.FREED);
    assertThrows(IllegalArgumentException.class, Block::withoutMethod);
  }

  @Test
  void aDirectBufferHasAnAddress() {
    BytePointer bytes = new BytePointer(4);
    assertEquals(bytes.address(), Block.addressOf(bytes.asByteBuffer().position(2)));
    assertEquals(0, Block.addressOf(ByteBuffer.allocate(4)));
  }

  @Test
  void physicalBytesLeaveOutMappedFiles(@TempDir Path folder) throws IOException {
    assumeFalse(Jvm.IS_WINDOWS, "Windows cannot delete a file that is mapped");
    int size = 64 << 20;
    long before = Pointer.physicalBytes();
    try (FileChannel file = FileChannel.open(folder.resolve("mapped"), StandardOpenOption.CREATE,
             StandardOpenOption.READ, StandardOpenOption.WRITE)) {
      ByteBuffer mapped = file.map(FileChannel.MapMode.READ_WRITE, 0, size);
      for (int i = 0; i < size; i += 4096) mapped.put(i, (byte) 1);
      assertTrue(Pointer.physicalBytes() - before < size / 2);
    }
    try (BytePointer memory = new BytePointer(size)) {
      memory.fill(1);
      assertTrue(Pointer.physicalBytesInaccurate(0) - before > size / 2);
    }
  }

  @Test
  void aGlobalReferenceHoldsItsObject() {
    Object object = new Object();
    Pointer reference = Loader.newGlobalRef(object);
    assertSame(object, Loader.accessGlobalRef(new Pointer(reference)));
    Loader.deleteGlobalRef(reference);
    assertThrows(IllegalArgumentException.class, () -> Loader.deleteGlobalRef(reference));
    assertNull(Loader.accessGlobalRef(Loader.newGlobalRef(null)));
    assertFalse(Loader.getJavaVM().isNull());
  }

  @Test
  void aLibraryIsLoadedByName() {
    if (Jvm.IS_WINDOWS) {
      assertTrue(Loader.loadLibrary("zlib@1").endsWith("zlib1.dll"));
    } else {
      assertTrue(Loader.loadLibrary("z@.1").endsWith("libz.so.1"));
    }
    assertNotNull(Loader.addressof("zlibVersion"));
    assertTrue(assertThrows(UnsatisfiedLinkError.class, () -> Loader.loadLibrary("absent@.2"))
            .getMessage()
            .contains(Jvm.IS_WINDOWS ? "absent.2.dll" : "libabsent.so.2"));
  }

  @Test
  void classesAndVersionsAreFound() throws IOException {
    assertEquals(Loader.class, Loader.getCallerClass(0));
    assertEquals(JavaCppCallsTest.class, Loader.getCallerClass(1));
    assertEquals(JavaCppCallsTest.class, Loader.getEnclosingClass(Block.class));
    assertTrue(Loader.checkVersion("org.infobind", "infobind-runtime", "+", true, Pointer.class));
    assertEquals(0, Loader.findResources(Pointer.class, "Pointer.class", 0).length);
  }

  @Test
  void aFolderIsDeletedWithoutFollowingLinks(@TempDir Path elsewhere) throws IOException {
    assumeFalse(Jvm.IS_WINDOWS, "a link takes a privilege on Windows");
    File folder = new File(Loader.getTempDir(), "copies");
    assertTrue(folder.mkdir());
    assertTrue(
        Loader.extractResources(Pointer.class, "Pointer.class", folder, null, null)[0].isFile());
    Path kept = Files.createFile(elsewhere.resolve("kept"));
    Files.createSymbolicLink(folder.toPath().resolve("link"), elsewhere);
    Loader.deleteDirectory(folder);
    assertFalse(folder.exists());
    assertTrue(Files.exists(kept));
  }

  static class CleansUp {
    public static void main(String[] args) throws IOException, InterruptedException {
      new IntPointer(1L).close();
      Pointer.deallocateReferences();
      Thread collector = Thread.getAllStackTraces()
                             .keySet()
                             .stream()
                             .filter(thread -> thread.getName().equals("infobind-collector"))
                             .findAny()
                             .orElseThrow();
      Pointer.interruptDeallocatorThread();
      collector.join();
      Loader.cacheResource(Pointer.class, "/META-INF/LICENSE");
      Loader.clearCacheDir();
      System.out.print(Arrays.toString(Loader.getCacheDir().list()));
    }
  }

  @Test
  void theThreadEndsAndTheCacheLosesOnlyItsOwnFiles(@TempDir Path cache) throws IOException {
    Files.createDirectory(cache.resolve("other"));
    String left = Jvm.run(CleansUp.class, "-Dorg.infobind.cachedir=" + cache);
    // The runtime's own DLL is in use.
    assertTrue(left.matches(Jvm.IS_WINDOWS ? "\\[\\w{32}, other]" : "\\[other]"), left);
  }
}
