#include "generator/bind/class_registry.h"

#include <functional>

#include "generator/bind/doc_comment.h"
#include "generator/bind/java_types.h"
#include "infomap/java_syntax.h"
#include "infomap/text.h"

namespace infobind {
namespace {

using Kind = Type::Kind;

std::string alias_key(const std::string& name) { return "typedef " + name; }

std::string unqualified(const std::string& name) {
  const size_t colons = name.rfind("::");
  return colons == std::string::npos ? name : name.substr(colons + 2);
}

bool has_java_types(const Info& rule) {
  return has_entries(rule.pointer_types) || has_entries(rule.value_types);
}

}  // namespace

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
      records_(model.records.size()) {
  qualified_names_.claim(plan.classes.front().qualified_name);
  keys_.claim(plan.classes.front().key);
  for (const auto& entry : classes_.by_name) qualified_names_.claim(entry.second);

  std::vector<Typedefs> typedefs(model.records.size());
  std::vector<const Typedef*> of_void;
  for (const Typedef& alias : model.typedefs) {
    const Type& named = *alias.type->inner;
    const bool is_pointer = named.kind == Kind::Pointer;
    const Type& target = is_pointer ? *named.inner : named;
    if (target.kind == Kind::Void) of_void.push_back(&alias);
    if (target.kind != Kind::Record) continue;
    (is_pointer ? typedefs[target.record].handles : typedefs[target.record].direct)
        .push_back(&alias);
  }
  const std::vector<bool> needed = records_needed_by_value();
  for (size_t i = 0; i < model.records.size(); ++i) add_record(i, typedefs[i], needed[i]);
  for (const Typedef* alias : of_void) add_typedef_alias(*alias, kPointerClass);
}

// A struct from another header gets a class only where a plain Pointer would not do.
std::vector<bool> ClassRegistry::records_needed_by_value() const {
  std::vector<bool> needed(model_.records.size(), false);
  const std::function<void(const Type&)> visit = [&](const Type& type) {
    const Type& core = element_of(type);
    if (const Type* function = pointed_function(core)) {
      visit(*function->inner);
      for (const Parameter& parameter : function->parameters) {
        if (core_of(*parameter.type).kind != Kind::Array) visit(*parameter.type);
      }
    } else if (core.kind == Kind::Record && !needed[core.record]) {
      needed[core.record] = true;
      for (const Field& field : model_.records[core.record].fields) visit(*field.type);
    }
  };
  for_each_declaration(model_, [&](const Declaration& declaration, const Type* type) {
    if (type != nullptr && rules_.is_ours(declaration)) visit(*type);
  });
  for (const Typedef& alias : model_.typedefs) {
    if (rules_.is_ours(alias)) visit(*alias.type);
  }
  return needed;
}

void ClassRegistry::add_record(size_t index, const Typedefs& typedefs, bool is_needed) {
  const Record& record = model_.records[index];
  RecordClass& entry = records_[index];
  const Typedef* main_typedef = nullptr;
  for (const Typedef* alias : typedefs.direct) {
    const bool is_main = alias->name == record.defining_typedef || !record.is_complete;
    if (is_main && main_typedef == nullptr) main_typedef = alias;
  }
  if (main_typedef == nullptr && record.name.empty() && !typedefs.handles.empty()) {
    main_typedef = typedefs.handles.front();
  }
  if (main_typedef != nullptr) entry.names.push_back(main_typedef->qualified_name);
  if (!record.name.empty()) entry.names.push_back(record.qualified_name);
  for (const Typedef* alias : typedefs.direct) {
    // Skipping a second name does not skip the struct.
    if (!is_set(rules_.of(*alias).skip)) entry.names.push_back(alias->qualified_name);
  }
  entry.rule = &rules_.of_names(entry.names);
  if (entry.names.empty() || record.spelling.empty()) return;

  if (const auto inherited = find_by_type(entry.names.front())) {
    entry.qualified_name = *inherited;
    return;
  }
  const Info& rule = *entry.rule;
  const bool is_ours = rules_.is_ours(record) || (is_needed && record.is_plain);
  if (has_entries(rule.cpp_types) || (!is_ours && !has_java_types(rule) && !rule.base)) return;

  std::string name = class_name(main_typedef != nullptr ? main_typedef->name : record.name);
  if (has_entries(rule.java_names)) name = rule.java_names->front();
  if (has_java_types(rule)) {
    const auto& entries = has_entries(rule.pointer_types) ? rule.pointer_types : rule.value_types;
    name = parse_annotated_type(entries->front()).value().type;
    if (standard_type(name)) return;
    if (const auto existing = find(name)) {
      entry.qualified_name = *existing;
      return;
    }
  }
  add_record_class(index, name, typedefs);
}

void ClassRegistry::add_record_class(size_t index, const std::string& name,
                                     const Typedefs& typedefs) {
  const Record& record = model_.records[index];
  RecordClass& entry = records_[index];
  const Info& rule = *entry.rule;
  Declaration named = record;
  named.qualified_name = entry.names.front();
  try {
    rules_.require_wanted(record, rule);
  } catch (const Unbindable& why) {
    report_.skipped("struct", named, why);
    if (is_set(rule.skip) && has_java_types(rule)) entry.qualified_name = name;
    return;
  }
  report_.bound("struct", named);
  if (record.is_complete && !record.is_plain) {
    report_.skipped(
        "member", named,
        Unbindable("it is bound as an opaque handle: C++ classes are not supported yet"));
  }

  if (record.is_plain && record.needs_construction) {
    report_.skipped("member", named,
                    Unbindable("Java cannot allocate it: C++ constructors are not supported yet"));
  }

  JavaClass& java = add(record.is_plain ? JavaClass::Kind::Struct : JavaClass::Kind::Handle, name,
                        entry.names.front());
  java.base = rule.base ? find(*rule.base).value_or(*rule.base) : kPointerClass;
  java.order = record.order;
  java.doc = parse_doc_comment(record.comment);
  for (const auto* list : {&typedefs.direct, &typedefs.handles}) {
    for (const Typedef* alias : *list) {
      if (java.doc.lines.empty()) java.doc = parse_doc_comment(alias->comment);
    }
  }
  java.annotations = rules_.annotations_for(record, rule);
  java.is_constructible = !is_set(rule.purify) && !record.needs_construction;
  if (record.is_plain) {
    java.cpp_type = record.spelling;
    java.allocates = true;
    java.alignment = extra_alignment(record);
    classes_.sized.insert(java.qualified_name);
  }
  entry.qualified_name = java.qualified_name;
  entry.generated = &java;

  if (has_java_types(rule) || rule.java_names) return;
  for (const Typedef* alias : typedefs.direct.empty() ? typedefs.handles : typedefs.direct) {
    if (alias->name != unqualified(entry.names.front()))
      add_typedef_alias(*alias, java.qualified_name);
  }
}

void ClassRegistry::add_typedef_alias(const Typedef& alias, const std::string& base) {
  if (!rules_.is_ours(alias)) return;
  const Info& rule = rules_.of(alias);
  if (has_java_types(rule) || has_entries(rule.cpp_types)) return;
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
  if (knows_size(base)) classes_.sized.insert(java.qualified_name);
  return java;
}

JavaClass& ClassRegistry::add(JavaClass::Kind kind, const std::string& name,
                              const std::string& type_key, const std::string& outer) {
  const std::string& global = plan_.classes.front().qualified_name;
  const std::string& scope = outer.empty() ? scope_ : outer;
  // Java refuses a class named like one that encloses it, and one named like the first part of the
  // package would hide that package.
  const std::vector<std::string> enclosing = split(scope, '.');
  const bool hides = name == enclosing.front() || name == simple_name(global) ||
                     (!outer.empty() && name == enclosing.back());
  JavaClass& java = plan_.classes.emplace_back();
  java.kind = kind;
  java.qualified_name = qualified_names_.claim(qualify(scope, hides ? name + "_" : name));
  java.outer = outer.empty() && scope_ != global ? "" : scope;
  java.key = keys_.claim(replace_all(java.qualified_name.substr(scope_.size() + 1), ".", "_"));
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
  if (!qualifier_of(name).empty()) return name;
  return {};
}

std::optional<std::string> ClassRegistry::find_by_type(const std::string& key) const {
  const auto found = classes_.by_type.find(key);
  if (found == classes_.by_type.end()) return {};
  return found->second;
}

bool ClassRegistry::knows_size(const std::string& qualified_name) const {
  return classes_.sized.contains(qualified_name);
}

}  // namespace infobind
