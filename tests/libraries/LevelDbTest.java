import static libraries.LevelDb.*;
import static org.junit.jupiter.api.Assertions.*;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.infobind.BytePointer;
import org.infobind.PointerScope;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LevelDbTest {
  @Test
  void nearlyEverythingIsBound() {
    Coverage.assertNearlyAllMethodsAreBound(150);
  }

  private static DB open(Path folder) {
    DB db = new DB(null);
    Status status = DB.Open(new Options().create_if_missing(true), folder.toString(), db);
    assertEquals("OK", status.ToString().getString());
    return db;
  }

  @Test
  @SuppressWarnings("try")
  void aDatabaseIsWrittenIteratedAndReopened(@TempDir Path folder) {
    try (PointerScope scope = new PointerScope()) {
      DB db = open(folder);
      assertTrue(db.Put(new WriteOptions(), new Slice("b"), new Slice("two")).ok());
      WriteBatch batch = new WriteBatch();
      batch.Put(new Slice("a"), new Slice("öne"));
      batch.Put(new Slice("gone"), new Slice(""));
      batch.Delete(new Slice("gone"));
      assertTrue(db.Write(new WriteOptions(), batch).ok());
      assertTrue(DB.Open(new Options(), folder.toString(), new DB(null)).IsIOError());
      db.delete();

      db = open(folder);
      List<String> entries = new ArrayList<>();
      Iterator place = db.NewIterator(new ReadOptions());
      for (place.SeekToFirst(); place.Valid(); place.Next()) {
        entries.add(
            place.key().ToString().getString() + "=" + place.value().ToString().getString());
      }
      place.delete();
      assertEquals(List.of("a=öne", "b=two"), entries);
      BytePointer value = new BytePointer();
      assertTrue(db.Get(new ReadOptions(), new Slice("b"), value).ok());
      assertEquals("two", value.getString());
      assertTrue(db.Get(new ReadOptions(), new Slice("gone"), value).IsNotFound());
      db.delete();
    }
  }
}
