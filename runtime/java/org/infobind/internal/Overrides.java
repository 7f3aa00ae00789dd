package org.infobind.internal;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.StringJoiner;

/** Internal: which virtual methods of one generated class each Java subclass overrides. */
public final class Overrides<T> {
  /** Calls one overload of one method; they are numbered in the order of their signatures. */
  public interface Dispatcher<T> {
    void dispatch(T target, int overload, long frame);
  }

  /** For each method: a flag for C++, and the overload to call. */
  record Table(byte[] overridden, int[] overloads, boolean isEmpty) {}

  private final Class<T> type;
  private final Dispatcher<T> dispatcher;
  private final String[][] methods;
  private final ClassValue<Table> tables = new ClassValue<>() {
    @Override
    protected Table computeValue(Class<?> subclass) {
      return tableOf(subclass);
    }
  };

  /** Each method is the signatures of its overloads, such as {@code run(int,java.lang.String)}. */
  public Overrides(Class<T> type, Dispatcher<T> dispatcher, String[][] methods) {
    this.type = type;
    this.dispatcher = dispatcher;
    this.methods = methods;
  }

  /**
   * Returns the {@code infobind_peer} through which C++ calls {@code target}, and which keeps it
   * alive. An object that overrides nothing needs none, unless it has pure methods.
   */
  public long peer(T target, boolean isAbstract) {
    Table table = tables.get(target.getClass());
    Handle object = (Handle) target;
    object.peerClass = type;
    if (table.isEmpty && !isAbstract) return 0;
    object.hasPeer = true;
    return Peer.create(target, dispatcher, table, object);
  }

  /** Returns a peer for a lambda. */
  public static <T> long lambda(T target, Dispatcher<T> dispatcher) {
    return Peer.create(target, dispatcher, new Table(new byte[] {1}, new int[1], false), null);
  }

  /** Whether the C++ object of {@code p} is of the subclass that was generated for {@code type}. */
  public static boolean isPeer(Handle p, Class<?> type) {
    return p.peerClass == type;
  }

  private Table tableOf(Class<?> subclass) {
    Set<String> declared = declaredBelow(type, subclass);
    byte[] overridden = new byte[methods.length];
    int[] overloads = new int[methods.length];
    int first = 0;
    for (int i = 0; i < methods.length; first += methods[i++].length) {
      overloads[i] = first;
      for (int j = 0; j < methods[i].length && overridden[i] == 0; j++) {
        if (!declared.contains(methods[i][j])) continue;
        overridden[i] = 1;
        overloads[i] = first + j;
      }
    }
    return new Table(overridden, overloads, Arrays.equals(overridden, new byte[methods.length]));
  }

  private static Set<String> declaredBelow(Class<?> type, Class<?> subclass) {
    Set<String> signatures = new HashSet<>();
    for (Class<?> current = subclass; current != type; current = current.getSuperclass()) {
      for (Method method : current.getDeclaredMethods()) {
        if (Modifier.isStatic(method.getModifiers())) continue;
        StringJoiner signature = new StringJoiner(",", method.getName() + "(", ")");
        for (Class<?> parameter : method.getParameterTypes()) {
          signature.add(parameter.getCanonicalName());
        }
        signatures.add(signature.toString());
      }
    }
    return signatures;
  }
}
