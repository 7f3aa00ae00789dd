package org.bytedeco.javacpp;

import java.util.Properties;
import org.bytedeco.javacpp.tools.Parser;

/** Answers as during a build, when nothing is loaded. */
public class Loader {
  public static class Detector {
    public static String getPlatform() {
      return Loader.getPlatform();
    }
  }

  public static String getPlatform() {
    return System.getProperty("org.bytedeco.javacpp.platform");
  }

  public static Properties loadProperties() {
    Properties properties = new Properties();
    properties.setProperty("platform", getPlatform());
    properties.setProperty("platform.path.separator", ":");
    return properties;
  }

  public static Class<?> getCallerClass(int depth) {
    return Parser.class;
  }

  public static boolean isLoadLibraries() {
    return false;
  }

  public static boolean checkVersion(String groupId, String artifactId) {
    return true;
  }

  public static String load(Class<?>... types) {
    return null;
  }
}
