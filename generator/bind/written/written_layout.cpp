#include "generator/bind/written/written_layout.h"

#include "generator/bind/written/declared_functions.h"
#include "infomap/text.h"

namespace infobind {
namespace {

bool compiles(const std::string& expression, const WrittenTools& tools) {
  Draft draft;
  draft.native.result.carrier = Carrier::I64;
  draft.wrapper().work = cpp::name(expression);
  return tools.routines.can_link(draft);
}

std::vector<Layout::Entry> fields_of(const WrittenMember& written, const Record* record) {
  std::vector<Layout::Entry> entries;
  if (record == nullptr) return entries;
  for (const Field& field : record->fields) {
    const auto accesses_it = [&](const WrittenMember& member) {
      return member.kind == WrittenMember::Kind::Native && !member.type.has("NoOffset") &&
             cpp_name_of(member) == field.name;
    };
    if (!field.bit_width && core_of(*field.type).kind != Type::Kind::Reference &&
        std::ranges::any_of(written.members, accesses_it)) {
      entries.push_back({field.name, false});
    }
  }
  return entries;
}

void add_casts(JavaClass& java, const ClassFacts& facts, const WrittenTools& tools) {
  const ClassFacts& above = tools.context.classes.facts_of(facts.base);
  if (!above.knows_size || !above.type) return;
  const auto record_of = [](const std::string& java_name, const Type& type) {
    Record record;
    record.name = simple_name(java_name);
    record.spelling = spell(type);
    return record;
  };
  const Record derived = record_of(java.qualified_name, *facts.type);
  const Record base = record_of(facts.base, *above.type);
  // Java's superclass need not be one in C++.
  if (!compiles(
          "sizeof(char[__is_base_of(" + base.spelling + ", " + derived.spelling + ") ? 1 : -1])",
          tools)) {
    return;
  }
  PointerClass& pointer = java.as<PointerClass>();
  pointer.upcast = {facts.base, tools.helpers.cast(cpp::CastKind::Static, derived, base)};
  BaseCast& downcast = pointer.downcasts.emplace_back(BaseCast{facts.base});
  try {
    downcast.helper = tools.helpers.cast(cpp::CastKind::Static, base, derived);
  } catch (const Unbindable&) {
    downcast.is_impossible = true;
  }
}

}  // namespace

void lay_out(const WrittenMember& written, JavaClass& java, const WrittenTools& tools) {
  ClassTable& classes = tools.context.classes;
  ClassFacts& facts = classes.facts_of(java);
  java.kind = PointerClass{.is_constructible = false};
  if (written.type.has("Opaque")) return;
  const std::string type = spell(*facts.type);
  if (!compiles("sizeof(" + type + ")", tools)) {
    // A subclass that only Java has stands for the type of its superclass.
    const ClassFacts& above = classes.facts_of(facts.base);
    if (above.type && !written.type.has("Name") && !compiles("sizeof(" + type + "*)", tools)) {
      facts.type = above.type;
      facts.cpp_scope = above.cpp_scope;
      facts.knows_size = above.knows_size;
    }
    return;
  }
  const auto has_own_size = [](const WrittenMember& member) {
    return member.name == "sizeof" && member.parameters.empty();
  };
  // A typed pointer counts its own elements.
  const auto root = standard_type(classes.shared().lineage_of(java.qualified_name).back());
  if ((root && element_size(*root)) || std::ranges::any_of(written.members, has_own_size)) return;
  facts.knows_size = true;
  java.as<PointerClass>().layout = {
      facts.type, fields_of(written, declared_class(*facts.type, tools.context.model))};
  add_casts(java, facts, tools);
}

}  // namespace infobind
