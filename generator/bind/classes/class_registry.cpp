#include "generator/bind/classes/class_registry.h"

#include "generator/bind/classes/enum_classes.h"
#include "generator/bind/classes/instance_names.h"
#include "generator/bind/classes/record_usage.h"
#include "generator/bind/rules/adapters.h"
#include "generator/bind/rules/doc_comment.h"
#include "generator/model/standard_library.h"
#include "generator/plan/java_types.h"
#include "infomap/java_members.h"
#include "infomap/rule_key.h"
#include "infomap/text.h"

namespace infobind {
namespace {

using Kind = Type::Kind;

std::string alias_key(const std::string& name) { return "typedef " + name; }

std::string unqualified(const std::string& name) {
  const size_t colons = name.rfind("::");
  return colons == std::string::npos ? name : name.substr(colons + 2);
}

bool drops_uses(const Info& rule) { return is_set(rule.skip) && !has_java_types(rule); }

// The record at the end of any pointers, references and arrays.
std::optional<size_t> record_in(const Type& type) {
  const Type& core = element_of(type);
  if (core.kind == Kind::Pointer || core.kind == Kind::Reference) return record_in(*core.inner);
  return core.kind == Kind::Record ? std::optional(core.record) : std::nullopt;
}

}  // namespace

std::string enum_key(const std::string& name) { return "enum " + name; }

int64_t extra_alignment(const Record& record) {
  constexpr int64_t kMallocAlignment = 16;
  return record.alignment > kMallocAlignment ? record.alignment : 0;
}

ClassRegistry::ClassRegistry(const Model& model, Rules& rules, SharedClasses shared,
                             std::string scope, Plan& plan, Report& report)
    : model_(model),
      rules_(rules),
      classes_(std::move(shared)),
      scope_(std::move(scope)),
      plan_(plan),
      report_(report),
      records_(model.records.size()),
      typedefs_(model.records.size()),
      is_needed_(records_needing_classes(model, rules)) {
  qualified_names_.claim(plan.classes.front().qualified_name);
  keys_.claim(plan.classes.front().key);
  for (const auto& entry : classes_.by_name) qualified_names_.claim(entry.second);

  for (const auto& [text, type] : model.named_types) {
    const Type& core = core_of(*type);
    if (core.kind == Kind::Record && text.ends_with('>')) instance_keys_.emplace(core.record, text);
  }
  std::vector<const Typedef*> of_void;
  for (const Typedef& alias : model.typedefs) {
    const Type& named = *alias.type->inner;
    const bool is_pointer = named.kind == Kind::Pointer;
    const Type& target = is_pointer ? *named.inner : named;
    if (target.kind == Kind::Void) of_void.push_back(&alias);
    if (target.kind != Kind::Record) continue;
    (is_pointer ? typedefs_[target.record].handles : typedefs_[target.record].direct)
        .push_back(&alias);
  }
  // A class that a rule names keeps that name, whatever an instance would be called.
  for (const auto& named : instance_keys_) add_record(named.first);
  for (size_t i = 0; i < model.records.size(); ++i) {
    if (!model.records[i].is_templated) add_record(i);
  }
  for (size_t i = 0; i < model.records.size(); ++i) add_record(i);
  for (const Typedef* alias : of_void) add_typedef_alias(*alias, kPointerClass);
  add_enum_classes(model, rules, *this);
}

// Returns the typedef that gives the record its name, if any.
const Typedef* ClassRegistry::find_names(size_t index) {
  const Record& record = model_.records[index];
  const Typedefs& typedefs = typedefs_[index];
  RecordClass& entry = records_[index];
  const Typedef* main_typedef = nullptr;
  for (const Typedef* alias : typedefs.direct) {
    // A class in a namespace has a name of its own even where it is only declared.
    const bool is_handle =
        !record.is_complete && !record.is_class && record.qualified_name == record.name;
    const bool is_main = (alias->name == record.defining_typedef || is_handle) && !alias->parent;
    if (is_main && main_typedef == nullptr) main_typedef = alias;
  }
  if (main_typedef == nullptr && record.name.empty() && !typedefs.handles.empty()) {
    main_typedef = typedefs.handles.front();
  }
  if (main_typedef != nullptr) entry.names.push_back(main_typedef->qualified_name);
  if (!record.name.empty()) entry.names.push_back(record.qualified_name);
  for (const Typedef* alias : typedefs.direct) {
    // Skipping a second name does not skip the struct.
    if (!record.is_class && !is_set(rules_.of(*alias).skip)) {
      entry.names.push_back(alias->qualified_name);
    }
  }
  const auto [first, last] = instance_keys_.equal_range(index);
  for (auto key = first; key != last; ++key) entry.names.push_back(key->second);
  entry.rule = &rules_.of_names(entry.names);
  if (!record.is_templated) return main_typedef;

  // A rule on the template speaks for every instance, but cannot give them all one name.
  entry.names.push_back(without_template_arguments(record.qualified_name));
  if (const Info& shared = rules_.of_names({entry.names.back()}); !exists(*entry.rule)) {
    Info& adapted = adapted_rules_.emplace_back(shared);
    adapted.java_names.reset();
    adapted.java_text.reset();
    if (!is_set(shared.skip) && adapter_in(shared) == Adapter::None) {
      adapted.pointer_types.reset();
      adapted.value_types.reset();
    }
    entry.rule = &adapted;
  }
  return main_typedef;
}

// Skipping a class skips what is nested in it, its subclasses and the containers of it.
void ClassRegistry::inherit_skip(size_t index) {
  const Record& record = model_.records[index];
  RecordClass& entry = records_[index];
  std::vector<size_t> sources;
  if (record.parent) sources.push_back(*record.parent);
  for (const TypePtr& argument : record.arguments) {
    const auto held =
        argument != nullptr && is_standard(record) ? record_in(*argument) : std::nullopt;
    if (held) sources.push_back(*held);
  }
  const auto first_base = std::ranges::find(record.bases, Visibility::Public, &Base::access);
  if (first_base != record.bases.end() && !entry.rule->base) sources.push_back(first_base->record);
  for (const size_t source : sources) {
    add_record(source);
    if (drops_uses(*records_[source].rule) && !is_set(entry.rule->skip)) {
      entry.rule = records_[source].rule;
    }
  }
}

void ClassRegistry::add_record(size_t index) {
  const Record& record = model_.records[index];
  RecordClass& entry = records_[index];
  if (entry.rule != nullptr) return;
  const Typedef* main_typedef = find_names(index);
  inherit_skip(index);
  if (entry.names.empty() || record.spelling.empty()) return;

  if (const auto inherited = find_by_type(entry.names.front())) {
    entry.qualified_name = *inherited;
    return;
  }
  const Info& rule = *entry.rule;
  const bool can_have_class = is_standard(record) ? is_container(record) : record.is_complete;
  const bool is_ours = (rules_.is_ours(record) && !is_standard(record)) ||
                       (is_needed_[index] && (can_have_class || record.is_plain));
  const bool is_adapted = adapter_in(rule) != Adapter::None && has_java_types(rule) &&
                          (record.is_templated || !is_smart_pointer(adapter_in(rule)));
  const Adapter built_in = built_in_adapter(record);
  if (has_entries(rule.cpp_types) || (!is_ours && !has_java_types(rule) && !rule.base) ||
      is_adapted || built_in == Adapter::Shared || built_in == Adapter::Unique) {
    return;
  }

  std::string name = class_name(main_typedef != nullptr ? main_typedef->name : record.name);
  if (!record.template_name.empty()) name = class_name(instance_name(record, model_));
  name = has_entries(rule.java_names) ? rule.java_names->front() : free_name(record, name);
  if (has_java_types(rule)) {
    const auto& entries = has_entries(rule.pointer_types) ? rule.pointer_types : rule.value_types;
    name = parse_annotated_type(entries->front()).value().type;
    if (standard_type(name)) return;
    // "Outer.Inner" is how JavaCPP names a nested class.
    if (!outer_of(record).empty() && qualifier_of(name) == simple_name(outer_of(record))) {
      name = simple_name(name);
    } else if (const auto existing = find(name)) {
      entry.qualified_name = *existing;
      return;
    }
  }
  add_record_class(index, name);
}

// The second of two classes with one name is told apart by its namespace.
std::string ClassRegistry::free_name(const Declaration& declaration, const std::string& name) {
  const std::string scope = unqualified(scope_of(declaration.qualified_name));
  const bool is_taken =
      outer_of(declaration).empty() && qualified_names_.has(qualify(scope_, name));
  return is_taken && is_java_identifier(scope) && !is_standard(declaration) ? scope + "_" + name
                                                                            : name;
}

void ClassRegistry::find_bases(RecordClass& entry, const Record& record, const Base& way) {
  for (Base base : record.bases) {
    if (base.access != Visibility::Public) continue;
    add_record(base.record);
    base.is_at_start &= way.is_at_start;
    base.is_virtual |= way.is_virtual;
    const RecordClass& above = records_[base.record];
    if (!above.qualified_name.empty()) entry.bases.push_back(base);
    if (!is_set(above.rule->skip) &&
        (above.qualified_name.empty() || is_set(above.rule->flatten))) {
      entry.flattened.push_back(base.record);
      find_bases(entry, model_.records[base.record], base);
    }
  }
}

void ClassRegistry::add_record_class(size_t index, const std::string& name) {
  const Record& record = model_.records[index];
  const Typedefs& typedefs = typedefs_[index];
  RecordClass& entry = records_[index];
  const Info& rule = *entry.rule;
  Declaration named = record;
  named.qualified_name = entry.names.front();
  const char* kind = record.is_class ? "class" : "struct";
  try {
    rules_.require_wanted(record, rule);
    if (!record.problem.empty()) throw Unbindable(record.problem);
  } catch (const Unbindable& why) {
    report_.skipped(kind, named, why);
    if (is_set(rule.skip) && has_java_types(rule)) entry.qualified_name = name;
    return;
  }
  report_.bound(kind, named);

  const std::string outer = outer_of(record);
  if (rule.java_text && !is_container(record)) {
    for (const WrittenMember& member : parse_java_members(*rule.java_text)) {
      if (member.kind != WrittenMember::Kind::Class || entry.written != nullptr) continue;
      entry.written = &add(JavaClass::Kind::Written, member.name, entry.names.front(), outer);
      entry.written->order = record.order;
      entry.qualified_name = entry.written->qualified_name;
      facts_of(*entry.written).cpp_type = record.spelling + "*";
    }
    return;
  }

  JavaClass& java = add(record.is_complete ? JavaClass::Kind::Struct : JavaClass::Kind::Handle,
                        name, entry.names.front(), outer);
  entry.qualified_name = java.qualified_name;
  entry.generated = &java;
  find_bases(entry, record, {index, Visibility::Public, false, true});
  std::ranges::stable_partition(
      entry.bases, [&](const Base& base) { return !contains(entry.flattened, base.record); });
  const bool extends = !entry.bases.empty() && !contains(entry.flattened, entry.bases[0].record);
  java.base = extends ? records_[entry.bases[0].record].qualified_name : kPointerClass;
  if (rule.base) java.base = find(*rule.base).value_or(*rule.base);
  java.order = record.order;
  if (!is_standard(record)) java.doc = parse_doc_comment(record.comment);
  for (const auto* list : {&typedefs.direct, &typedefs.handles}) {
    for (const Typedef* alias : *list) {
      if (java.doc.lines.empty() && !record.is_templated)
        java.doc = parse_doc_comment(alias->comment);
    }
  }
  java.annotations = rules_.annotations_for(record, rule);
  java.is_constructible = !is_set(rule.purify) && !is_set(rule.skip_defaults) &&
                          !record.needs_construction && (record.is_plain || !record.is_complete);
  java.may_be_base = model_.uses_cpp && !record.abilities.is_final;
  if (record.is_complete) {
    java.cpp_type = record.spelling;
    java.allocates = true;
    java.alignment = extra_alignment(record);
  }
  ClassFacts& facts = facts_of(java);
  facts.base = java.base;
  facts.cpp_type = record.spelling + "*";
  facts.knows_size = record.is_complete;

  if (!record.is_class && (has_java_types(rule) || rule.java_names)) return;
  for (const Typedef* alias : typedefs.direct.empty() ? typedefs.handles : typedefs.direct) {
    if (alias->name != unqualified(entry.names.front()) && alias->name != name) {
      add_typedef_alias(*alias, java.qualified_name);
    }
  }
}

JavaClass* ClassRegistry::home_of(const Declaration& declaration) {
  if (!declaration.parent) return rules_.is_ours(declaration) ? &plan_.classes.front() : nullptr;
  const RecordClass& parent = records_[*declaration.parent];
  return parent.names.empty() ? home_of(model_.records[*declaration.parent]) : parent.generated;
}

std::string ClassRegistry::outer_of(const Declaration& declaration) {
  const JavaClass* home = declaration.parent ? home_of(declaration) : nullptr;
  return home == nullptr || home->kind == JavaClass::Kind::Global ? "" : home->qualified_name;
}

void ClassRegistry::add_typedef_alias(const Typedef& alias, const std::string& base) {
  if (!rules_.is_ours(alias) || alias.parent) return;
  const Info& rule = rules_.of(alias);
  if (has_java_types(rule) || rule.java_text || has_entries(rule.cpp_types)) return;
  try {
    rules_.require_wanted(alias, rule);
  } catch (const Unbindable&) {
    return;
  }
  const MemberHead head = rules_.head_for(alias, rule, class_name);
  const bool takes_base = rule.base && base == kPointerClass;
  JavaClass& java = add_alias(head.name, alias_key(alias.qualified_name),
                              takes_base ? find(*rule.base).value_or(*rule.base) : base);
  java.order = alias.order;
  java.doc = head.doc;
  java.is_constructible &= !is_set(rule.purify);
}

JavaClass& ClassRegistry::add_alias(const std::string& name, const std::string& type_key,
                                    const std::string& base) {
  JavaClass& java = add(JavaClass::Kind::Handle, name, type_key);
  java.base = base;
  if (const auto found = generated_.find(base); found != generated_.end()) {
    java.order = found->second->order;
    java.is_constructible = found->second->is_constructible;
    java.allocates = found->second->allocates;
    java.alignment = found->second->alignment;
  }
  ClassFacts& facts = facts_of(java);
  facts.base = base;
  facts.cpp_type = classes_.facts_of(base).cpp_type;
  facts.knows_size = classes_.facts_of(base).knows_size;
  aliases_.push_back(&java);
  return java;
}

JavaClass& ClassRegistry::add(JavaClass::Kind kind, const std::string& name,
                              const std::string& type_key, const std::string& outer) {
  const std::string& global = plan_.classes.front().qualified_name;
  const std::string& scope = outer.empty() ? scope_ : outer;
  // Java refuses a class named like one that encloses it, and one named like the first part of the
  // package would hide that package.
  const std::vector<std::string> enclosing = split(scope, '.');
  std::string legal = name;
  while (legal == simple_name(global) || legal == enclosing.front() ||
         (!outer.empty() && contains(enclosing, legal))) {
    legal += '_';
  }
  JavaClass& java = plan_.classes.emplace_back();
  java.kind = kind;
  java.qualified_name = qualified_names_.claim(qualify(scope, legal));
  java.outer = outer.empty() && scope_ != global ? "" : scope;
  const std::string& prefix = java.qualified_name.starts_with(scope_ + ".") ? scope_ : global;
  java.key = keys_.claim(
      replace_all(replace_all(java.qualified_name.substr(prefix.size() + 1), ".", "_"), "$", "_"));
  if (outer.empty()) classes_.by_name.emplace(name, java.qualified_name);
  if (!type_key.empty()) classes_.by_type.emplace(type_key, java.qualified_name);
  generated_[java.qualified_name] = &java;
  return java;
}

std::string ClassRegistry::alias_of(const Type& layer) const {
  return layer.kind == Kind::Typedef ? find_by_type(alias_key(layer.name)).value_or("") : "";
}

std::optional<std::string> ClassRegistry::find(const std::string& name) const {
  if (const auto found = classes_.by_name.find(name); found != classes_.by_name.end()) {
    return found->second;
  }
  if (qualifier_of(name).empty()) return {};
  const size_t dot = name.find('.');
  const auto outer = classes_.by_name.find(name.substr(0, dot));
  const bool is_nested =
      outer != classes_.by_name.end() && classes_.facts.contains(outer->second + name.substr(dot));
  return is_nested ? outer->second + name.substr(dot) : name;
}

std::optional<std::string> ClassRegistry::find_by_type(const std::string& key) const {
  const auto found = classes_.by_type.find(key);
  if (found == classes_.by_type.end()) return {};
  return found->second;
}

JavaClass* ClassRegistry::generated(const std::string& qualified_name) const {
  const auto found = generated_.find(qualified_name);
  return found == generated_.end() ? nullptr : found->second;
}

std::string ClassRegistry::enum_class_of(const Type& core) const {
  return core.kind == Kind::Enum ? find_by_type(enum_key(core.name)).value_or("") : "";
}

}  // namespace infobind
