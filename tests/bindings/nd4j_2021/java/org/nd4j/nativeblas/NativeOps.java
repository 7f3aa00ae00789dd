package org.nd4j.nativeblas;

/** What a program knows of any back end. */
public interface NativeOps {
  String lastErrorMessage();

  OpaqueDataBuffer createDataBuffer();

  int dbId(OpaqueDataBuffer buffer);
}
