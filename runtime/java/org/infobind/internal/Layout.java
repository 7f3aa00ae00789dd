package org.infobind.internal;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/** Internal: the sizes and offsets that the glue's compiler chose for one struct. */
public final class Layout {
  /** A member's place. The JIT treats the fields of a constant record as constants. */
  public record Member(long offset, long size) {}

  /** One dimension of an array member. A flexible one has the count -1. */
  public record Dimension(long count, long stride) {
    public long offset(int index) {
      return (count < 0 ? index : Objects.checkIndex(index, count)) * stride;
    }
  }

  private final String name;
  private final Map<String, Member> members = new HashMap<>();
  private final long mangledName;

  Layout(String name, long[] table) {
    this.name = name;
    mangledName = table.length == 0 ? 0 : table[0] + 1;
    for (int i = 0; i < table.length; i += 3) {
      members.put(Copies.stringAt(table[i]), new Member(table[i + 1], table[i + 2]));
    }
  }

  /** The address of the name that C++ has for the struct at run time; 0 if it is opaque. */
  long mangledName() {
    return mangledName;
  }

  /** The size of the struct, or -1 if it is opaque. */
  public int sizeof() {
    Member whole = members.get("");
    return whole == null ? -1 : Math.toIntExact(whole.size);
  }

  /** The offset of a member, or -1 if it has none, as a bit-field does not. */
  public int offsetof(String designator) {
    Member member = members.get(designator);
    return member == null ? -1 : Math.toIntExact(member.offset);
  }

  /** Finds a member by its C designator, such as {@code cell[0][0].u}. */
  public Member member(String designator) {
    return members.get(designator);
  }

  /** Finds a member that Java reads as {@code width} bytes, and refuses any other size. */
  public Member member(String designator, int width) {
    Member member = member(designator);
    if (member.size != width) {
      throw new UnsatisfiedLinkError(name + "." + designator + " has " + member.size
          + " bytes in the glue but " + width
          + " in Java; generate the binding for this platform");
    }
    return member;
  }

  public Dimension dimension(String designator, boolean flexible) {
    long stride = member(designator.concat("[0]")).size;
    return new Dimension(flexible || stride == 0 ? -1 : member(designator).size / stride, stride);
  }
}
