import static org.junit.jupiter.api.Assertions.*;

import a.T;
import java.util.List;
import org.infobind.IntPointer;
import org.junit.jupiter.api.Test;

class AwkwardTest {
  @Test
  void definitionsInTheHeaderNeedNoLibrary() {
    assertEquals(2, T.nonline_def(1));
    assertEquals(4, T.defined_var());
    assertEquals(3, T.arrret().get(2));
    assertEquals(7, T.kA().a());
    assertEquals('a', T.wc(new IntPointer("a")));
  }

  @Test
  void aGlobalOfAnUnnamedTypeIsFlattened() {
    T.anon_global_in_c(1, 2, (byte) 3);
    T.anon_global_bf(5);
    assertEquals(3, T.anon_global_in_c(1, 2));
    assertEquals(5, T.anon_global_bf());
  }

  @Test
  void membersOfEveryShapeKeepTheirValues() {
    T.Big big = new T.Big().anonbf(T.Y2).lds(1, 2.5).vi(1, 3).un_s_n(1, 4)._toString(5).value(6);
    assertEquals(List.<Object>of(1, 2.5, 3, (byte) 4, 5, 6),
        List.<Object>of(
            big.anonbf(), big.lds(1), big.vi(1), big.un_raw(1, 0), big._toString(), big.value()));
    assertEquals("the type 'v4' has no Java counterpart", Report.reason("Big::vec"));
  }

  @Test
  void namesThatClashAreChanged() {
    assertEquals(1, T.same_names(1, 2, 3, 4, 5, 6, 7, 8, 9));
    assertEquals(3, new T.T_().x(3).x());
    assertEquals(2, new T._Deallocator().x(2).x());
    assertEquals(9, T.failed);
  }

  @Test
  void macrosOfEveryTypeHaveTheirValues() {
    assertEquals(List.<Object>of("1.2", "a", (byte) 200, -1L, Double.NaN, "nm"),
        List.<Object>of(T.VER, T.TERN, T.CAST, T.BIGU, T.NANV, T.kName));
  }
}
