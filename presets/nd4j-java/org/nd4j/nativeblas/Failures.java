package org.nd4j.nativeblas;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;

/**
 * Internal: each Java thread's last failure in one back end. The library keeps one for each thread
 * of the system, which virtual threads share, and move between from one call to the next.
 */
final class Failures {
  private record Failure(int code, String message) {}

  private static final Failure NONE = new Failure(0, "");

  private final ThreadLocal<Failure> last = ThreadLocal.withInitial(() -> NONE);
  private boolean isListening;

  synchronized void listenOnce(Runnable addListener) {
    if (!isListening) addListener.run();
    isListening = true;
  }

  /** The library calls this from inside the function that fails. */
  void record(int code, String message) {
    last.set(new Failure(code, message));
  }

  int code() {
    return last.get().code;
  }

  String takeMessage() {
    String message = last.get().message;
    record
    (0, message);
    return message;
  }

  /** The same functions, each of which throws its failure and does not record it. */
  NativeOps thrownBy(NativeOps ops) {
    InvocationHandler handler = (proxy, method, arguments) -> {
      if (method.getName().equals("equals")) return proxy == arguments[0];
      Failure before = last.get();
      Object result;
      try {
        result = method.invoke(ops, arguments);
      } catch (InvocationTargetException thrown) {
        throw thrown.getCause();
      }
      Failure after = last.get();
      if (after == before || after.code == 0) return result;
      last.set(before);
      throw new Nd4jException(after.message);
    };
    return (NativeOps) Proxy.newProxyInstance(
        NativeOps.class.getClassLoader(), new Class<?>[] {NativeOps.class}, handler);
  }
}
