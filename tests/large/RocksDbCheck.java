import java.util.ArrayList;
import java.util.List;
import org.infobind.BytePointer;
import org.infobind.Pointer;
import rocks.*;

/** RocksDB with a merge operator and a comparator in Java. Its argument is a new folder. */
public class RocksDbCheck {
  static class Sum extends AssociativeMergeOperator {
    @Override
    public boolean Merge(Slice key, Slice before, Slice operand, BytePointer after, Logger log) {
      after.putString(String.valueOf((before == null ? 0 : number(before)) + number(operand)));
      return true;
    }

    static long number(Slice text) {
      return Long.parseLong(text.ToString().getString());
    }

    @Override
    public BytePointer Name() {
      return new BytePointer("sum");
    }
  }

  static class Backwards extends Comparator {
    @Override
    public int Compare(Slice a, Slice b) {
      return b.compare(a);
    }

    @Override
    public BytePointer Name() {
      return new BytePointer("backwards");
    }

    @Override
    public void FindShortestSeparator(BytePointer start, Slice limit) {}

    @Override
    public void FindShortSuccessor(BytePointer key) {}
  }

  static void check(Status status) {
    if (!status.ok()) throw new AssertionError(status.ToString().getString());
  }

  public static void main(String[] args) {
    Options options = new Options();
    options.create_if_missing(true);
    options.asColumnFamilyOptions().comparator(new Backwards()).merge_operator(new Sum());
    WriteOptions write = new WriteOptions();
    try (DB db = new DB((Pointer) null)) {
      check(DB.Open(options, args[0], db));
      check(db.Put(write, "apple", "1"));
      check(db.Put(write, new byte[] {'b', 0, 'c'}, "2"));
      for (int i = 1; i <= 1000; i++) {
        check(db.Merge(write, "count", String.valueOf(i)));
        if (i % 400 == 0) check(db.Flush(new FlushOptions()));
      }
      check(db.CompactRange(new CompactRangeOptions(), null, null));

      List<String> entries = new ArrayList<>();
      Iterator entry = db.NewIterator(new ReadOptions());
      for (entry.SeekToFirst(); entry.Valid(); entry.Next()) {
        entries.add(entry.key().ToString(true).getString() + "=" + Sum.number(entry.value()));
      }
      entry.delete();
      if (!entries.equals(List.of("636F756E74=500500", "620063=2", "6170706C65=1")))
        throw new AssertionError(entries);
    }
  }
}
