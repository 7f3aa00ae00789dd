package org.bytedeco.javacpp;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;

/** The settings of one platform, for a preset's {@code init} to change. */
@SuppressWarnings("serial")
public class ClassProperties extends HashMap<String, List<String>> {
  private final List<Class<?>> inherited = new ArrayList<>();
  private final List<Class<?>> effective = new ArrayList<>();

  public List<String> get(String key) {
    return computeIfAbsent(key, unused -> new ArrayList<>());
  }

  public void addAll(String key, String... values) {
    addAll(key, Arrays.asList(values));
  }

  public void addAll(String key, Collection<String> values) {
    for (String value : values) {
      if (!get(key).contains(value)) get(key).add(value);
    }
  }

  public String getProperty(String key) {
    return getProperty(key, null);
  }

  public String getProperty(String key, String otherwise) {
    return get(key).isEmpty() ? otherwise : get(key).get(0);
  }

  public String setProperty(String key, String value) {
    String earlier = getProperty(key);
    put(key, new ArrayList<>(Arrays.asList(value)));
    return earlier;
  }

  public List<Class<?>> getInheritedClasses() {
    return inherited;
  }

  public List<Class<?>> getEffectiveClasses() {
    return effective;
  }

  public boolean isLoaded() {
    return true;
  }
}
