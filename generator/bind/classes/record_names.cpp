#include "generator/bind/classes/record_names.h"

#include "infomap/rule_key.h"

namespace infobind {

RecordNames::RecordNames(const Model& model, Rules& rules)
    : model_(model), rules_(rules), typedefs_(model.records.size()) {
  for (const auto& [text, type] : model.named_types) {
    const Type& core = core_of(*type);
    if (core.kind == Type::Kind::Record && text.ends_with('>'))
      instance_keys_.emplace(core.record, text);
  }
  for (const Typedef& alias : model.typedefs) {
    const Type& named = *alias.type->inner;
    const bool is_pointer = named.kind == Type::Kind::Pointer;
    const Type& target = is_pointer ? *named.inner : named;
    if (target.kind == Type::Kind::Void) of_void_.push_back(&alias);
    if (target.kind != Type::Kind::Record) continue;
    (is_pointer ? typedefs_[target.record].handles : typedefs_[target.record].direct)
        .push_back(&alias);
  }
}

const Typedef* RecordNames::main_typedef_of(size_t index) const {
  const Record& record = model_.records[index];
  const Typedefs& typedefs = typedefs_[index];
  // A class in a namespace has a name of its own even where it is only declared.
  const bool is_handle =
      !record.is_complete && !record.is_class && record.qualified_name == record.name;
  for (const Typedef* alias : typedefs.direct) {
    if ((alias->name == record.defining_typedef || is_handle) && !alias->parent) return alias;
  }
  return record.name.empty() && !typedefs.handles.empty() ? typedefs.handles.front() : nullptr;
}

RecordNames::Found RecordNames::find(size_t index) const {
  const Record& record = model_.records[index];
  Found found;
  std::vector<std::string>& names = found.names;
  found.main_typedef = main_typedef_of(index);
  if (found.main_typedef != nullptr) names.push_back(found.main_typedef->qualified_name);
  if (!record.name.empty()) names.push_back(record.qualified_name);
  for (const Typedef* alias : typedefs_[index].direct) {
    // Skipping a second name does not skip the struct.
    if (!record.is_class && !is_set(rules_.of(*alias).skip)) names.push_back(alias->qualified_name);
  }
  const auto [first, last] = instance_keys_.equal_range(index);
  for (auto key = first; key != last; ++key) names.push_back(key->second);
  found.rule = &rules_.of_names(names);
  if (!record.is_templated) return found;

  names.push_back(without_template_arguments(record.qualified_name));
  const Info& of_template = rules_.of_names({names.back()});
  if (!exists(*found.rule)) found.rule = &rules_.for_instance(of_template);
  return found;
}

}  // namespace infobind
