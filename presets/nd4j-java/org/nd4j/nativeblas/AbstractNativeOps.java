package org.nd4j.nativeblas;

/** Internal: the superclass through which each generated class implements the interface. */
abstract class AbstractNativeOps implements NativeOps {}
