package org.bytedeco.javacpp.tools;

/** Some presets give other settings when this class asks for them. */
public class Parser {}
