#include "generator/emit/java_imports.h"

#include <fmt/core.h>

#include "generator/emit/native_abi.h"

namespace infobind {

DeclaredNames::DeclaredNames(const Plan& plan) : groups(native_groups(plan)) {
  for (const JavaClass& java : plan.classes) {
    classes[simple_name(java.qualified_name)].insert(java.qualified_name);
    for (const Member& member : java.members) {
      if (const auto* field = std::get_if<ConstantField>(&member)) variables.insert(field->name);
      if (const auto* routine = std::get_if<Routine>(&member)) {
        variables.insert(routine->parameter_names.begin(), routine->parameter_names.end());
      }
    }
    if (java.is<NativesClass>()) natives_class = java.qualified_name;
  }
  for (const auto& [number, members] : groups) {
    for (const NativeFunction* native : members) {
      natives[native->name] = {native, number};
      for (const NativeParameter& parameter : native->parameters) variables.insert(parameter.name);
    }
  }
}

JavaImports::JavaImports(const DeclaredNames& declared, std::string top_level_class)
    : declared_(declared), top_level_(std::move(top_level_class)) {}

std::string JavaImports::refer(const std::string& qualified_name) {
  if (qualifies_all_) return qualified_name;
  std::string name = simple_name(qualified_name);
  const std::string scope = qualifier_of(qualified_name);
  const auto rivals = declared_.classes.find(name);
  const bool is_hidden = rivals != declared_.classes.end() &&
                         (rivals->second.size() > 1 || !rivals->second.contains(qualified_name));
  if (is_hidden || meanings_.emplace(name, qualified_name).first->second != qualified_name) {
    return qualified_name;
  }
  const std::string package = qualifier_of(top_level_);
  if (scope == top_level_ || scope == package || scope == "java.lang" || scope.empty()) return name;
  // A deeper class goes by the class around it, and nothing is imported from the unnamed package.
  const auto outer = declared_.classes.find(simple_name(scope));
  if (outer != declared_.classes.end() && outer->second.contains(scope) &&
      (scope.starts_with(top_level_ + ".") || qualifier_of(scope).empty())) {
    return refer(scope) + "." + name;
  }
  if (package.empty() && !qualified_name.starts_with("org.") &&
      !qualified_name.starts_with("java.")) {
    return qualified_name;
  }
  imports_.insert(qualified_name);
  return name;
}

std::string JavaImports::refer_in_expression(const std::string& qualified_name) {
  const std::string name = refer(qualified_name);
  return declared_.variables.contains(name.substr(0, name.find('.'))) ? qualified_name : name;
}

std::string JavaImports::native_member(const std::string& function, const char* separator,
                                       bool is_critical) {
  const auto& [native, group] = declared_.natives.at(function);
  const std::string& holder = declared_.natives_class;
  // A variable may hide a package, but none has this class's name.
  const std::string scope = qualifier_of(holder);
  const bool is_near = scope == top_level_ || scope == qualifier_of(top_level_);
  return fmt::format("{}.{}.ON{}{}", is_near ? simple_name(holder) : refer(holder),
                     group_class_name(group), separator, native_name(*native, is_critical));
}

std::string JavaImports::refer(const JavaType& type) {
  if (!type.enum_class.empty()) return refer(type.enum_class);
  switch (type.form) {
    case JavaType::Form::Pointer:
    case JavaType::Form::String:
      return refer(type.name);
    case JavaType::Form::Buffer:
      return refer("java.nio." + simple_name(type));
    default:
      return simple_name(type);
  }
}

std::string JavaImports::new_wrapper(const JavaType& type) {
  if (standard_type(type.name) && type.name.starts_with("org.infobind.")) {
    return "new " + refer(type) + "()";
  }
  return "new " + refer(type) + "((" + refer(kPointerClass) + ") null)";
}

std::string JavaImports::import_lines() const {
  std::string lines;
  for (const std::string& name : imports_) lines += "import " + name + ";\n";
  return lines;
}

}  // namespace infobind
