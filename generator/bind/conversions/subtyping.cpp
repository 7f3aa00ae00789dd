#include "generator/bind/conversions/subtyping.h"

#include <array>

#include "infomap/text.h"

namespace infobind {
namespace {

using Form = JavaType::Form;

bool widens(const std::string& from, const std::string& to) {
  constexpr std::array<std::string_view, 6> kByWidth{"byte", "short", "int",
                                                     "long", "float", "double"};
  const auto rank = [&](std::string_view name) { return std::ranges::find(kByWidth, name); };
  return to != "char" && rank(from == "char" ? "int" : from) <= rank(to);
}

}  // namespace

bool is_number(const JavaType& type) {
  return type.form == Form::Primitive && type.enum_class.empty() && type.name != "boolean";
}

bool is_subtype(const JavaType& given, const JavaType& wanted, const SharedClasses& classes) {
  if (canonical_name(given) == canonical_name(wanted)) return true;
  if (is_number(given) && is_number(wanted)) return widens(given.name, wanted.name);
  if (given.form != Form::Pointer || wanted.form != Form::Pointer ||
      !classes.facts_of(given.name).implementers.empty()) {
    return false;
  }
  const std::vector<std::string>& implementers = classes.facts_of(wanted.name).implementers;
  return wanted.name == kPointerClass ||
         std::ranges::any_of(classes.lineage_of(given.name), [&](const std::string& name) {
           return name == wanted.name || contains(implementers, name);
         });
}

bool have_common_subtype(const JavaType& a, const JavaType& b, const SharedClasses& classes) {
  const auto has_implementer_below = [&](const JavaType& interface, const JavaType& other) {
    return interface.form == Form::Pointer &&
           std::ranges::any_of(classes.facts_of(interface.name).implementers,
                               [&](const std::string& name) {
                                 return is_subtype(pointer_type(name), other, classes);
                               });
  };
  return is_subtype(a, b, classes) || is_subtype(b, a, classes) || has_implementer_below(a, b) ||
         has_implementer_below(b, a);
}

}  // namespace infobind
