package org.tensorflow.internal.c_api;

import java.util.function.Consumer;
import java.util.function.Function;
import org.infobind.Pointer;

/** A handle that can be made to free itself, when it is closed or collected. */
public abstract class OwningHandle extends Pointer {
  protected OwningHandle(Pointer p) {
    super(p);
  }

  /** {@code parent}, if any, is what TensorFlow needs until the handle is deleted. */
  static <H extends OwningHandle> H owning(
      H handle, Function<Pointer, H> cast, Consumer<H> delete, Pointer parent) {
    if (handle == null) return null;
    // A deallocator that referred to the handle itself would keep it from being collected.
    H alias = cast.apply(handle);
    // The first reference is the one that closing the parent drops.
    if (parent != null && parent.referenceCount() == 0) parent.retainReference();
    if (parent != null) parent.retainReference();
    OwningHandle owner = handle;
    owner.deallocator(() -> {
      delete.accept(alias);
      if (parent != null) parent.releaseReference();
    });
    return handle;
  }
}
