package org.infobind.maven;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.apache.maven.model.Resource;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.project.MavenProject;
import org.infobind.build.BindingException;
import org.infobind.build.Bindings;
import org.infobind.build.Settings;

/** The goal {@code generate}. Maven sets its fields, which plugin.xml describes. */
public final class GenerateMojo extends AbstractMojo {
  private MavenProject project;
  private String executable;
  private File[] presets = {};
  private String[] headers = {};
  private String targetClass;
  private String[] links = {};
  private File[] includeDirs = {};
  private File[] libraryDirs = {};
  private String[] defines = {};
  private String[] platforms = {};
  private boolean strict;
  private boolean skip;

  @Override
  public void execute() throws MojoExecutionException, MojoFailureException {
    if (skip || project.getPackaging().equals("pom")) return;
    Path build = Path.of(project.getBuild().getDirectory());
    Path sources = build.resolve("generated-sources/infobind");
    Path resources = build.resolve("generated-resources/infobind");
    try {
      Bindings bindings =
          new Bindings(settings(), project.getBasedir().toPath(), build.resolve("infobind"));
      bindings.update(getLog()::info, getLog()::warn);
      bindings.copySources(
          sources, project.getCompileSourceRoots().stream().map(File::new).toList());
      bindings.copyResources(resources);
    } catch (BindingException e) {
      throw new MojoFailureException(e.getMessage());
    } catch (IOException e) {
      throw new MojoExecutionException("Infobind cannot use a file: " + e, e);
    }
    project.addCompileSourceRoot(sources.toString());
    Resource libraries = new Resource();
    libraries.setDirectory(resources.toString());
    project.addResource(libraries);
    ProjectSetup.addRuntime(project);
  }

  private Settings settings() {
    List<File> chosen = presets.length > 0
        ? List.of(presets)
        : Settings.presetsIn(new File(project.getBasedir(), Settings.PRESET_FOLDER));
    return new Settings(executable, chosen, List.of(headers), targetClass, List.of(links),
        List.of(includeDirs), List.of(libraryDirs), List.of(defines), List.of(platforms), strict);
  }
}
