package org.bytedeco.javacpp.tools;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;

/** Records a rule under the keys that a JSON preset has for its fields. */
public class Info {
  public final Map<String, Object> recordedFields = new LinkedHashMap<>();
  /** The line of the preset that put it. */
  public StackWalker.StackFrame recordedOrigin;

  public Info() {}

  public Info(String... cppNames) {
    recordedFields.put("cppNames", listOf(cppNames));
  }

  public Info(Info other) {
    recordedFields.putAll(other.recordedFields);
  }

  private static Object listOf(String[] values) {
    return values == null ? null : new ArrayList<>(Arrays.asList(values));
  }

  private Info flag(String key, boolean[] value) {
    return set(key, value.length == 0 || value[0]);
  }

  private Info set(String key, Object value) {
    recordedFields.put(key, value);
    return this;
  }

  public Info annotations(String... values) {
    return set("annotations", listOf(values));
  }

  public Info cppNames(String... values) {
    return set("cppNames", listOf(values));
  }

  public Info cppTypes(String... values) {
    return set("cppTypes", listOf(values));
  }

  public Info javaNames(String... values) {
    return set("javaNames", listOf(values));
  }

  public Info linePatterns(String... values) {
    return set("linePatterns", listOf(values));
  }

  public Info pointerTypes(String... values) {
    return set("pointerTypes", listOf(values));
  }

  public Info valueTypes(String... values) {
    return set("valueTypes", listOf(values));
  }

  public Info base(String text) {
    return set("base", text);
  }

  public Info cppText(String text) {
    return set("cppText", text);
  }

  public Info javaText(String text) {
    return set("javaText", text);
  }

  public Info beanify(boolean... value) {
    return flag("beanify", value);
  }

  public Info cast(boolean... value) {
    return flag("cast", value);
  }

  public Info define(boolean... value) {
    return flag("define", value);
  }

  public Info enumerate(boolean... value) {
    return flag("enumerate", value);
  }

  public Info flatten(boolean... value) {
    return flag("flatten", value);
  }

  public Info friendly(boolean... value) {
    return flag("friendly", value);
  }

  public Info immutable(boolean... value) {
    return flag("immutable", value);
  }

  public Info objectify(boolean... value) {
    return flag("objectify", value);
  }

  public Info purify(boolean... value) {
    return flag("purify", value);
  }

  public Info skip(boolean... value) {
    return flag("skip", value);
  }

  public Info skipDefaults(boolean... value) {
    return flag("skipDefaults", value);
  }

  public Info translate(boolean... value) {
    return flag("translate", value);
  }

  public Info upcast(boolean... value) {
    return flag("upcast", value);
  }

  public Info virtualize(boolean... value) {
    return flag("virtualize", value);
  }
}
