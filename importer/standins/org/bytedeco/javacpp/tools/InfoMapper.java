package org.bytedeco.javacpp.tools;

public interface InfoMapper {
  void map(InfoMap infoMap);
}
