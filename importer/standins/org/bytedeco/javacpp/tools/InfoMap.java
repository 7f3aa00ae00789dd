package org.bytedeco.javacpp.tools;

import java.lang.StackWalker.StackFrame;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Files each rule under each of its names, or under null if it has none. */
@SuppressWarnings("serial")
public class InfoMap extends HashMap<String, List<Info>> {
  private static final Pattern PREFIX = Pattern.compile("^(const )?((class|struct|union) )?");

  /** Every rule that was put, in that order. */
  public final Set<Info> recordedRules = new LinkedHashSet<>();
  /** The names of inherited rules that were removed. */
  public final Set<String> recordedRemovals = new LinkedHashSet<>();

  private final InfoMap parent;

  public InfoMap() {
    this(null);
  }

  public InfoMap(InfoMap parent) {
    this.parent = parent;
  }

  @Override
  public boolean containsKey(Object name) {
    return super.containsKey(name) || parent != null && parent.containsKey(name);
  }

  @Override
  public List<Info> remove(Object name) {
    if (parent != null && parent.containsKey(name)) recordedRemovals.add((String) name);
    return super.remove(name);
  }

  public List<Info> get(String name) {
    return get(name, true);
  }

  /** Tries the name, then without "const", and if {@code partial}, without template arguments. */
  public List<Info> get(String name, boolean partial) {
    if (super.containsKey(name)) return super.get(name);
    if (name != null) {
      String loose = loosened(name, partial);
      for (String key : keySet()) {
        if (key != null && loosened(key, partial).equals(loose)) return super.get(key);
      }
    }
    return parent == null ? new ArrayList<>() : parent.get(name, partial);
  }

  private static String loosened(String name, boolean partial) {
    String bare = PREFIX.matcher(name).replaceFirst("");
    return partial && bare.endsWith(">") && bare.contains("<")
        ? bare.substring(0, bare.indexOf('<'))
        : bare;
  }

  public Info get(int index, String name) {
    return get(index, name, true);
  }

  public Info get(int index, String name, boolean partial) {
    List<Info> rules = get(name, partial);
    return index < rules.size() ? rules.get(index) : null;
  }

  public Info getFirst(String name) {
    return get(0, name);
  }

  public Info getFirst(String name, boolean partial) {
    return get(0, name, partial);
  }

  /** A negative index appends. */
  public InfoMap put(int index, Info info) {
    recordedRules.add(info);
    Predicate<StackFrame> isCaller = frame -> !frame.getClassName().equals(getClass().getName());
    info.recordedOrigin = StackWalker.getInstance().walk(s -> s.filter(isCaller).findFirst()).get();
    List<?> names = (List<?>) info.recordedFields.get("cppNames");
    for (Object name : names == null || names.isEmpty() ? Collections.singleton(null) : names) {
      List<Info> rules = computeIfAbsent((String) name, unused -> new ArrayList<>());
      if (!rules.contains(info)) rules.add(index < 0 ? rules.size() : index, info);
    }
    return this;
  }

  public InfoMap put(Info info) {
    return put(-1, info);
  }

  public InfoMap putFirst(Info info) {
    return put(0, info);
  }
}
