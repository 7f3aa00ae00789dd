package org.infobind.gradle;

import java.io.File;
import java.io.IOException;
import java.util.List;
import org.gradle.api.DefaultTask;
import org.gradle.api.Task;
import org.gradle.api.file.DirectoryProperty;
import org.gradle.api.file.RegularFileProperty;
import org.gradle.api.provider.ListProperty;
import org.gradle.api.provider.Property;
import org.gradle.api.specs.Spec;
import org.gradle.api.tasks.Internal;
import org.gradle.api.tasks.LocalState;
import org.gradle.api.tasks.Nested;
import org.gradle.api.tasks.OutputDirectory;
import org.gradle.api.tasks.OutputFile;
import org.gradle.api.tasks.TaskAction;
import org.gradle.work.DisableCachingByDefault;
import org.infobind.build.BindingException;
import org.infobind.build.Bindings;
import org.infobind.build.Settings;

/** Writes the Java and the native libraries of a project's bindings. */
@DisableCachingByDefault(because = "Its headers and libraries are known only once it has run")
public abstract class InfobindTask extends DefaultTask {
  /** A class and no lambda, so that the configuration cache can store it. */
  static final class IsCurrent implements Spec<Task> {
    @Override
    public boolean isSatisfiedBy(Task task) {
      try {
        return ((InfobindTask) task).bindings().areCurrent();
      } catch (BindingException | IOException reportedByTheAction) {
        return false;
      }
    }
  }

  @Nested public abstract Property<InfobindExtension> getSettings();

  @Internal public abstract DirectoryProperty getProjectDir();

  /** Where the project keeps the Java that it compiles. */
  @Internal public abstract ListProperty<File> getOwnSourceDirs();

  @LocalState public abstract DirectoryProperty getWorkDir();

  @OutputDirectory public abstract DirectoryProperty getSourceDir();

  @OutputDirectory public abstract DirectoryProperty getResourceDir();

  @OutputFile public abstract RegularFileProperty getRuntimeJar();

  @TaskAction
  public void generate() throws IOException {
    Bindings bindings = bindings();
    bindings.update(getLogger()::lifecycle, getLogger()::warn);
    bindings.copySources(getSourceDir().get().getAsFile().toPath(), getOwnSourceDirs().get());
    bindings.copyResources(getResourceDir().get().getAsFile().toPath());
    bindings.copyRuntime(getRuntimeJar().get().getAsFile().toPath());
  }

  private Bindings bindings() {
    InfobindExtension given = getSettings().get();
    Settings settings =
        new Settings(given.getExecutable().get(), List.copyOf(given.getPresets().getFiles()),
            given.getHeaders().get(), given.getTargetClass().getOrNull(), given.getLinks().get(),
            List.copyOf(given.getIncludeDirs().getFiles()),
            List.copyOf(given.getLibraryDirs().getFiles()), given.getDefines().get(),
            given.getPlatforms().get(), given.getStrict().get());
    return new Bindings(settings, getProjectDir().get().getAsFile().toPath(),
        getWorkDir().get().getAsFile().toPath());
  }
}
