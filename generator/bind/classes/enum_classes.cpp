#include "generator/bind/classes/enum_classes.h"

#include <fmt/core.h>

#include "generator/bind/rules/doc_comment.h"
#include "generator/plan/java_types.h"

namespace infobind {

void add_enum_classes(const BindContext& context) {
  // Each takes 19 of the 65,535 bytes of the class's initialiser.
  constexpr size_t kMostConstants = 3445;
  Rules& rules = context.rules;
  for (const Enum& enumeration : context.model.enums) {
    if (enumeration.name.empty() || context.records.home_of(enumeration) == nullptr) continue;
    const Info& rule = rules.of_names(enumeration.names);
    // As in JavaCPP, the global rule speaks only for an enum that has no rule of its own.
    if (!is_set(exists(rule) ? rule.enumerate : rules.global().enumerate) || is_set(rule.skip) ||
        rule.java_text || core_of(*enumeration.integer).size > 8) {
      continue;
    }
    if (enumeration.enumerators.size() > kMostConstants) {
      context.diagnostics.warning(
          enumeration.location,
          fmt::format("'{}' has more than the {} constants that a Java enum holds, so they are "
                      "bound as numbers",
                      enumeration.qualified_name, kMostConstants));
      continue;
    }
    std::string name = rules.head_for(enumeration, rule, class_name).name;
    if (has_entries(rule.value_types)) {
      const std::string listed = parse_annotated_type(rule.value_types->front()).value().type;
      if (!standard_type(listed)) name = simple_name(listed);
    }
    const std::string primitive = primitive_of(carrier_of(core_of(*enumeration.integer)));
    JavaClass& java =
        context.classes.add(EnumClass{primitive}, name, enum_key(enumeration.qualified_name),
                            context.records.outer_of(enumeration));
    java.order = enumeration.order;
    java.doc = parse_doc_comment(enumeration.comment);
    java.annotations = rules.annotations_for(enumeration, rule);
    ClassFacts& facts = context.classes.facts_of(java);
    facts.type = named_type(enumeration.qualified_name);
    facts.enum_primitive = primitive;
  }
}

}  // namespace infobind
