#include "generator/bind/classes/record_class_maker.h"

#include "generator/bind/classes/instance_names.h"
#include "generator/bind/classes/record_names.h"
#include "generator/bind/classes/record_usage.h"
#include "generator/bind/rules/adapters.h"
#include "generator/bind/rules/doc_comment.h"
#include "generator/model/standard_library.h"
#include "generator/plan/java_types.h"
#include "infomap/rule_key.h"
#include "infomap/text.h"

namespace infobind {
namespace {

std::string last_part_of(const std::string& name) {
  const size_t colons = name.rfind("::");
  return colons == std::string::npos ? name : name.substr(colons + 2);
}

// For a typedef whose class no signature has.
std::string no_key(const std::string& /*name*/) { return ""; }

bool drops_uses(const Info& rule) {
  return is_set(rule.skip) && !has_java_types(rule) && adapter_in(rule) == Adapter::None;
}

// The record at the end of any pointers, references and arrays.
std::optional<size_t> record_in(const Type& type) {
  const Type& core = element_of(type);
  if (core.kind == Type::Kind::Pointer || core.kind == Type::Kind::Reference)
    return record_in(*core.inner);
  return core.kind == Type::Kind::Record ? std::optional(core.record) : std::nullopt;
}

// A typed pointer has a "long size()", which Java lets no subclass declare with another result. The
// class of a struct that does so gets the pointer's accessors from a base without that method.
std::string base_for(const Record& record, const std::string& wanted) {
  const auto standard = standard_type(wanted);
  if (!standard || !element_size(*standard) || wanted == kPointerPointerClass) return wanted;
  const auto clashes = [](const std::string& name, const Type& result) {
    const Type& core = core_of(result);
    const bool is_integer = core.kind == Type::Kind::Signed || core.kind == Type::Kind::Unsigned;
    return name == "size" && !(is_integer && core.size == 8);
  };
  const bool has_clash =
      std::ranges::any_of(record.fields,
                          [&](const Field& field) { return clashes(field.name, *field.type); }) ||
      std::ranges::any_of(record.methods, [&](const Function& method) {
        return method.type->parameters.empty() && clashes(method.name, *method.type->inner);
      });
  return has_clash
             ? "org.infobind.internal." + replace_all(simple_name(wanted), "Pointer", "Struct")
             : wanted;
}

class RecordClassMaker {
 public:
  RecordClassMaker(const Model& model, Rules& rules, ClassTable& classes, Report& report)
      : records(model, rules, classes.global()),
        model_(model),
        rules_(rules),
        classes_(classes),
        report_(report),
        names_(model, rules),
        is_needed_(records_needing_classes(model, rules)) {}

  void add_all() {
    // A class that a rule names keeps that name, whatever an instance would be called.
    for (const auto& named : names_.instance_keys()) add_record(named.first);
    for (size_t i = 0; i < model_.records.size(); ++i) {
      if (!model_.records[i].is_templated) add_record(i);
    }
    for (size_t i = 0; i < model_.records.size(); ++i) add_record(i);
    for (const Typedef* alias : names_.typedefs_of_void())
      add_typedef_alias(*alias, kPointerClass, alias_key);
    // A typedef comes after the one that it names.
    for (const Typedef& alias : model_.typedefs) add_second_alias(alias);
  }

  RecordClasses records;

 private:
  void add_record(size_t index);
  TypePtr stand_in_for(size_t index, size_t argument) const;
  void inherit_skip(size_t index);
  bool wants_class(size_t index) const;
  bool is_renamed(size_t index) const {
    return has_java_types(*records.at(index).rule) || records.at(index).rule->java_names;
  }
  // An instance that no rule names goes on having its typedef's name in results.
  bool typedefs_have_classes(size_t index) const {
    return rules_.follows(&Info::typedef_classes) &&
           (!model_.records[index].is_templated || is_renamed(index));
  }
  std::string own_name(size_t index, const Typedef* main_typedef) const;
  void add_other_spellings(size_t index);
  void add_aliases(size_t index, const std::string& name);
  std::string free_name(const Declaration& declaration, const std::string& name) const;
  void add_class(size_t index, const std::string& name);
  void add_written_class(size_t index);
  void add_generated_class(size_t index, const std::string& name);
  void find_bases(RecordClass& entry, const Record& record, const Base& way);
  Doc doc_of(size_t index) const;
  void add_typedef_alias(const Typedef& alias, const std::string& base,
                         decltype(&alias_key) key_of);
  void add_second_alias(const Typedef& alias);

  const Model& model_;
  Rules& rules_;
  ClassTable& classes_;
  Report& report_;
  RecordNames names_;
  std::vector<bool> is_needed_;
};

void RecordClassMaker::add_record(size_t index) {
  const Record& record = model_.records[index];
  RecordClass& entry = records.at(index);
  if (entry.rule != nullptr) return;
  const RecordNames::Found found = names_.find(index);
  entry.names = found.names;
  entry.rule = found.rule;
  inherit_skip(index);
  if (entry.names.empty() || record.spelling.empty()) return;
  if (const auto inherited = classes_.find_by_type(entry.names.front())) {
    entry.qualified_name = *inherited;
    return;
  }
  if (!wants_class(index)) return;

  const Info& rule = *entry.rule;
  std::string name = class_name(own_name(index, found.main_typedef));
  if (!record.template_name.empty()) name = class_name(instance_name(record, model_));
  name = has_entries(rule.java_names) ? rule.java_names->front() : free_name(record, name);
  if (has_java_types(rule)) {
    const auto& entries = has_entries(rule.pointer_types) ? rule.pointer_types : rule.value_types;
    name = parse_annotated_type(entries->front()).value().type;
    if (standard_type(name)) return;
    // "Outer.Inner" is how JavaCPP names a nested class.
    if (!records.outer_of(record).empty() &&
        qualifier_of(name) == simple_name(records.outer_of(record))) {
      name = simple_name(name);
    } else if (const auto existing = classes_.find(name)) {
      entry.qualified_name = *existing;
      return;
    }
  }
  add_class(index, name);
}

// Null if no key of the instance writes this argument as a typedef with Java types.
TypePtr RecordClassMaker::stand_in_for(size_t index, size_t argument) const {
  const auto [first, last] = names_.instance_keys().equal_range(index);
  for (auto key = first; key != last; ++key) {
    const std::vector<TypePtr>& written = core_of(*model_.named_types.at(key->second)).arguments;
    if (argument < written.size() && written[argument] &&
        written[argument]->kind == Type::Kind::Typedef &&
        has_java_types(rules_.of_type(*written[argument], false))) {
      return written[argument];
    }
  }
  return nullptr;
}

// Skipping a class skips what is nested in it, its subclasses and the containers of it.
void RecordClassMaker::inherit_skip(size_t index) {
  const Record& record = model_.records[index];
  RecordClass& entry = records.at(index);
  std::vector<size_t> sources;
  if (record.parent) sources.push_back(*record.parent);
  entry.arguments = record.arguments;
  for (size_t i = 0; i < record.arguments.size() && is_standard(record); ++i) {
    const auto held = record.arguments[i] ? record_in(*record.arguments[i]) : std::nullopt;
    if (!held) continue;
    add_record(*held);
    if (TypePtr stand_in = drops_uses(*records.at(*held).rule) ? stand_in_for(index, i) : nullptr) {
      entry.arguments[i] = std::move(stand_in);
    } else {
      sources.push_back(*held);
    }
  }
  const auto first_base = std::ranges::find(record.bases, Visibility::Public, &Base::access);
  if (first_base != record.bases.end() && !entry.rule->base) sources.push_back(first_base->record);
  for (const size_t source : sources) {
    add_record(source);
    if (drops_uses(*records.at(source).rule) && !is_set(entry.rule->skip)) {
      entry.rule = records.at(source).rule;
    }
  }
}

bool RecordClassMaker::wants_class(size_t index) const {
  const Record& record = model_.records[index];
  const Info& rule = *records.at(index).rule;
  const bool can_have_class = is_standard(record) ? is_container(record) : record.is_complete;
  const bool is_ours = (rules_.is_ours(record) && !is_standard(record)) ||
                       (is_needed_[index] && (can_have_class || record.is_plain));
  const bool is_adapted = adapter_in(rule) != Adapter::None && has_java_types(rule) &&
                          (record.is_templated || !is_smart_pointer(adapter_in(rule)));
  return (is_ours || has_java_types(rule) || rule.base) && !has_entries(rule.cpp_types) &&
         !is_adapted && !is_smart_pointer(built_in_adapter(record));
}

std::string RecordClassMaker::own_name(size_t index, const Typedef* main_typedef) const {
  const Record& record = model_.records[index];
  if (main_typedef == nullptr) return record.name;
  const bool stands_apart = !record.name.empty() && main_typedef->name != record.defining_typedef;
  return stands_apart && typedefs_have_classes(index) ? record.name : main_typedef->name;
}

// The second of two classes with one name is told apart by its namespace.
std::string RecordClassMaker::free_name(const Declaration& declaration,
                                        const std::string& name) const {
  const std::string scope = last_part_of(scope_of(declaration.qualified_name));
  const bool is_taken = records.outer_of(declaration).empty() && classes_.is_taken(name);
  return is_taken && is_java_identifier(scope) && !is_standard(declaration) ? scope + "_" + name
                                                                            : name;
}

void RecordClassMaker::add_class(size_t index, const std::string& name) {
  const Record& record = model_.records[index];
  RecordClass& entry = records.at(index);
  const Info& rule = *entry.rule;
  Declaration named = record;
  named.qualified_name = entry.names.front();
  const char* kind = record.is_class ? "class" : "struct";
  try {
    rules_.require_wanted(record, rule);
    if (!record.problem.empty()) throw Unbindable(SkipCode::NoInstance, record.problem);
  } catch (const Unbindable& why) {
    report_.skipped(kind, named, why);
    if (is_set(rule.skip) && has_java_types(rule)) entry.qualified_name = name;
    return;
  }
  report_.bound(kind, named);
  if (rule.java_text && !is_container(record)) return add_written_class(index);

  add_generated_class(index, name);
  if (typedefs_have_classes(index)) add_other_spellings(index);
  add_aliases(index, name);
}

// Rules may name one instance twice, as "Array<double>" and as "Array<real_t>".
void RecordClassMaker::add_other_spellings(size_t index) {
  const auto [first, last] = names_.instance_keys().equal_range(index);
  for (auto key = first; key != last; ++key) {
    const Info& rule = rules_.of_exact(key->second);
    if (!has_entries(rule.pointer_types) || is_set(rule.skip)) continue;
    const std::string name = parse_annotated_type(rule.pointer_types->front()).value().type;
    if (!standard_type(name) && !classes_.find(name))
      classes_.add_alias(name, "", records.at(index).qualified_name);
  }
}

void RecordClassMaker::add_aliases(size_t index, const std::string& name) {
  const Record& record = model_.records[index];
  const RecordClass& entry = records.at(index);
  const RecordNames::Typedefs& typedefs = names_.typedefs_of(index);
  for (const Typedef* alias : typedefs.direct.empty() ? typedefs.handles : typedefs.direct) {
    if (alias->name == name) continue;
    if (typedefs_have_classes(index)) {
      if (alias->name == record.name || alias->name == record.defining_typedef) continue;
      const bool is_own_type = alias->names_tag && (!typedefs.direct.empty() ||
                                                    (!record.is_complete && !is_renamed(index)));
      add_typedef_alias(*alias, entry.qualified_name, is_own_type ? alias_key : no_key);
    } else if ((record.is_class || !is_renamed(index)) &&
               alias->name != last_part_of(entry.names.front())) {
      add_typedef_alias(*alias, entry.qualified_name, alias_key);
    }
  }
}

void RecordClassMaker::add_written_class(size_t index) {
  const Record& record = model_.records[index];
  RecordClass& entry = records.at(index);
  const std::vector<WrittenMember>& members = rules_.members_of(*entry.rule);
  const auto first = std::ranges::find(members, WrittenMember::Kind::Class, &WrittenMember::kind);
  if (first == members.end()) return;
  entry.written =
      &classes_.add(WrittenClass{}, first->name, entry.names.front(), records.outer_of(record));
  entry.written->order = record.order;
  entry.qualified_name = entry.written->qualified_name;
  classes_.facts_of(*entry.written).type = glue_type_of(record);
  classes_.facts_of(*entry.written).cpp_scope = record.qualified_name;
}

void RecordClassMaker::add_generated_class(size_t index, const std::string& name) {
  const Record& record = model_.records[index];
  RecordClass& entry = records.at(index);
  const Info& rule = *entry.rule;
  PointerClass pointer;
  pointer.is_constructible = !is_set(rule.purify) && !is_set(rule.skip_defaults) &&
                             !record.needs_construction && (record.is_plain || !record.is_complete);
  if (record.is_complete) {
    pointer.layout = {.type = glue_type_of(record),
                      .may_be_base = model_.uses_cpp && !record.abilities.is_final,
                      .mangled_name = record.mangled_name};
    pointer.has_size = true;
    pointer.alignment = extra_alignment(record);
  }
  JavaClass& java =
      classes_.add(std::move(pointer), name, entry.names.front(), records.outer_of(record));
  entry.qualified_name = java.qualified_name;
  entry.generated = &java;

  find_bases(entry, record, {.record = index, .is_at_start = true});
  const auto is_extendable = [&](const Base& base) {
    return !contains(entry.flattened, base.record);
  };
  std::ranges::stable_partition(entry.bases, is_extendable);
  const bool extends = !entry.bases.empty() && is_extendable(entry.bases.front());
  java.base = extends ? records.at(entry.bases.front().record).qualified_name : kPointerClass;
  // One rule may name the class after a typedef, and another give that typedef the base.
  Info::Text base = rule.base;
  for (const Typedef* alias : names_.typedefs_of(index).direct) {
    if (!base && alias->name == name) base = rules_.of(*alias).base;
  }
  if (base) java.base = base_for(record, classes_.find_base(*base));
  const JavaClass* above = classes_.generated(java.base);
  java.as<PointerClass>().has_written_ancestor =
      above != nullptr && above->is<PointerClass>()
          ? above->as<PointerClass>().has_written_ancestor
          : base && !java.base.starts_with("org.infobind.");

  java.order = record.order;
  java.doc = doc_of(index);
  java.annotations = rules_.annotations_for(record, rule);
  ClassFacts& facts = classes_.facts_of(java);
  facts.base = java.base;
  facts.type = glue_type_of(record);
  facts.knows_size = record.is_complete;
  if (record.is_complete) facts.mangled_name = record.mangled_name;
}

void RecordClassMaker::find_bases(RecordClass& entry, const Record& record, const Base& way) {
  for (Base base : record.bases) {
    if (base.access != Visibility::Public) continue;
    add_record(base.record);
    base.is_at_start &= way.is_at_start;
    base.is_virtual |= way.is_virtual;
    const RecordClass& above = records.at(base.record);
    if (!above.qualified_name.empty()) entry.bases.push_back(base);
    if (!is_set(above.rule->skip) &&
        (above.qualified_name.empty() || is_set(above.rule->flatten))) {
      entry.flattened.push_back(base.record);
      find_bases(entry, model_.records[base.record], base);
    }
  }
}

// C headers often document the typedef and not the struct.
Doc RecordClassMaker::doc_of(size_t index) const {
  const Record& record = model_.records[index];
  Doc doc = is_standard(record) ? Doc{} : parse_doc_comment(record.comment);
  const RecordNames::Typedefs& typedefs = names_.typedefs_of(index);
  for (const auto* list : {&typedefs.direct, &typedefs.handles}) {
    for (const Typedef* alias : *list) {
      if (doc.lines.empty() && !record.is_templated) doc = parse_doc_comment(alias->comment);
    }
  }
  return doc;
}

void RecordClassMaker::add_second_alias(const Typedef& alias) {
  const Type& named = *alias.type->inner;
  if (named.kind != Type::Kind::Typedef || core_of(named).kind != Type::Kind::Record) return;
  const RecordClass& entry = records.at(core_of(named).record);
  const bool is_plain_class =
      entry.written == nullptr && !is_set(entry.rule->skip) && !entry.qualified_name.empty();
  if (!is_plain_class || classes_.find(class_name(alias.name))) return;
  const auto first = classes_.find_by_type(alias_key(named.name));
  const auto second = classes_.find_by_type(second_alias_key(named.name));
  add_typedef_alias(alias, second.value_or(first.value_or(entry.qualified_name)),
                    typedefs_have_classes(core_of(named).record) ? no_key : second_alias_key);
}

void RecordClassMaker::add_typedef_alias(const Typedef& alias, const std::string& base,
                                         decltype(&alias_key) key_of) {
  if (!rules_.is_ours(alias) || alias.parent) return;
  const Info& rule = rules_.of(alias);
  if (has_java_types(rule) || rule.java_text || has_entries(rule.cpp_types)) return;
  try {
    rules_.require_wanted(alias, rule);
  } catch (const Unbindable& why) {
    report_.skipped("typedef", alias, why);
    return;
  }
  const MemberHead head = rules_.head_for(alias, rule, class_name);
  const bool takes_base = rule.base && base == kPointerClass;
  const bool is_free_to_rename = key_of == second_alias_key && !has_entries(rule.java_names);
  JavaClass& java = classes_.add_alias(
      is_free_to_rename ? classes_.caseless_name(head.name) : head.name,
      key_of(alias.qualified_name), takes_base ? classes_.find_base(*rule.base) : base);
  java.order = alias.order;
  java.doc = head.doc;
  java.as<PointerClass>().is_constructible &= !is_set(rule.purify);
}

}  // namespace

RecordClasses make_record_classes(const Model& model, Rules& rules, ClassTable& classes,
                                  Report& report) {
  RecordClassMaker maker(model, rules, classes, report);
  maker.add_all();
  return std::move(maker.records);
}

}  // namespace infobind
