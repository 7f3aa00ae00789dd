import static libraries.Sqlite.*;
import static org.junit.jupiter.api.Assertions.*;

import java.util.ArrayList;
import java.util.List;
import org.infobind.*;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@SuppressWarnings("rawtypes")
class SqliteTest {
  private final sqlite3 database = new sqlite3();

  @BeforeEach
  void open() {
    assertEquals(SQLITE_OK, sqlite3_open(":memory:", database));
  }

  @AfterEach
  void close() {
    assertEquals(SQLITE_OK, sqlite3_close(database));
  }

  private List<String> query(String sql) {
    List<String> cells = new ArrayList<>();
    try (var collect = new Callback_Pointer_int_PointerPointer_PointerPointer() {
      @Override
      public int call(Pointer context, int count, PointerPointer values, PointerPointer names) {
        for (int i = 0; i < count; i++) cells.add(names.getString(i) + "=" + values.getString(i));
        return 0;
      }
    }) {
      assertEquals(SQLITE_OK, sqlite3_exec(database, sql, collect, null, null));
    }
    return cells;
  }

  @Test
  void textOutsideTheBmpComesBackThroughACallback() {
    query("create table notes(body text); insert into notes values ('a😀')");
    sqlite3_stmt insert = new sqlite3_stmt();
    assertEquals(
        SQLITE_OK, sqlite3_prepare_v2(database, "insert into notes values (?)", -1, insert, null));
    sqlite3_bind_text(insert, 1, "𝄞", -1, SQLITE_TRANSIENT);
    assertEquals(SQLITE_DONE, sqlite3_step(insert));
    sqlite3_finalize(insert);
    assertEquals(List.of("body=a😀", "n=2", "bytes=61F09F9880", "body=𝄞", "n=1", "bytes=F09D849E"),
        query("select body, length(body) n, hex(body) bytes from notes"));
  }

  @Test
  void sqlCallsAFunctionWrittenInJava() {
    var cube = new XFunc_sqlite3_context_int_PointerPointer() {
      @Override
      public void call(sqlite3_context context, int count, PointerPointer values) {
        long value = sqlite3_value_int64(new sqlite3_value(values.get(0)));
        sqlite3_result_int64(context, value * value * value);
      }
    };
    sqlite3_create_function(database, "cube", 1, SQLITE_UTF8, null, cube, null, null);
    assertEquals(List.of("c=27000000000"), query("select cube(3000) c"));
  }

  @Test
  void errorsComeBackThroughAnOutputParameter() {
    BytePointer message = new BytePointer();
    assertEquals(SQLITE_ERROR, sqlite3_exec(database, "select * from absent", null, null, message));
    assertEquals("no such table: absent", message.getString());
    sqlite3_free(message);
    assertEquals(SQLITE_VERSION, sqlite3_version().getString());
  }

  @Test
  void coverage() {
    Coverage.assertNearlyAllLinkableFunctionsAreBound(250);
  }
}
