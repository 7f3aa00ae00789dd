package org.infobind.internal;

/** Internal: owns the box of a C++ exception until the collector frees it. No scope closes it. */
public final class Thrown {
  private final Handle owner = new Handle.Bytes();
  private final long box;

  /** The box is 0 if Java knows none of the classes of the exception. */
  Thrown(long box) {
    this.box = box;
    if (box == 0) return;
    owner.address = box;
    Ownership.track(owner, 0, Boxes.deleter(box, Deleter.Kind.OBJECT));
  }

  /** Points a new wrapper at the part of the object that has its class; null if there is none. */
  public <P extends Handle> P find(P wrapper) {
    Layout layout = Binding.layoutOf(wrapper.getClass());
    if (box == 0 || layout == null || layout.mangledName() == 0) return null;
    long address = Native.invoke(Boxes.data(box), box, layout.mangledName(), 0);
    return Instances.part(Glue.wrap(wrapper, address), owner);
  }
}
