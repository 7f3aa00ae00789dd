package org.infobind;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import org.infobind.internal.Ownership;

/** Takes a reference to each pointer that its thread allocates, and drops them all on close. */
public class PointerScope implements AutoCloseable {
  private static final ThreadLocal<Deque<PointerScope>> OPEN_SCOPES =
      ThreadLocal.withInitial(ArrayDeque::new);

  private final Deque<PointerScope> stack = OPEN_SCOPES.get();
  private final Deque<Pointer> pointers = new ArrayDeque<>();
  private final Class<? extends Pointer>[] classes;
  private boolean extended;

  /** Opens a scope for pointers of every class. */
  public PointerScope() {
    this((Class<? extends Pointer>[]) null);
  }

  /** Opens a scope for these classes alone; other pointers go to the scopes around it. */
  @SafeVarargs
  @SuppressWarnings({"varargs", "this-escape"})
  public PointerScope(Class<? extends Pointer>... classes) {
    this.classes = classes;
    Ownership.enableScopes();
    stack.push(this);
  }

  /** Returns the innermost open scope of this thread, or null. */
  public static PointerScope getInnerScope() {
    return OPEN_SCOPES.get().peek();
  }

  /** Returns the open scopes of this thread, innermost first. */
  public static Iterator<PointerScope> getScopeIterator() {
    return OPEN_SCOPES.get().iterator();
  }

  public Class<? extends Pointer>[] forClasses() {
    return classes;
  }

  /** Takes a reference to {@code p}. */
  public PointerScope attach(Pointer p) {
    if (!Ownership.accepts(classes, p)) {
      throw new IllegalArgumentException("this scope does not take a " + p.getClass().getName());
    }
    pointers.push(p);
    p.retainReference();
    return this;
  }

  /** Drops this scope's reference to {@code p}, which frees it unless it has another. */
  public PointerScope detach(Pointer p) {
    for (Iterator<Pointer> held = pointers.iterator(); held.hasNext();) {
      if (held.next() == p) {
        held.remove();
        p.releaseReference();
        break;
      }
    }
    return this;
  }

  /** Lets the pointers outlive the next close; the one after that drops them. */
  public PointerScope extend() {
    if (!stack.contains(this)) stack.push(this);
    extended = true;
    return this;
  }

  @Override
  public void close() {
    stack.remove(this);
    if (extended) {
      extended = false;
    } else {
      drop(false);
    }
  }

  /** Frees every pointer of this scope now, whatever its reference count. */
  public void deallocate() {
    drop(true);
  }

  /** Newest first. One failing deallocator does not leak the rest. */
  private void drop(boolean force) {
    RuntimeException failure = null;
    while (!pointers.isEmpty()) {
      try {
        if (force) {
          pointers.pop().deallocate();
        } else {
          pointers.pop().releaseReference();
        }
      } catch (RuntimeException e) {
        if (failure == null) failure = e;
        if (failure != e) failure.addSuppressed(e);
      }
    }
    if (failure != null) throw failure;
  }
}
