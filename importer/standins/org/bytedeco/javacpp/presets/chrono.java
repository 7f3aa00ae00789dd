package org.bytedeco.javacpp.presets;

/** JavaCPP's binding of std::chrono, which has no counterpart. */
public class chrono {}
