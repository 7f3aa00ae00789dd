#include "generator/bind/rules/adapters.h"

#include <array>

#include "generator/model/standard_library.h"

namespace infobind {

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

}  // namespace infobind
