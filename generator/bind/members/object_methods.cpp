#include "generator/bind/members/object_methods.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace infobind {
namespace {

std::set<size_t> printable_records(const BindContext& context) {
  const Model& model = context.model;
  std::set<size_t> records;
  for (const Function& function : model.functions) {
    const std::vector<Parameter>& parameters = function.type->parameters;
    if (function.name != "operator<<" || parameters.size() != 2) continue;
    const Type& stream = core_of(without_reference(*parameters[0].type));
    const Type& object = core_of(without_reference(*parameters[1].type));
    if (stream.kind == Type::Kind::Record && object.kind == Type::Kind::Record &&
        model.records[stream.record].qualified_name == "std::basic_ostream<char>") {
      records.insert(object.record);
    }
  }
  for (size_t i = 0; i < model.records.size(); ++i) {
    const Record& record = model.records[i];
    if (!is_standard(record) && model.printable_templates.contains(record.template_name))
      records.insert(i);
  }
  return records;
}

bool has_own_to_string(const JavaClass& java, const SharedClasses& classes) {
  return std::ranges::any_of(classes.lineage_of(java.qualified_name), [&](const std::string& name) {
    const ClassFacts& facts = classes.facts_of(name);
    const auto method = facts.methods.find("toString()");
    return facts.written_methods.contains("toString") ||
           (method != facts.methods.end() && method->second.meaning);
  });
}

void draft_comparison(const Record& record, const JavaClass& java, Draft& draft) {
  const TypePtr type = with_const(*glue_type_of(record));
  draft.routine.name = kEqualsMethod;
  draft.set_result(number_crossing(primitive_type("boolean"), named_type("bool")));
  const cpp::Expression self = draft.add_receiver(java, type);
  const cpp::Expression other =
      draft.add_parameter("other", {{Carrier::Address, Passing::Referent, type},
                                    {{.type = pointer_type(java.qualified_name),
                                      .transfer = transfer::Copy{},
                                      .is_required = true,
                                      .cast_to = java.qualified_name}}});
  draft.wrapper().work = cpp::make(cpp::Infix{self, "==", other});
}

void draft_hash(const Record& record, const JavaClass& java, RoutineBinder& routines,
                Draft& draft) {
  const TypePtr type = glue_type_of(record);
  draft.routine.name = kHashMethod;
  draft.set_result(number_crossing(primitive_type("long"), named_type("unsigned long long")));
  draft.wrapper().work = cpp::call(cpp::make(cpp::Temporary{instance_of("std::hash", type), {}}),
                                   {draft.add_receiver(java, with_const(*type))});
  // Nothing tells which bytes operator== looks at, so only a constant is sure to agree with it.
  if (!routines.can_link(draft)) draft.wrapper().work = cpp::name("0");
}

}  // namespace

void bind_equality(const BindContext& context, RoutineBinder& routines) {
  for (size_t i = 0; i < context.model.records.size(); ++i) {
    const Record& record = context.model.records[i];
    const RecordClass& entry = context.records.at(i);
    JavaClass* java = entry.generated;
    if (java == nullptr || !entry.rule->equality.value_or(is_set(context.rules.global().equality)))
      continue;
    const auto add = [&](const std::function<void(Draft&)>& fill) {
      Draft draft;
      draft.routine.order = record.order;
      draft.routine.is_protected = true;
      draft.lifetimes.changes_receiver = false;
      fill(draft);
      routines.add(*java, draft);
    };
    try {
      add([&](Draft& draft) { draft_comparison(record, *java, draft); });
      add([&](Draft& draft) { draft_hash(record, *java, routines, draft); });
      java->as<PointerClass>().has_equality = true;
    } catch (const Unbindable& why) {
      // The global rule speaks for the classes that have the operator.
      if (!entry.rule->equality) continue;
      context.diagnostics.warning(
          entry.rule->location,
          fmt::format("'equality' has no effect on '{}': {}", record.qualified_name, why.reason));
    }
  }
}

void bind_printing(const BindContext& context, RoutineBinder& routines) {
  for (const size_t index : printable_records(context)) {
    const Record& record = context.model.records[index];
    JavaClass* java = context.records.at(index).generated;
    if (java == nullptr || is_standard(record) ||
        has_own_to_string(*java, context.classes.shared()))
      continue;
    routines.add_extra(*java, record, "toString", [&](Draft& draft) {
      const TypePtr type = glue_type_of(record);
      draft.routine.role = Routine::Role::Description;
      draft.routine.doc.lines = {"Returns what `operator<<` writes."};
      draft.lifetimes.changes_receiver = false;
      draft.set_result({{Carrier::Address}, {{standard_type("String").value(), transfer::Text{}}}});
      const cpp::Expression object =
          cpp::call(Support::Objects, "address_of", {draft.add_receiver(*java, type)});
      draft.wrapper().work =
          cpp::call(Support::Printing, "box_printed", {cpp::make(cpp::Printer{type}), object});
    });
  }
}

}  // namespace infobind
