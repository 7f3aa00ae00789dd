package org.infobind.importer;

import com.sun.source.tree.*;
import com.sun.source.util.TreeScanner;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.bytedeco.javacpp.annotation.Platform;

/** The platforms that one {@code @Platform} applies to. */
record PlatformFilter(List<String> starts, List<String> excluded, List<String> patterns) {
  /** {@code names} stands in for a missing {@code value}. */
  static PlatformFilter of(Platform block, String[] names) {
    return new PlatformFilter(List.of(block.value().length > 0 ? block.value() : names),
        List.of(block.not()), List.of(block.pattern()));
  }

  /** Reads an annotation that is not compiled, by its string literals. */
  static PlatformFilter of(AnnotationTree annotation) {
    PlatformFilter filter =
        new PlatformFilter(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    Map<String, List<String>> lists =
        Map.of("value", filter.starts, "not", filter.excluded, "pattern", filter.patterns);
    for (ExpressionTree argument : annotation.getArguments()) {
      String key = argument instanceof AssignmentTree named ? named.getVariable() + "" : "value";
      new TreeScanner<Void, Void>() {
        @Override
        public Void visitLiteral(LiteralTree literal, Void unused) {
          if (lists.containsKey(key)) lists.get(key).add(String.valueOf(literal.getValue()));
          return null;
        }
      }.scan(argument, null);
    }
    return filter;
  }

  boolean matches(String platform) {
    return (starts.isEmpty() || starts.stream().anyMatch(platform::startsWith))
        && excluded.stream().noneMatch(platform::startsWith)
        && (patterns.isEmpty() || patterns.stream().anyMatch(platform::matches));
  }
}
