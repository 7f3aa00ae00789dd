package org.bytedeco.javacpp;

public interface LoadEnabled {
  void init(ClassProperties properties);
}
