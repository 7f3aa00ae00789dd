/** A whole program whose time is measured: it makes one call, or none. */
final class FirstCall {
  private FirstCall() {}

  public static void main(String[] args) {
    if (args[0].equals("none")) return;
    int sum = args[0].equals("hand") ? Hand.add(1, 2) : Contender.add(1, 2);
    if (sum != 3) throw new AssertionError(sum);
  }
}
