package org.infobind.importer;

import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Modifier;
import java.util.*;
import java.util.concurrent.Callable;
import org.bytedeco.javacpp.ClassProperties;
import org.bytedeco.javacpp.LoadEnabled;
import org.bytedeco.javacpp.annotation.Platform;
import org.bytedeco.javacpp.annotation.Properties;
import org.bytedeco.javacpp.tools.*;

/** A compiled preset class, and what its annotations and its code give. */
final class Preset {
  /** The fields of {@code @Platform} that say where a block applies. */
  private static final Set<String> SELECTORS = Set.of("value", "not", "pattern", "extension");

  final Class<?> type;
  final SourceFile source;
  final List<Preset> parents = new ArrayList<>();
  final List<Platform> blocks = new ArrayList<>();
  final Properties properties;

  private final RunnableCopy copy;
  private final Request request;
  private InfoMap rules;

  Preset(Class<?> type, RunnableCopy copy, Request request) {
    this.type = type;
    this.copy = copy;
    this.request = request;
    source = copy.sourceOf(type.getName()).orElseThrow();
    Class<?> annotated = type;
    while (annotated.getAnnotations().length == 0 && annotated.getSuperclass() != null) {
      annotated = annotated.getSuperclass();
    }
    properties = (annotated.isAnnotationPresent(Properties.class) ? annotated : Plain.class)
                     .getAnnotation(Properties.class);
    blocks.addAll(List.of(annotated.getAnnotationsByType(Platform.class)));
    blocks.addAll(List.of(properties.value()));
  }

  /** Supplies the defaults. */
  @Properties
  private static final class Plain {}

  /** The class that holds the functions; empty if this preset generates nothing. */
  String globalClass() {
    String global = properties.global();
    if (global.isEmpty()) return properties.target();
    boolean isWhole = global.contains(".") || properties.target().isEmpty();
    return isWhole ? global : properties.target() + "." + global;
  }

  boolean hasOrInherits(String global) {
    return globalClass().equals(global) || parents.stream().anyMatch(p -> p.hasOrInherits(global));
  }

  String helperClass() {
    String helper = properties.helper();
    String scope = SourceFile.qualifier(globalClass());
    return helper.isEmpty() || helper.contains(".") || scope.isEmpty() ? helper
                                                                       : scope + "." + helper;
  }

  boolean isEnabled(Platform block) {
    return block.extension().length == 0
        || List.of(block.extension()).contains(request.extension());
  }

  List<Platform> blocksFor(String platform) {
    return blocks.stream()
        .filter(block -> isEnabled(block))
        .filter(block -> PlatformFilter.of(block, properties.names()).matches(platform))
        .toList();
  }

  /** This class's own fields. One that is not empty replaces that of an earlier block. */
  Map<String, List<String>> declared(String platform) {
    Map<String, List<String>> fields = new TreeMap<>();
    for (Platform block : blocksFor(platform)) {
      for (var field : Platform.class.getDeclaredMethods()) {
        Object value = running("its annotations", () -> field.invoke(block));
        List<String> values = value instanceof String[] list ? List.of(list)
            : value.equals("")                               ? List.of()
                                                             : List.of((String) value);
        if (!values.isEmpty() && !SELECTORS.contains(field.getName())) {
          fields.put(field.getName(), values);
        }
      }
    }
    return fields;
  }

  /** Its parents' fields and its own, after {@code init} has changed them. */
  ClassProperties settings(String platform) {
    ClassProperties settings = new ClassProperties();
    for (Preset parent : parents) {
      parent.settings(platform).forEach((key, values) -> settings.addAll(key, values));
      settings.getInheritedClasses().add(parent.type);
    }
    settings.remove("platform.library");
    settings.getEffectiveClasses().add(type);
    settings.setProperty("platform", platform);
    if (!request.extension().isEmpty()) {
      settings.setProperty("platform.extension", request.extension());
    }
    declared(platform).forEach((field, values) -> settings.addAll("platform." + field, values));
    if (canRun(LoadEnabled.class)) {
      running("init()", () -> {
        ((LoadEnabled) instance()).init(settings);
        return null;
      });
    }
    return settings;
  }

  /** What {@code map} puts. It can look up its parents' rules. */
  InfoMap rules() {
    if (rules != null) return rules;
    rules = new InfoMap(inheritedRules());
    if (!canRun(InfoMapper.class)) return rules;
    Object instance = running("its constructor", this::instance);
    if (instance instanceof BuildEnabled builder) {
      running("init()", () -> {
        builder.init(new Logger(), buildProperties(), "UTF-8");
        return null;
      });
    }
    return running("map()", () -> {
      ((InfoMapper) instance).map(rules);
      return rules;
    });
  }

  private InfoMap inheritedRules() {
    InfoMap inherited = new InfoMap();
    for (Preset parent : parents) {
      inherited.putAll(parent.inheritedRules());
      inherited.putAll(parent.rules());
    }
    return inherited;
  }

  private java.util.Properties buildProperties() {
    ClassProperties settings = settings(request.platform());
    settings.get("platform.includepath").addAll(0, request.includeFolders());
    java.util.Properties flat = org.bytedeco.javacpp.Loader.loadProperties();
    settings.forEach((key, values) -> flat.setProperty(key, String.join(":", values)));
    return flat;
  }

  private boolean canRun(Class<?> role) {
    return role.isAssignableFrom(type) && !Modifier.isAbstract(type.getModifiers());
  }

  private Object instance() throws ReflectiveOperationException {
    Constructor<?> constructor = type.getDeclaredConstructor();
    constructor.setAccessible(true);
    return constructor.newInstance();
  }

  /** Runs the preset's code, and places a failure at its innermost line there. */
  private <T> T running(String what, Callable<T> code) {
    try {
      return code.call();
    } catch (ImportFailure placed) {
      throw placed;
    } catch (Exception | LinkageError | AssertionError | StackOverflowError thrown) {
      Throwable cause = thrown;
      while (cause instanceof InvocationTargetException
          || cause instanceof ExceptionInInitializerError) {
        cause = cause.getCause();
      }
      String text = what + " threw " + cause;
      for (StackTraceElement frame : cause.getStackTrace()) {
        Optional<SourceFile> file = copy.sourceOf(frame.getClassName());
        if (file.isPresent()) throw new ImportFailure(file.get().path, frame.getLineNumber(), text);
      }
      throw new ImportFailure(source.path, 0, text);
    }
  }
}
