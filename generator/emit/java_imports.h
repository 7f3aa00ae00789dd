#pragma once

#include <map>
#include <set>
#include <string>

#include "generator/emit/native_groups.h"
#include "generator/plan/plan.h"

namespace infobind {

// The names that a binding declares, any of which may hide a class that its code needs.
struct DeclaredNames {
  explicit DeclaredNames(const Plan& plan);

  // Qualified names by simple name.
  std::map<std::string, std::set<std::string>> classes;
  std::set<std::string> variables;
  std::string natives_class;
  NativeGroups groups;
  // Each function and the number of its group, by name.
  std::map<std::string, std::pair<const NativeFunction*, int>> natives;
};

// Writes class names for one Java file: short where that is safe, and qualified elsewhere.
class JavaImports {
 public:
  JavaImports(const DeclaredNames& declared, std::string top_level_class);

  const DeclaredNames& declared() const { return declared_; }

  // For a user's file, whose own imports and classes may hide any short name.
  void qualify_all() { qualifies_all_ = true; }

  std::string refer(const std::string& qualified_name);
  std::string refer(const JavaType& type);
  // In an expression, a variable of the same name would hide the class.
  std::string refer_in_expression(const std::string& qualified_name);
  // What to call for the function of that name, and the method reference for it.
  std::string native(const std::string& function, bool is_critical = false) {
    return native_member(function, ".", is_critical);
  }
  std::string native_reference(const std::string& function) {
    return native_member(function, "::", false);
  }
  // A class of org.infobind.internal.
  std::string internal(const std::string& name) {
    return refer_in_expression("org.infobind.internal." + name);
  }
  // "new X((Pointer) null)"
  std::string new_wrapper(const JavaType& type);

  std::string import_lines() const;

 private:
  std::string native_member(const std::string& function, const char* separator, bool is_critical);

  const DeclaredNames& declared_;
  std::string top_level_;
  std::map<std::string, std::string> meanings_;
  std::set<std::string> imports_;
  bool qualifies_all_ = false;
};

}  // namespace infobind
