#include "generator/bind/members/owned_results.h"

#include <fmt/core.h>

#include <algorithm>

#include "infomap/text.h"

namespace infobind {
namespace {

using Kind = Type::Kind;

// The T of a T** or a T*& through which a call can give an object; otherwise null.
const Type* output_object(const Type& parameter) {
  const Type& outer = core_of(parameter);
  if (!is_indirect(outer) || is_const(*outer.inner)) return nullptr;
  const Type& inner = core_of(*outer.inner);
  return inner.kind == Kind::Pointer ? inner.inner.get() : nullptr;
}

}  // namespace

OwnedResults::OwnedResults(const BindContext& context, Linkage& linkage, HelperNatives& helpers,
                           DraftMaker make_draft)
    : context_(context), linkage_(linkage), helpers_(helpers), make_draft_(std::move(make_draft)) {
  for (const Function& function : context.model.functions)
    functions_.emplace(function.qualified_name, &function);
  for (const Record& record : context.model.records) {
    for (const Function& method : record.methods) {
      if (method.role == Function::Role::Static && method.access == Visibility::Public)
        functions_.emplace(method.qualified_name, &method);
    }
  }
}

void OwnedResults::apply(const DeclaredCall& declared, const Info& rule, Draft& draft) {
  std::vector<JavaValue> forms = draft.result.forms;
  std::erase_if(forms, [](const JavaValue& form) {
    return is_heap_data(form) || !form.is<transfer::Address>();
  });
  if (forms.empty()) return own_outputs(declared, rule, draft);

  const Type& result = core_of(*declared.function.type->inner);
  const Transfer transfer = transfer_for(is_indirect(result) ? *result.inner : result, rule, draft);
  // A String is copied, and its memory freed at once.
  if (std::holds_alternative<transfer::Owned>(transfer) &&
      forms.front().type.form == JavaType::Form::String) {
    forms.front().type = standard_type("BytePointer").value();
  }
  forms.front().transfer = transfer;
  draft.result.forms = {forms.front()};
}

void OwnedResults::own_outputs(const DeclaredCall& declared, const Info& rule, Draft& draft) {
  std::vector<std::pair<size_t, const Type*>> outputs;
  for (size_t i = 0; i < declared.parameters.size(); ++i) {
    const Type* object = output_object(*declared.parameters[i]->type);
    if (object != nullptr && draft.parameters[i].forms.front().is<transfer::Cell>())
      outputs.emplace_back(i, object);
  }
  // Beside an object, a function often gives a message or the rest of a text.
  const auto keep_only = [&](const auto& is_meant) {
    const auto is_other = [&](const auto& output) { return !is_meant(*output.second); };
    if (!std::ranges::all_of(outputs, is_other)) std::erase_if(outputs, is_other);
  };
  keep_only([&](const Type& object) { return deleter_for(rule, object) != nullptr; });
  keep_only([](const Type& object) { return !is_const(object); });
  keep_only([](const Type& object) { return core_of(object).kind == Kind::Record; });
  if (outputs.empty()) {
    throw Unbindable(SkipCode::NothingToOwn,
                     fmt::format("the rule at {} makes Java own its result, which is no pointer",
                                 to_string(rule.location)));
  }
  for (const auto& [index, object] : outputs) {
    draft.lifetimes.owned_outputs.emplace(index, transfer_for(*object, rule, draft));
    // Nothing would free an object that came out into an array.
    draft.parameters[index].table.reset();
    std::erase_if(draft.parameters[index].forms, is_heap_data);
  }
}

Transfer OwnedResults::transfer_for(const Type& object, const Info& rule, Draft& draft) {
  const Type& core = core_of(object);
  const bool is_class = core.kind == Kind::Record && context_.model.records[core.record].is_class;
  const bool is_array = rule.deleter == "delete[]";
  if (is_array || rule.deleter == "delete" || (!rule.deleter && is_class)) {
    const bool is_whole = core.kind == Kind::Record
                              ? context_.model.records[core.record].is_complete
                              : core.kind != Kind::Void;
    if (rule.deleter && (!is_whole || context_.model.language != Language::Cpp)) {
      report_unfit(rule, object);
      return transfer::Adopted{};
    }
    const TypePtr type = core.spelling.empty() ? unqualified(core) : named_type(core.spelling);
    return transfer::Owned{is_array ? helpers_.array_deleter(type) : helpers_.deleter(type),
                           is_array};
  }
  if (!rule.deleter || (rule.deleter == "free" && !functions_.contains("free")))
    return transfer::Adopted{};

  const Function* frees = deleter_for(rule, object);
  if (frees == nullptr) {
    report_unfit(rule, object);
    return transfer::Adopted{};
  }
  if (!draft.routine.deleter) {
    const Draft planned = make_draft_(*frees);
    NativeFunction deleter = planned.native;
    if (deleter.parameters[0].value.carrier != Carrier::Address ||
        needs_code(deleter.parameters[0].value) || deleter.result.is(Passing::Pointee)) {
      report_unfit(rule, object);
      return transfer::Adopted{};
    }
    linkage_.link(deleter, planned.callee);
    deleter.name = linkage_.names().claim(variable_name(draft.routine.name + "_deleter"));
    draft.routine.deleter = std::move(deleter);
  }
  return transfer::Adopted{.is_by_cell = taking_of(*frees, object) == Taking::ByCell};
}

const Function* OwnedResults::deleter_for(const Info& rule, const Type& object) const {
  const auto [first, last] = functions_.equal_range(rule.deleter.value_or(""));
  const Function* found = nullptr;
  for (auto entry = first; entry != last; ++entry) {
    if (taking_of(*entry->second, object) == Taking::Not) continue;
    const Type& taken = *core_of(*entry->second->type->parameters.front().type).inner;
    if (found == nullptr || canonical(*unqualified(taken)) == canonical(*unqualified(object)))
      found = entry->second;
  }
  return found;
}

OwnedResults::Taking OwnedResults::taking_of(const Function& deleter, const Type& object) const {
  const std::vector<Parameter>& parameters = deleter.type->parameters;
  if (parameters.size() != 1) return Taking::Not;
  const Type& parameter = core_of(*parameters.front().type);
  if (!is_indirect(parameter)) return Taking::Not;
  const Type* in_cell = output_object(parameter);
  if (in_cell != nullptr && core_of(object).kind != Kind::Pointer && starts_with(object, *in_cell))
    return Taking::ByCell;
  return parameter.kind != Kind::Reference && starts_with(object, *parameter.inner)
             ? Taking::Directly
             : Taking::Not;
}

// Whether a pointer to `object` is also one to `part`, as C code would cast it.
bool OwnedResults::starts_with(const Type& object, const Type& part) const {
  const Type& whole = element_of(object);
  const Type& first = element_of(part);
  if (whole.kind == Kind::Void || first.kind == Kind::Void) return true;
  if (whole.kind != Kind::Record)
    return first.kind != Kind::Record && (first.size == whole.size || first.size == 1);
  if (first.kind == Kind::Record && first.record == whole.record) return true;
  const Record& record = context_.model.records[whole.record];
  const auto is_first_base = [&](const Base& base) {
    Type type;
    type.kind = Kind::Record;
    type.record = base.record;
    return base.is_at_start && starts_with(type, part);
  };
  const auto is_first_field = [&](const Field& field) {
    return field.bit_offset == 0 && element_of(*field.type).kind == Kind::Record &&
           starts_with(*field.type, part);
  };
  return std::ranges::any_of(record.bases, is_first_base) ||
         std::ranges::any_of(record.fields, is_first_field);
}

void OwnedResults::report_unfit(const Info& rule, const Type& object) const {
  const std::string& name = *rule.deleter;
  const auto found = functions_.find(name);
  std::string problem;
  if (name == "delete" || name == "delete[]") {
    problem = fmt::format("cannot free '{}*': it needs C++ and a complete type", display(object));
  } else if (found == functions_.end()) {
    std::vector<std::string> names;
    for (const auto& entry : functions_) names.push_back(entry.first);
    problem = "is not in the bound headers" + suggestion(name, names);
  } else {
    const Type& type = *found->second->type;
    problem = fmt::format("must take one pointer, to '{0}' or to '{0}*', but takes {1}",
                          display(object), parameter_list(type, type.parameters.size()));
  }
  context_.diagnostics.error(rule.location, fmt::format("the deleter '{}' {}", name, problem));
}

}  // namespace infobind
