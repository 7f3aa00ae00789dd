#include "generator/bind/routines/override_planner.h"

#include "generator/plan/java_types.h"

namespace infobind {
namespace {

using Form = JavaType::Form;
using Kind = Type::Kind;
using Transfer = JavaValue::Transfer;

std::string required_spelling(const Type& type) {
  std::string spelling = spell(type);
  if (spelling.empty()) throw Unbindable("glue cannot name the type '" + display(type) + "'");
  return spelling;
}

// Nothing tells how long the array behind a pointer is.
bool can_receive(const JavaValue& form) {
  return !is_heap_data(form) || form.transfer == Transfer::Elements;
}

}  // namespace

Override blind_override(const Type& function) {
  Override method;
  method.result_type = required_spelling(*function.inner);
  method.returns_value = core_of(*function.inner).kind != Kind::Void;
  for (const Parameter& parameter : function.parameters) {
    method.arguments.push_back({required_spelling(*parameter.type), {}, {}});
  }
  return method;
}

OverridePlanner::OverridePlanner(const Type& function, Site site, CrossingPlanner& crossings)
    : cpp_half_(blind_override(function)) {
  if (function.is_variadic) throw Unbindable("Java cannot receive variable arguments");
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
    if (form.is_writable &&
        (form.transfer == Transfer::Text || form.transfer == Transfer::Elements)) {
      site.use = Site::Use::Parameter;
      written_back_.back() = crossings.plan(*core.inner, site);
      argument.written_back = written_back_.back()->native;
      argument.is_pointer = core.kind == Kind::Pointer;
    }
  }

  const Type& result = core_of(*function.inner);
  site.use = Site::Use::Parameter;
  site.name = "result";
  site.is_lasting = true;
  result_ = crossings.plan(*function.inner, site);
  cpp_half_.result = result_.native;
  // C++ goes on using what the address points to.
  for (JavaValue& form : result_.forms) {
    if (is_indirect(result) && form.type.form != Form::Primitive)
      form.keep = JavaValue::Keep::Latest;
  }
  const std::string& pattern = result_.native.pattern;
  if (result.kind == Kind::Reference && result_.native.passing == NativeValue::Passing::Converted) {
    const std::string type = result_.native.cpp_type;
    cpp_half_.result.passing = NativeValue::Passing::Adapted;
    cpp_half_.result.pattern = "infobind::remembered<" + type + ">((" + type + ")@)";
  } else if (is_indirect(result) && !pattern.empty() &&
             pattern.find(".lasting()") == std::string::npos) {
    throw Unbindable("Java has no '" + display(*result.inner) + "' whose address it could return");
  }
}

Overload OverridePlanner::natural_overload() const {
  Overload overload{result_.table.value_or(result_.forms.front()), {}};
  for (const Crossing& argument : arguments_) overload.parameters.push_back(argument.forms.front());
  // A String is what a lambda has at hand.
  if (const JavaValue* text = result_.form_for(standard_type("String").value()))
    overload.result = *text;
  return overload;
}

void OverridePlanner::add_overload(const Overload& declared, JavaOverride& java_half) const {
  const JavaValue* result = result_.form_for(declared.result.type);
  // A result that was spelled with a typedef has a subclass of the class that a parameter takes.
  if (result == nullptr && declared.result.type.form == Form::Pointer) {
    result = result_.table ? &*result_.table : &result_.forms.front();
  }
  if (result == nullptr || result->type.form != declared.result.type.form) return;
  Overload overload{*result, {}};
  overload.result.type = declared.result.type;
  std::vector<std::optional<JavaValue>> written_back;
  for (size_t i = 0; i < arguments_.size(); ++i) {
    const JavaType& type = declared.parameters[i].type;
    const JavaValue* form = arguments_[i].form_for(type);
    const JavaValue& first = arguments_[i].forms.front();
    const bool is_alias = !declared.parameters[i].cast_to.empty() &&
                          first.type.form == Form::Pointer &&
                          declared.parameters[i].transfer != Transfer::Lambda &&
                          declared.parameters[i].transfer != Transfer::Cell;
    if (form == nullptr && is_alias) form = &first;
    const JavaValue* back = written_back_[i] ? written_back_[i]->form_for(type) : nullptr;
    if (form == nullptr || !can_receive(*form)) return;
    overload.parameters.push_back(*form);
    overload.parameters.back().type = type;
    written_back.push_back(back != nullptr ? std::optional(*back) : std::nullopt);
  }
  java_half.overloads.push_back(std::move(overload));
  java_half.written_back.push_back(std::move(written_back));
}

}  // namespace infobind
