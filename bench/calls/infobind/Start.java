import bench.Sums;

/** A whole program whose time is measured. Its argument names the last step that it takes. */
final class Start {
  private Start() {}

  public static void main(String[] args) {
    if (args[0].equals("none")) return;
    if (Sums.add0(1, 2) != 3) throw new AssertionError();
    if (args[0].equals("call")) return;
    Sums.point point = new Sums.point();
    if (args[0].equals("struct")) return;
    if (point.x(4).x() != 4) throw new AssertionError();
  }
}
