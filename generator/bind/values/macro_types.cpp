#include "generator/bind/values/macro_types.h"

#include <algorithm>

#include "infomap/text.h"

namespace infobind {

MacroTypes::MacroTypes(const BindContext& context) : rules_(context.rules) {
  if (!rules_.follows(&Info::macro_types)) return;
  for (const Macro& macro : context.model.macros) {
    if (!macro.body.empty() && !macro.type)
      pointer_counts_[macro.name] = static_cast<size_t>(std::ranges::count(macro.body, "*"));
  }
}

TypePtr MacroTypes::as_spelled(const Type& type) const {
  if (pointer_counts_.empty()) return nullptr;
  std::vector<const Type*> layers{&type};
  while (is_indirect(*layers.back())) layers.push_back(layers.back()->inner.get());
  std::vector<std::string> macros = type.macros;
  append(macros, layers.back()->macros);
  const auto found = std::ranges::find_if(macros, [&](const std::string& macro) {
    const auto count = pointer_counts_.find(macro);
    return count != pointer_counts_.end() && count->second < layers.size() &&
           has_java_types(rules_.of_exact(macro));
  });
  if (found == macros.end() || layers.back()->kind == Type::Kind::Function) return nullptr;

  layers.resize(layers.size() - pointer_counts_.at(*found));
  Type spelled;
  spelled.kind = Type::Kind::Typedef;
  spelled.name = *found;
  spelled.spelling = spell(*layers.back());
  spelled.size = layers.back()->size;
  spelled.inner = copy_of(*layers.back());
  TypePtr whole = copy_of(std::move(spelled));
  for (layers.pop_back(); !layers.empty(); layers.pop_back()) {
    Type outer = *layers.back();
    outer.inner = whole;
    whole = copy_of(std::move(outer));
  }
  return whole;
}

}  // namespace infobind
