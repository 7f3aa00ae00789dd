#include "generator/bind/values/listed_conversions.h"

#include <fmt/core.h>

#include <algorithm>

namespace infobind {
namespace {

// A rule that skips its class leaves the name as it was written.
std::string class_named(const JavaType& listed, const BindContext& context) {
  return context.classes.find(listed.name).value_or(listed.name);
}

// From the listed class itself, or from one of its bases.
const Conversion* conversion_to(const Type& record, const JavaType& listed,
                                const BindContext& context) {
  if (listed.form != JavaType::Form::Pointer || record.kind != Type::Kind::Record) return nullptr;
  const std::string& wanted = context.model.records[record.record].spelling;
  for (const std::string& name :
       context.classes.shared().lineage_of(class_named(listed, context))) {
    const TypePtr& given = context.classes.facts_of(name).type;
    if (given == nullptr || given->spelling == wanted) break;
    if (const auto* found = context.conversions.find_implicit(given->spelling, wanted))
      return found;
  }
  return nullptr;
}

}  // namespace

bool lists_convertible(const Type& type, const Choice& choice, const BindContext& context) {
  return takes_temporary(type) && std::ranges::any_of(choice.entries, [&](const auto& entry) {
           return conversion_to(core_of(without_reference(type)), entry.type, context) != nullptr;
         });
}

void require_same_class(const Type& type, const Choice& choice, const BindContext& context) {
  const JavaType& listed = choice.entries.front().type;
  const TypePtr& given = context.classes.facts_of(class_named(listed, context)).type;
  const Record& wanted = context.model.records[core_of(*core_of(type).inner).record];
  if (choice.is_cast || given == nullptr || given->spelling == wanted.spelling) return;
  throw Unbindable(
      SkipCode::NeedsCast,
      fmt::format("the rule at {} gives '{}' the Java type {}, which C++ does not "
                  "convert; it needs \"cast\": true",
                  to_string(choice.rule->location), display(type), simple_name(listed)),
      {.rule = choice.rule->location});
}

std::optional<Crossing> converted_parameter(const Type& type, const JavaType& listed,
                                            const BindContext& context) {
  if (conversion_to(core_of(without_reference(type)), listed, context) == nullptr) return {};
  const std::string java_class = class_named(listed, context);
  return Crossing{
      {Carrier::Address, Passing::Convertible, context.classes.facts_of(java_class).type},
      {{.type = listed,
        .transfer = transfer::Address{.is_reference = true},
        .is_writable = true,
        .is_required = true,
        .cast_to = java_class}}};
}

std::optional<Crossing> converted_result(const Type& type, const Choice& choice,
                                         const BindContext& context, HelperNatives& helpers) {
  const Type& value = core_of(without_reference(type));
  const JavaType& listed = choice.entries.front().type;
  const TypePtr& wanted = context.classes.facts_of(class_named(listed, context)).type;
  if (value.kind != Type::Kind::Record || wanted == nullptr) return {};
  const Record& record = context.model.records[value.record];
  if (takes_temporary(type) &&
      context.conversions.find_implicit(record.spelling, wanted->spelling) != nullptr) {
    return owned_crossing(listed, wanted, helpers.deleter(wanted));
  }
  const Conversion* reverse = conversion_to(value, listed, context);
  if (reverse == nullptr || context.model.records[reverse->from].size <= record.size) return {};
  throw Unbindable(
      SkipCode::WrongJavaType,
      fmt::format("the rule at {} gives '{}' the Java type {}, to which C++ cannot "
                  "convert it",
                  to_string(choice.rule->location), display(type), simple_name(listed)),
      {.rule = choice.rule->location});
}

}  // namespace infobind
