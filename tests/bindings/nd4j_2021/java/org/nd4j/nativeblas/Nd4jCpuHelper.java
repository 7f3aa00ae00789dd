package org.nd4j.nativeblas;

/** Makes the generated class a {@link NativeOps}. */
public abstract class Nd4jCpuHelper implements NativeOps {}
