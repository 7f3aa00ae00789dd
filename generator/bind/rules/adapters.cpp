#include "generator/bind/rules/adapters.h"

#include <fmt/core.h>

#include <array>

#include "generator/model/standard_library.h"

namespace infobind {
namespace {

using Transfer = JavaValue::Transfer;

bool is_pointer(Holding holding) {
  return holding == Holding::Pointer || holding == Holding::ConstPointer;
}

std::string kind_of(const Adapted& adapted) {
  if (adapted.adapter == Adapter::Text) return "infobind::text";
  return adapted.holds_objects ? "infobind::objects" : "infobind::numbers";
}

NativeValue with_pattern(const Adapted& adapted, const std::string& pattern) {
  return {Carrier::Address, NativeValue::Passing::Adapted, adapted.cpp_type, pattern};
}

}  // namespace

Adapter adapter_in(const AnnotatedType& type) {
  constexpr std::array<std::pair<std::string_view, Adapter>, 7> kAnnotations{
      {{"StdString", Adapter::Text},
       {"StdWString", Adapter::Text},
       {"StdU16String", Adapter::Text},
       {"StdU32String", Adapter::Text},
       {"StdVector", Adapter::Elements},
       {"SharedPtr", Adapter::Shared},
       {"UniquePtr", Adapter::Unique}}};
  for (const auto& [name, adapter] : kAnnotations) {
    if (type.has(name)) return adapter;
  }
  return Adapter::None;
}

Adapter adapter_in(const Info& rule) {
  for (const Info::List* list : {&rule.annotations, &rule.value_types, &rule.pointer_types}) {
    if (!list->has_value()) continue;
    for (const std::string& entry : **list) {
      const Adapter adapter = adapter_in(parse_annotated_type(entry).value());
      if (adapter != Adapter::None) return adapter;
    }
  }
  return Adapter::None;
}

Adapter built_in_adapter(const Record& record) {
  switch (standard_template(record.template_name)) {
    case Standard::Text:
      return Adapter::Text;
    case Standard::Vector:
      return Adapter::Elements;
    case Standard::SharedPointer:
      return Adapter::Shared;
    case Standard::UniquePointer:
      return Adapter::Unique;
    default:
      return Adapter::None;
  }
}

NativeValue adapted_parameter(const Adapted& adapted, bool is_lasting) {
  const Holding holding = adapted.holding;
  const std::string& type = adapted.cpp_type;
  const bool is_constant = holding == Holding::ConstReference || holding == Holding::ConstPointer;
  std::string address;
  std::string value;
  if (is_smart_pointer(adapted.adapter)) {
    const std::string holder =
        adapted.adapter == Adapter::Shared
            ? fmt::format("infobind::shared<{}, {}>(@)", type, is_written(holding))
            : fmt::format("infobind::unique<{}>(@)", type);
    address = holder + ".pointer()";
    value = holder + ".value()";
    if (holding == Holding::Value) return with_pattern(adapted, "infobind::moved(" + value + ")");
  } else {
    const std::string holder =
        fmt::format("infobind::{}<{}, {}, {}>(@)", is_written(holding) ? "output" : "input",
                    kind_of(adapted), type, adapted.element_type);
    address = holder + (is_lasting && is_constant ? ".lasting()" : ".pointer()");
    value = "*" + address;
    if (holding == Holding::Value) return with_pattern(adapted, holder + ".take()");
  }
  // The cast picks the overload that was declared.
  const std::string constant = is_constant ? "const " : "";
  return with_pattern(adapted, is_pointer(holding)
                                   ? fmt::format("({}{}*){}", constant, type, address)
                                   : fmt::format("({}{}&){}", constant, type, value));
}

NativeValue adapted_result(const Adapted& adapted) {
  const bool may_be_null = is_pointer(adapted.holding);
  if (adapted.adapter == Adapter::Shared) return with_pattern(adapted, "infobind::box_shared(@)");
  if (adapted.adapter == Adapter::Unique) {
    if (adapted.holding == Holding::Value) return with_pattern(adapted, "infobind::box_unique(@)");
    return with_pattern(adapted,
                        may_be_null ? "infobind::held_unless_null(@)" : "infobind::held(@)");
  }
  return with_pattern(adapted, may_be_null
                                   ? "infobind::box_unless_null<" + kind_of(adapted) + ">(@)"
                                   : kind_of(adapted) + "::box(@)");
}

JavaValue adapted_form(const Adapted& adapted, const JavaType& type, bool is_result) {
  constexpr std::array kTransfers{Transfer::Address, Transfer::Text, Transfer::Elements,
                                  Transfer::Shared, Transfer::Unique};
  JavaValue value{type, kTransfers.at(static_cast<size_t>(adapted.adapter))};
  if (is_result && adapted.adapter == Adapter::Unique && adapted.holding != Holding::Value) {
    value.transfer = Transfer::Address;
  }
  value.is_writable = is_written(adapted.holding) && type.form != JavaType::Form::String;
  // A null smart pointer is an empty one.
  value.is_required = adapted.holding == Holding::Reference ||
                      (!is_pointer(adapted.holding) && !is_smart_pointer(adapted.adapter));
  return value;
}

}  // namespace infobind
