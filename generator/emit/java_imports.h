#pragma once

#include <map>
#include <set>
#include <string>

#include "generator/plan/plan.h"

namespace infobind {

// The names that a binding declares, any of which may hide a class that its code needs.
struct DeclaredNames {
  explicit DeclaredNames(const Plan& plan);

  // Qualified names by simple name.
  std::map<std::string, std::set<std::string>> classes;
  std::set<std::string> variables;
  std::string helper_class;
};

// Writes class names for one Java file: short where that is safe, and qualified elsewhere.
class JavaImports {
 public:
  JavaImports(const DeclaredNames& declared, std::string top_level_class);

  // For a user's file, whose own imports and classes may hide any short name.
  void qualify_all() { qualifies_all_ = true; }

  std::string refer(const std::string& qualified_name);
  std::string refer(const JavaType& type);
  // In an expression, a variable of the same name would hide the class.
  std::string refer_in_expression(const std::string& qualified_name);
  // A native of the helper class.
  std::string helper(const std::string& name);
  // A class of org.infobind.internal.
  std::string internal(const std::string& name) {
    return refer_in_expression("org.infobind.internal." + name);
  }
  // "new X((Pointer) null)"
  std::string new_wrapper(const JavaType& type);

  std::string import_lines() const;

 private:
  const DeclaredNames& declared_;
  std::string top_level_;
  std::map<std::string, std::string> meanings_;
  std::set<std::string> imports_;
  bool qualifies_all_ = false;
};

}  // namespace infobind
