#include "generator/bind/members/constant_binder.h"

#include <fmt/core.h>

#include <array>

#include "generator/bind/rules/doc_comment.h"
#include "generator/plan/java_types.h"
#include "infomap/text.h"

namespace infobind {
namespace {

using Form = JavaType::Form;

// A class file holds a string in 65,535 bytes, and may need two for each byte of ours.
constexpr size_t kLongestLiteral = 32'000;

// Integers keep their bits at their own width, so an unsigned one may come out negative.
Constant fitted(const Constant& value, const JavaType& type) {
  const auto* integer = std::get_if<int64_t>(&value);
  if (type.form != Form::Primitive) return value;
  if (type.name == "float" || type.name == "double") {
    return integer != nullptr ? static_cast<double>(*integer) : value;
  }
  const int64_t whole =
      integer != nullptr ? *integer : static_cast<int64_t>(std::get<double>(value));
  if (type.name == "byte") return int64_t{static_cast<int8_t>(whole)};
  if (type.name == "short") return int64_t{static_cast<int16_t>(whole)};
  if (type.name == "char") return int64_t{static_cast<uint16_t>(whole)};
  return type.name == "int" ? int64_t{static_cast<int32_t>(whole)} : whole;
}

bool is_name(const std::string& token) {
  return is_word_char(token.front()) && (token.front() < '0' || token.front() > '9');
}

// C++ takes designators only in the order of the members.
bool has_members(const Record& record, const std::vector<std::string>& names, Language language) {
  auto from = record.fields.begin();
  return std::ranges::all_of(names, [&](const std::string& name) {
    if (language == Language::C) from = record.fields.begin();
    from = std::ranges::find(from, record.fields.end(), name, &Field::name);
    return from != record.fields.end();
  });
}

size_t struct_initialised_by(const Macro& macro, const Model& model) {
  std::vector<size_t> found;
  for (size_t i = 0; i < model.records.size(); ++i) {
    const Record& record = model.records[i];
    if (record.is_plain && !record.spelling.empty() &&
        has_members(record, macro.designators, model.language)) {
      found.push_back(i);
    }
  }
  if (found.size() == 1) return found.front();
  throw Unbindable(SkipCode::NotAnExpression,
                   fmt::format("it is an initialiser that fits {}",
                               found.empty() ? "no struct" : "several structs"));
}

}  // namespace

ConstantBinder::ConstantBinder(const BindContext& context, CrossingPlanner& crossings,
                               const Linkage& linkage, FunctionBinder& functions,
                               WrittenBinder& written)
    : context_(context),
      crossings_(crossings),
      linkage_(linkage),
      functions_(functions),
      written_(written),
      global_(context.classes.global()) {
  for (const Enum& enumeration : context.model.enums) {
    if (context.classes.find_by_type(enum_key(enumeration.qualified_name))) continue;
    for (const Enumerator& enumerator : enumeration.enumerators)
      ++enumerator_counts_[{context.records.home_of(enumeration), enumerator.name}];
  }
  for (const Macro& macro : context.model.macros) macros_[macro.name] = &macro;
  if (!context.rules.follows(&Info::struct_constants)) return;
  for (size_t i = 0; i < context.model.records.size(); ++i) {
    const Record& record = context.model.records[i];
    if (context.records.at(i).generated != nullptr && !record.is_templated)
      records_by_end_.emplace(record.end_order, i);
  }
}

JavaClass& ConstantBinder::home_of(const Macro& macro) const {
  const auto next = records_by_end_.upper_bound(macro.order);
  if (next == records_by_end_.end()) return global_;
  // The next to end is either around it, or follows it inside the ones that are.
  for (std::optional<size_t> index = next->second; index;) {
    const Record& record = context_.model.records[*index];
    JavaClass* java = context_.records.at(*index).generated;
    if (record.order < macro.order && java != nullptr) return *java;
    index = record.parent;
  }
  return global_;
}

void ConstantBinder::bind_enum(const Enum& enumeration, JavaClass& home) {
  std::vector<std::string> scopes = enumeration.names;
  const Info& enum_rule = context_.rules.of_names(scopes);
  if (enum_rule.java_text) return written_.bind(enum_rule, home, enumeration);
  JavaClass* java_enum = context_.classes.generated(
      context_.classes.find_by_type(enum_key(enumeration.qualified_name)).value_or(""));
  const auto substitute = has_entries(enum_rule.cpp_types)
                              ? context_.model.named_types.find(enum_rule.cpp_types->front())
                              : context_.model.named_types.end();
  const Type& integer =
      substitute != context_.model.named_types.end() ? *substitute->second : *enumeration.integer;
  for (const Enumerator& enumerator : enumeration.enumerators) {
    context_.report.attempt("enumerator", enumerator, [&] {
      const std::string& name = enumerator.qualified_name;
      scopes.push_back(name.substr(
          0, name.size() > enumerator.name.size() ? name.size() - enumerator.name.size() - 2 : 0));
      const Info& rule = context_.rules.of_member(scopes, enumerator.name);
      scopes.pop_back();
      context_.rules.require_wanted(enumerator, is_set(enum_rule.skip) ? enum_rule : rule);
      if (java_enum != nullptr) {
        ConstantField constant;
        static_cast<MemberHead&>(constant) =
            context_.rules.head_for(enumerator, rule, variable_name);
        // The enum's own field has this name.
        if (constant.name == "value") constant.name = "_value";
        constant.type = primitive_type(java_enum->as<EnumClass>().primitive);
        constant.value = fitted(enumerator.value, constant.type);
        return add(enumerator, std::move(constant), *java_enum);
      }
      if (rule.java_text) return written_.bind(rule, home, enumerator);
      JavaType type = literal_type(integer, enumerator.value, enumerator).value_or(JavaType{});
      if (type.form != Form::Primitive)
        throw Unbindable(SkipCode::UnsupportedType, "its type is no Java primitive");
      if (has_entries(enum_rule.value_types)) {
        const auto listed = standard_type(enum_rule.value_types->front());
        if (listed && listed->form == Form::Primitive) type = *listed;
      }
      bind_enumerator(enumeration, enumerator, type, rule, home);
    });
  }
}

void ConstantBinder::bind_enumerator(const Enum& enumeration, const Enumerator& enumerator,
                                     const JavaType& type, const Info& rule, JavaClass& home) {
  const auto macro = macros_.find(enumerator.name);
  if (macro != macros_.end() && macro->second->value &&
      macro->second->value != Constant(enumerator.value)) {
    throw Unbindable(SkipCode::Hidden, "a macro of the same name hides it");
  }
  ConstantField field;
  static_cast<MemberHead&>(field) = context_.rules.head_for(enumerator, rule, variable_name);
  if (field.doc.lines.empty() && &enumerator == &enumeration.enumerators.front()) {
    field.doc = parse_doc_comment(enumeration.comment);
  }
  field.type = type;
  field.value = fitted(enumerator.value, type);
  if (rule.translate == false) {
    Macro expression;
    static_cast<Declaration&>(expression) = enumerator;
    expression.type = enumeration.integer;
    expression.is_constant = true;
    bind_at_load(expression, rule, home);
  } else {
    const bool keeps_bare_name = !enumeration.is_scoped || rule.java_names ||
                                 enumerator_counts_[{&home, enumerator.name}] == 1;
    const bool has_long_name = enumeration.is_scoped && !rule.java_names;
    if (keeps_bare_name && !(has_long_name && fields_.contains({&home, field.name})))
      add(enumerator, field, home);
    // In C, an enumerator inside a struct is in scope outside it too.
    if (!context_.model.uses_cpp && !fields_.contains({&global_, field.name}))
      add(enumerator, field, global_);
    field.name = variable_name(enumeration.name + "_" + enumerator.name);
    if (has_long_name) add(enumerator, field, home);
  }
  if (&home == &global_) enumerator_values_[enumerator.name] = enumerator.value;
}

void ConstantBinder::bind_macro(const Macro& macro) {
  const Info& rule = context_.rules.of(macro);
  // Headers repeat an enumerator or a function as a macro, so that #ifdef can test for it.
  const auto enumerator = enumerator_values_.find(macro.name);
  const bool repeats =
      macro.aliased_function == macro.name ||
      (enumerator != enumerator_values_.end() && macro.value == Constant(enumerator->second));
  if ((macro.is_empty || repeats) && !rule.java_text) return;

  context_.report.attempt("macro", macro, [&] {
    context_.rules.require_wanted(macro, rule);
    if (rule.java_text) return written_.bind(rule, global_, macro);
    JavaClass& home = home_of(macro);
    const bool is_noise = rule.cpp_types && rule.cpp_types->empty();
    if (is_noise || (rule.cpp_text && !trim(*rule.cpp_text).starts_with('#'))) {
      throw Unbindable(SkipCode::SkippedByRule, fmt::format("the rule at {} makes it no constant",
                                                            to_string(rule.location)));
    }
    if (macro.as_function) {
      functions_.bind(*macro.as_function, rule, {&global_},
                      macro.as_function->type->parameters.size());
    } else if (macro.is_function_like) {
      throw Unbindable(SkipCode::FunctionLikeMacro,
                       "a function-like macro needs a cppTypes rule with its signature",
                       {.arity = macro.parameters.size()});
    } else if (!macro.aliased_function.empty()) {
      functions_.bind_alias(macro, rule, global_);
    } else if (!macro.type && !macro.designators.empty()) {
      functions_.bind_initialiser(macro, rule, struct_initialised_by(macro, context_.model),
                                  global_);
    } else if (!macro.type) {
      if (has_java_types(rule) && !context_.rules.follows(&Info::macro_types)) {
        context_.diagnostics.warning(
            rule.location, fmt::format("'{}' is a macro, so its Java types apply only where the "
                                       "global rule sets 'macroTypes'",
                                       macro.name));
      }
      throw Unbindable(SkipCode::NotAnExpression);
    } else {
      bind_value(macro, rule, home);
    }
  });
}

void ConstantBinder::bind_value(const Macro& macro, const Info& rule, JavaClass& home) {
  const bool reads_glue = rule.translate == false;
  if (macro.value && !reads_glue && !wants_text_pointer(rule)) {
    if (const auto type = literal_type(*macro.type, *macro.value, macro)) {
      ConstantField field;
      static_cast<MemberHead&>(field) = context_.rules.head_for(macro, rule, variable_name);
      field.type = *type;
      field.value = fitted(*macro.value, *type);
      add(macro, std::move(field), home);
      return add_method_beside(macro, rule, home);
    }
  }
  if (!macro.is_constant && !reads_glue && !has_entries(rule.cpp_types)) {
    // It gets no field, so that loading the class runs nothing.
    functions_.bind_getter(macro, rule, home);
  } else {
    bind_at_load(macro, rule, home);
  }
}

void ConstantBinder::add_method_beside(const Macro& macro, const Info& rule, JavaClass& home) {
  // Under a cppText, the glue would give another value than the field has.
  const bool is_conventional = context_.rules.follows(&Info::macro_methods) && !rule.cpp_text &&
                               (exists(rule) || std::ranges::any_of(macro.body, is_name));
  if (!macro.has_effect && !is_conventional) return;
  try {
    functions_.bind_getter(macro, rule, home);
  } catch (const Unbindable& why) {
    context_.report.omitted("generated", macro.name + "()", macro, why);
  }
}

void ConstantBinder::bind_at_load(const Macro& macro, const Info& rule, JavaClass& home) {
  const Routine& getter = functions_.bind_getter(macro, rule, home);
  const JavaValue result = getter.overloads.front().result;
  ConstantField field;
  static_cast<MemberHead&>(field) = getter;
  field.type = result.type;
  // A struct gets no field, since one caller could change or close it for all. Nor does a macro
  // whose symbol may be missing, since that would fail the class's initialiser.
  if (result.type.form != Form::Void && !result.is<transfer::Copy>() &&
      linkage_.is_certain(macro.uses) && !fields_.contains({&home, field.name})) {
    add(macro, std::move(field), home);
  }
}

void ConstantBinder::bind_variable(const Variable& variable, const Info& rule, JavaClass& home) {
  if (!variable.value) return;
  const auto type = literal_type(*variable.type, *variable.value, variable);
  ConstantField field;
  static_cast<MemberHead&>(field) = context_.rules.head_for(variable, rule, variable_name);
  if (!type || fields_.contains({&home, field.name})) return;
  field.type = *type;
  field.value = fitted(*variable.value, *type);
  add(variable, std::move(field), home);
}

std::optional<JavaType> ConstantBinder::literal_type(const Type& type, const Constant& value,
                                                     const Declaration& at) {
  if (const auto* text = std::get_if<std::string>(&value)) {
    if (text->size() > kLongestLiteral) return {};
    return standard_type("String");
  }
  JavaValue form = crossings_.plan(type, site_at(at, Site::Use::ToJava)).lasting_form();
  form.type.enum_class.clear();
  const bool is_address = form.type.form == Form::Pointer && form.is<transfer::Address>();
  if (form.type.form != Form::Primitive && !is_address) return {};
  return form.type;
}

void ConstantBinder::add(const Declaration& declaration, ConstantField field, JavaClass& home) {
  // These would hide Pointer's own fields from the generated code.
  constexpr std::array kInherited{"address", "position", "limit", "capacity"};
  if (layout_of(home) != nullptr && contains(kInherited, field.name)) field.name.insert(0, "_");
  const auto [first, is_new] = fields_.emplace(std::pair(&home, field.name), declaration.location);
  if (!is_new) {
    throw Unbindable(
        SkipCode::NameClash,
        fmt::format("the constant at {} has the same Java name; rename one with javaNames",
                    to_string(first->second)));
  }
  field.doc.parameters.clear();
  field.doc.returns.clear();
  home.members.emplace_back(std::move(field));
}

}  // namespace infobind
