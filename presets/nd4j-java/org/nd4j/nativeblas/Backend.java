package org.nd4j.nativeblas;

import java.lang.reflect.InvocationTargetException;

/**
 * A back end that is ready for use.
 *
 * @param name "cpu" or "cuda"
 * @param description for people: the device, or why the CPU was chosen
 * @param ops its functions
 */
public record Backend(String name, String description, NativeOps ops) {
  /** The system property that {@link #load()} reads. */
  public static final String PROPERTY = "org.nd4j.backend";

  /** Loads the back end that the system property names, which by default is "auto". */
  public static Backend load() {
    return load(System.getProperty(PROPERTY, "auto"));
  }

  /**
   * Loads "cpu", "cuda" or "auto", which is CUDA if its jar and a GPU that it can run on are
   * present, and else the CPU.
   *
   * @throws IllegalStateException if the back end cannot be used
   */
  public static Backend load(String name) {
    return switch (name) {
      case "cpu" -> new Backend("cpu", "CPU", instantiate("Nd4jCpu"));
      case "cuda" -> cuda();
      case "auto" -> cudaOrCpu();
      default ->
        throw new IllegalArgumentException("the back end '" + name + "' is not cpu, cuda or auto");
    };
  }

  /**
   * The same functions as {@link #ops}, but one that fails throws {@link Nd4jException}, and leaves
   * {@code lastErrorCode} as it was. Threads may share the result.
   */
  public NativeOps checkedOps() {
    return AbstractNativeOps.behind(ops).failures().thrownBy(ops);
  }

  private static Backend cuda() {
    NativeOps ops = instantiate("Nd4jCuda");
    if (ops.getAvailableDevices() == 0 || ops.isDeviceUsable(ops.getDevice()) == 0)
      throw new IllegalStateException(ops.lastErrorMessage());
    return new Backend("cuda", "CUDA on " + ops.getDeviceName(ops.getDevice()), ops);
  }

  private static Backend cudaOrCpu() {
    try {
      return cuda();
    } catch (IllegalStateException noCuda) {
      try {
        return new Backend("cpu", "CPU (" + noCuda.getMessage() + ")", instantiate("Nd4jCpu"));
      } catch (IllegalStateException noCpu) {
        throw new IllegalStateException(noCuda.getMessage() + "; " + noCpu.getMessage(), noCpu);
      }
    }
  }

  /** By name, since a program may have either jar alone. */
  private static NativeOps instantiate(String simpleName) {
    String name = Backend.class.getPackageName() + "." + simpleName;
    try {
      return (NativeOps) Class.forName(name).getConstructor().newInstance();
    } catch (ClassNotFoundException absent) {
      throw new IllegalStateException(name + " is not on the class path", absent);
    } catch (ReflectiveOperationException | LinkageError failure) {
      Throwable cause = failure instanceof InvocationTargetException ? failure.getCause() : failure;
      throw new IllegalStateException(name + " did not load: " + cause, cause);
    }
  }
}
