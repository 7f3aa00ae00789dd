package org.infobind.gradle;

import org.gradle.api.Plugin;
import org.gradle.api.Project;
import org.gradle.api.file.DirectoryProperty;
import org.gradle.api.file.FileCollection;
import org.gradle.api.tasks.SourceSet;
import org.gradle.api.tasks.SourceSetContainer;
import org.gradle.api.tasks.TaskProvider;
import org.infobind.build.Bindings;
import org.infobind.build.Settings;

/** Makes the bindings part of the main source set. */
public final class InfobindPlugin implements Plugin<Project> {
  @Override
  public void apply(Project project) {
    project.getPluginManager().apply("java");
    SourceSet main = project.getExtensions().getByType(SourceSetContainer.class).getByName("main");
    InfobindExtension settings = addExtension(project);
    TaskProvider<InfobindTask> task = project.getTasks().register("infobind", InfobindTask.class);
    task.configure(created -> configure(created, settings, main));
    main.getJava().srcDir(task.flatMap(InfobindTask::getSourceDir));
    main.getResources().srcDir(task.flatMap(InfobindTask::getResourceDir));
    addRuntime(project, task);
  }

  private static InfobindExtension addExtension(Project project) {
    InfobindExtension settings =
        project.getExtensions().create("infobind", InfobindExtension.class);
    settings.getExecutable().convention("infobind");
    settings.getStrict().convention(false);
    // A tree is listed at each build, so a new preset does not upset the configuration cache.
    settings.getPresets().from(project.fileTree(Settings.PRESET_FOLDER,
        tree -> tree.include("*.json", "*.jsonc").exclude("*.schema.json", ".*")));
    return settings;
  }

  private static void configure(InfobindTask task, InfobindExtension settings, SourceSet main) {
    Project project = task.getProject();
    DirectoryProperty build = project.getLayout().getBuildDirectory();
    task.setGroup("build");
    task.setDescription("Generates Java bindings from C and C++ headers.");
    task.getSettings().set(settings);
    task.dependsOn(settings.getIncludeDirs(), settings.getLibraryDirs());
    task.getProjectDir().set(project.getLayout().getProjectDirectory());
    task.getOwnSourceDirs().set(project.provider(() -> main.getJava().getSrcDirs()));
    task.getWorkDir().convention(build.dir("infobind"));
    task.getSourceDir().convention(build.dir("generated/sources/infobind/java/main"));
    task.getResourceDir().convention(build.dir("generated/resources/infobind/main"));
    task.getRuntimeJar().convention(build.file("generated/libs/infobind-runtime.jar"));
    task.getOutputs().upToDateWhen(new InfobindTask.IsCurrent());
  }

  /** The program's own copy needs no repository. It gives way to one that the project declares. */
  private static void addRuntime(Project project, TaskProvider<InfobindTask> task) {
    FileCollection own = project.files(task.flatMap(InfobindTask::getRuntimeJar));
    FileCollection runtime =
        project.files(project.provider(() -> declaresRuntime(project) ? project.files() : own))
            .builtBy(task);
    project.getDependencies().add("implementation", runtime);
    project.getPluginManager().withPlugin(
        "java-library", plugin -> project.getDependencies().add("api", runtime));
  }

  private static boolean declaresRuntime(Project project) {
    var declared = project.getConfigurations().getByName("compileClasspath").getAllDependencies();
    return declared.stream().anyMatch(dependency
        -> Bindings.RUNTIME_GROUP.equals(dependency.getGroup())
            && Bindings.RUNTIME_ARTIFACT.equals(dependency.getName()));
  }
}
