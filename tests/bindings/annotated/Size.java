package shop;

import org.infobind.annotation.Namespace;

@Namespace("shop")
public enum Size {
  SMALL(1),
  LARGE(2);

  public final short value;

  Size(int value) {
    this.value = (short) value;
  }
}
