package org.infobind.gradle;

import org.gradle.api.file.ConfigurableFileCollection;
import org.gradle.api.provider.ListProperty;
import org.gradle.api.provider.Property;
import org.gradle.api.tasks.Input;
import org.gradle.api.tasks.InputFiles;
import org.gradle.api.tasks.Internal;
import org.gradle.api.tasks.Optional;

/** The {@code infobind} block of a build script. The depfile tells what in a folder matters. */
public interface InfobindExtension {
  /** The program's path, or its name on PATH. */
  @Input Property<String> getExecutable();

  /** By default {@code src/main/infobind/*.json}. */
  @InputFiles ConfigurableFileCollection getPresets();

  /** Headers to bind without a preset, by path or by {@code #include} name. */
  @Input ListProperty<String> getHeaders();

  /** The class to generate from the headers. */
  @Input @Optional Property<String> getTargetClass();

  /** The libraries of the headers, as {@code -l} names them. */
  @Input ListProperty<String> getLinks();

  /** Folders to search for headers. */
  @Internal ConfigurableFileCollection getIncludeDirs();

  /** Folders to search for libraries. Shared ones found there travel in the jar. */
  @Internal ConfigurableFileCollection getLibraryDirs();

  /** Macros, as NAME or NAME=VALUE. */
  @Input ListProperty<String> getDefines();

  /** Platforms to build for, such as linux-x86_64. */
  @Input ListProperty<String> getPlatforms();

  /** Whether warnings fail the build. */
  @Input Property<Boolean> getStrict();
}
