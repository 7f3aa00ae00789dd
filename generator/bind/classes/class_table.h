#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "generator/bind/classes/class_facts.h"
#include "generator/plan/java_names.h"
#include "generator/plan/plan.h"

namespace infobind {

// Gives each new Java class a free name and adds it to the plan, and finds classes again.
class ClassTable {
 public:
  // `scope` is the package or the class that new classes go into.
  ClassTable(SharedClasses shared, std::string scope, bool is_caseless, Plan& plan);

  JavaClass& global() const { return plan_.classes.front(); }

  // `type_key` is for find_by_type, and may be empty. `outer` is the class to nest it in; empty for
  // the binding's scope.
  JavaClass& add(ClassKind kind, const std::string& name, const std::string& type_key,
                 const std::string& outer = "");
  JavaClass& add_natives_class(bool serves_users_files);
  // A class whose name is fixed, as in a user's file.
  JavaClass& add_existing(const std::string& qualified_name, const std::string& outer);
  // A subclass of `base` that adds only a name.
  JavaClass& add_alias(const std::string& name, const std::string& type_key,
                       const std::string& base);
  // Lets a rule's simple name, and a C++ type's key, find a nested class. Either may be empty.
  void make_findable(const JavaClass& java, const std::string& name, const std::string& type_key);
  // Whether all classes are nested in the global one.
  bool is_one_class() const { return scope_ == global().qualified_name; }
  // Every subclass from add_alias, each after its base.
  const std::vector<JavaClass*>& aliases() const { return aliases_; }

  // Whether the binding's scope has a class of this simple name.
  bool is_taken(const std::string& name) const;
  // With as many underscores as set it apart from the scope's classes in more than case.
  std::string caseless_name(const std::string& name) const {
    return apart_from_twins(scope_, name);
  }
  // The pairs of qualified names that differ only in case.
  const std::vector<std::pair<std::string, std::string>>& twins() const { return twins_; }
  // The qualified name of a class as a rule writes it.
  std::optional<std::string> find(const std::string& name) const;
  // The same for a `base` rule, which may also name one of the runtime's.
  std::string find_base(const std::string& name) const;
  std::optional<std::string> find_by_type(const std::string& key) const;
  // Null for a class that this binding does not generate.
  JavaClass* generated(const std::string& qualified_name) const;
  // The subclass that results spelled with this typedef get; empty if none.
  std::string alias_of(const Type& layer) const;
  // The Java enum for a type; empty if it has none.
  std::string enum_class_of(const Type& core) const;

  ClassFacts& facts_of(const JavaClass& java) { return classes_.facts[java.qualified_name]; }
  const ClassFacts& facts_of(const std::string& qualified_name) const {
    return classes_.facts_of(qualified_name);
  }
  void add_implementer(const std::string& interface, const JavaClass& java) {
    classes_.facts[interface].implementers.push_back(java.qualified_name);
  }
  // With this binding's own, as a child preset gets them.
  const SharedClasses& shared() const { return classes_; }

 private:
  // Of "Outer$Inner$" in the file name of a class in this scope.
  size_t prefix_length(const std::string& scope) const;
  std::string apart_from_twins(const std::string& scope, std::string name) const;
  std::string claim(const std::string& qualified_name);

  SharedClasses classes_;
  std::string scope_;
  bool is_caseless_;
  Plan& plan_;
  UniqueNames qualified_names_;
  std::map<std::string, std::string> by_lower_case_;
  std::vector<std::pair<std::string, std::string>> twins_;
  UniqueNames keys_;
  std::map<std::string, JavaClass*> generated_;
  std::vector<JavaClass*> aliases_;
};

// The type keys of an enum and of a typedef. That of a record is its name.
inline std::string enum_key(const std::string& name) { return "enum " + name; }
inline std::string alias_key(const std::string& name) { return "typedef " + name; }
// For a typedef of a typedef.
inline std::string second_alias_key(const std::string& name) { return "second typedef " + name; }

}  // namespace infobind
