package org.bytedeco.javacpp.presets;

/** The parent of most presets. Infobind's own runtime takes its place. */
public class javacpp {}
