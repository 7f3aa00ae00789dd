#include "generator/bind/routines/override_planner.h"

#include "generator/bind/routines/draft.h"

namespace infobind {
namespace {

using Form = JavaType::Form;
using Kind = Type::Kind;

TypePtr required_name(const TypePtr& type) {
  if (!spell(*type).empty()) return type;
  throw Unbindable(SkipCode::UnnamedType, "glue cannot name the type '" + display(*type) + "'");
}

// Nothing tells how long the array behind a pointer is.
bool can_receive(const JavaValue& form) {
  return !is_heap_data(form) || form.is<transfer::Elements>();
}

}  // namespace

cpp::Expression own_body_call(const std::string& subclass, size_t index,
                              const cpp::Expression& is_peer, const cpp::Expressions& arguments) {
  const cpp::Expression peer =
      cpp::call(cpp::make(cpp::Helper{Support::Upcalls, "as_peer", {named_type(subclass)}}),
                {cpp::call(Support::Objects, "address_of", {receiver_value()}), is_peer});
  return cpp::method(peer, own_body_name(index), arguments);
}

Override blind_override(const Type& function) {
  Override method;
  method.result_type = required_name(function.inner);
  for (const Parameter& parameter : function.parameters) {
    method.arguments.push_back({required_name(parameter.type)});
  }
  return method;
}

OverridePlanner::OverridePlanner(const Type& function, Site site, CrossingPlanner& crossings)
    : cpp_half_(blind_override(function)) {
  if (function.is_variadic)
    throw Unbindable(SkipCode::UnsupportedSignature, "Java cannot receive variable arguments");
  site.has_glue = true;
  for (size_t i = 0; i < function.parameters.size(); ++i) {
    const Type& type = *function.parameters[i].type;
    const Type& core = core_of(type);
    site.name = function.parameters[i].name.empty() ? "arg" + std::to_string(i)
                                                    : function.parameters[i].name;
    site.use = Site::Use::ToJava;
    const Crossing& crossing = arguments_.emplace_back(crossings.plan(type, site));
    Override::Argument& argument = cpp_half_.arguments[i];
    argument.value = crossing.native;
    const JavaValue& form = crossing.forms.front();
    written_back_.emplace_back();
    if (!form.is_writable || !std::holds_alternative<Adapted>(crossing.native.passing)) continue;
    site.use = Site::Use::Parameter;
    try {
      written_back_.back() = crossings.plan(*core.inner, site);
      argument.written_back = written_back_.back()->native;
    } catch (const Unbindable&) {
      // Java cannot make every smart pointer that it can read, and then OutParameters refuses.
      if (form.is<transfer::Text, transfer::Elements>()) throw;
    }
  }

  site.use = Site::Use::Parameter;
  site.name = "result";
  set_result(*function.inner, crossings.plan(*function.inner, site));
}

OverridePlanner::OverridePlanner(const Type& function, Crossing result,
                                 std::vector<Crossing> arguments)
    : cpp_half_(blind_override(function)),
      arguments_(std::move(arguments)),
      written_back_(arguments_.size()) {
  for (size_t i = 0; i < arguments_.size(); ++i) {
    const JavaValue& form = arguments_[i].forms.front();
    if (form.is_writable && !form.is<transfer::Address, transfer::Cell>()) {
      throw Unbindable(SkipCode::CannotOverride,
                       "Java's changes to '" + display(*function.parameters[i].type) +
                           "' would not reach C++; bind the header with a 'virtualize' rule");
    }
    cpp_half_.arguments[i].value = arguments_[i].native;
  }
  set_result(*function.inner, std::move(result));
}

void OverridePlanner::set_result(const Type& type, Crossing result) {
  const Type& core = core_of(type);
  result_ = std::move(result);
  keeps_result_ = is_indirect(core);

  NativeValue& value = cpp_half_.result = result_.native;
  if (core.kind == Kind::Reference && value.is(Passing::Converted)) {
    value.passing = Passing::Remembered;
  } else if (keeps_result_ && needs_code(value) && !make_lasting(value)) {
    throw Unbindable(SkipCode::UnsupportedType,
                     "Java has no '" + display(*core.inner) + "' whose address it could return");
  }
  keeps_result_ |= core.name.starts_with("std::basic_string_view");
}

Overload OverridePlanner::natural_overload() const {
  Overload overload{result_.table.value_or(result_.forms.front()), {}};
  for (const Crossing& argument : arguments_) overload.parameters.push_back(argument.forms.front());
  // A String is what a lambda has at hand.
  if (const JavaValue* text = result_.form_for(standard_type("String").value()))
    overload.result = *text;
  return overload;
}

void OverridePlanner::add_overload(const Overload& declared, const ResultKeeper& keeper,
                                   JavaOverride& java_half) const {
  if (std::optional<JavaOverride::Method> method = method_for(declared)) {
    plan_ownership(*method, keeps_result_ ? std::optional(keeper) : std::nullopt);
    java_half.methods.push_back(std::move(*method));
  } else {
    java_half.unreachable.push_back(declared.parameters);
  }
}

std::optional<JavaOverride::Method> OverridePlanner::method_for(const Overload& declared) const {
  const JavaValue* result = result_.form_for(declared.result.type);
  // A result that was spelled with a typedef has a subclass of the class that a parameter takes.
  if (result == nullptr && declared.result.type.form == Form::Pointer) {
    result = result_.table ? &*result_.table : &result_.forms.front();
  }
  if (result == nullptr || result->type.form != declared.result.type.form) return {};
  Overload overload{*result, {}};
  overload.result.type = declared.result.type;
  std::vector<std::optional<JavaValue>> written_back;
  for (size_t i = 0; i < arguments_.size(); ++i) {
    const JavaType& type = declared.parameters[i].type;
    const JavaValue* form = arguments_[i].form_for(type);
    const JavaValue& first = arguments_[i].forms.front();
    const bool is_alias = !declared.parameters[i].cast_to.empty() &&
                          first.type.form == Form::Pointer &&
                          !declared.parameters[i].is<transfer::Cell>();
    if (form == nullptr && is_alias) form = &first;
    const JavaValue* back = written_back_[i] ? written_back_[i]->form_for(type) : nullptr;
    if (written_back_[i] && is_smart_pointer(written_back_[i]->forms.front()))
      back = &written_back_[i]->forms.front();
    if (form == nullptr || !can_receive(*form)) return {};
    overload.parameters.push_back(*form);
    overload.parameters.back().type = type;
    written_back.push_back(back != nullptr ? std::optional(*back) : std::nullopt);
  }
  return JavaOverride::Method{std::move(overload), std::move(written_back)};
}

}  // namespace infobind
