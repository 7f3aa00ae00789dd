#pragma once

#include <map>
#include <string>
#include <vector>

#include "generator/bind/members/function_binder.h"
#include "generator/bind/written/written_binder.h"

namespace infobind {

// Plans what enumerators, macros and constant variables become.
class ConstantBinder {
 public:
  ConstantBinder(const BindContext& context, CrossingPlanner& crossings, const Linkage& linkage,
                 FunctionBinder& functions, WrittenBinder& written);

  void bind_enum(const Enum& enumeration, JavaClass& home);
  void bind_macro(const Macro& macro);
  // Adds a field beside the getter, if the variable's value is known.
  void bind_variable(const Variable& variable, const Info& rule, JavaClass& home);

 private:
  void bind_enumerator(const Enum& enumeration, const Enumerator& enumerator, const JavaType& type,
                       const Info& rule, JavaClass& home);
  JavaClass& home_of(const Macro& macro) const;
  void bind_value(const Macro& macro, const Info& rule, JavaClass& home);
  void add_method_beside(const Macro& macro, const Info& rule, JavaClass& home);
  void bind_at_load(const Macro& macro, const Info& rule, JavaClass& home);
  std::optional<JavaType> literal_type(const Type& type, const Constant& value,
                                       const Declaration& at);
  void add(const Declaration& declaration, ConstantField field, JavaClass& home);

  const BindContext& context_;
  CrossingPlanner& crossings_;
  const Linkage& linkage_;
  FunctionBinder& functions_;
  WrittenBinder& written_;
  JavaClass& global_;
  // By class and name.
  std::map<std::pair<const JavaClass*, std::string>, Location> fields_;
  // How many enumerators of a class, and which macro, have each name.
  std::map<std::pair<const JavaClass*, std::string>, int> enumerator_counts_;
  std::map<std::string, const Macro*> macros_;
  std::map<std::string, int64_t> enumerator_values_;
  // The records whose classes take the macros inside them, by the order of their ends.
  std::map<size_t, size_t> records_by_end_;
};

}  // namespace infobind
