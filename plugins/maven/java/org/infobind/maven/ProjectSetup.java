package org.infobind.maven;

import org.apache.maven.AbstractMavenLifecycleParticipant;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.Dependency;
import org.apache.maven.model.Plugin;
import org.apache.maven.model.PluginExecution;
import org.apache.maven.project.MavenProject;
import org.infobind.build.Bindings;
import org.infobind.build.Version;

/**
 * With {@code <extensions>true</extensions>}, adds what a POM would otherwise have to spell out.
 */
public final class ProjectSetup extends AbstractMavenLifecycleParticipant {
  private static final String GOAL = "generate";

  @Override
  public void afterProjectsRead(MavenSession session) {
    for (MavenProject project : session.getProjects()) {
      Plugin plugin = project.getPlugin("org.infobind:infobind-maven-plugin");
      if (plugin == null || project.getPackaging().equals("pom")) continue;
      addExecution(plugin);
      addRuntime(project);
    }
  }

  private static void addExecution(Plugin plugin) {
    if (plugin.getExecutions().stream().anyMatch(given -> given.getGoals().contains(GOAL))) return;
    PluginExecution execution = new PluginExecution();
    execution.setId("default-" + GOAL);
    execution.addGoal(GOAL);
    execution.setConfiguration(plugin.getConfiguration());
    plugin.addExecution(execution);
    plugin.flushExecutionMap();
  }

  @SuppressWarnings("deprecation") // Nothing else has Maven 3 read the dependencies again.
  static void addRuntime(MavenProject project) {
    for (Dependency declared : project.getDependencies()) {
      if (declared.getGroupId().equals(Bindings.RUNTIME_GROUP)
          && declared.getArtifactId().equals(Bindings.RUNTIME_ARTIFACT)) {
        return;
      }
    }
    Dependency runtime = new Dependency();
    runtime.setGroupId(Bindings.RUNTIME_GROUP);
    runtime.setArtifactId(Bindings.RUNTIME_ARTIFACT);
    runtime.setVersion(Version.NUMBER);
    runtime.setScope("compile");
    project.getModel().addDependency(runtime);
    project.setDependencyArtifacts(null);
  }
}
