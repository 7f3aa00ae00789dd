package org.bytedeco.javacpp.tools;

/** Prints a preset's warnings and errors, and drops its other messages. */
public class Logger {
  public static Logger create(Class<?> type) {
    return new Logger();
  }

  public boolean isDebugEnabled() {
    return false;
  }

  public void debug(String message) {}

  public boolean isInfoEnabled() {
    return false;
  }

  public void info(String message) {}

  public boolean isWarnEnabled() {
    return true;
  }

  public void warn(String message) {
    System.err.println(message);
  }

  public boolean isErrorEnabled() {
    return true;
  }

  public void error(String message) {
    System.err.println(message);
  }
}
