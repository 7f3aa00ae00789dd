#include "generator/bind/classes/enum_classes.h"

#include "generator/bind/rules/doc_comment.h"
#include "generator/bind/values/crossing.h"
#include "generator/plan/java_types.h"

namespace infobind {

void add_enum_classes(const Model& model, Rules& rules, ClassRegistry& classes) {
  for (const Enum& enumeration : model.enums) {
    if (enumeration.name.empty() || classes.home_of(enumeration) == nullptr) continue;
    const Info& rule = rules.of_names(enumeration.names);
    // As in JavaCPP, the global rule speaks only for an enum that has no rule of its own.
    if (!is_set(exists(rule) ? rule.enumerate : rules.global().enumerate) || is_set(rule.skip) ||
        rule.java_text || core_of(*enumeration.integer).size > 8) {
      continue;
    }
    std::string name = rules.head_for(enumeration, rule, class_name).name;
    if (has_entries(rule.value_types)) {
      const std::string listed = parse_annotated_type(rule.value_types->front()).value().type;
      if (!standard_type(listed)) name = simple_name(listed);
    }
    JavaClass& java = classes.add(JavaClass::Kind::Enum, name, enum_key(enumeration.qualified_name),
                                  classes.outer_of(enumeration));
    java.order = enumeration.order;
    java.doc = parse_doc_comment(enumeration.comment);
    java.annotations = rules.annotations_for(enumeration, rule);
    ClassFacts& facts = classes.facts_of(java);
    facts.cpp_type = enumeration.qualified_name;
    facts.enum_primitive = java.enum_primitive =
        primitive_of(carrier_of(core_of(*enumeration.integer)));
  }
}

}  // namespace infobind
