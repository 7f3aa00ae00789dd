#pragma once

#include <deque>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "generator/bind/classes/class_facts.h"
#include "generator/bind/rules/rules.h"
#include "generator/plan/java_names.h"

namespace infobind {

// The alignment to allocate a record with; 0 where that of malloc is enough.
int64_t extra_alignment(const Record& record);

// Names the Java class of each struct, class, enum and typedef, and adds those that must be
// generated to the plan.
class ClassRegistry {
 public:
  // `scope` is the package or the class that new classes go into.
  ClassRegistry(const Model& model, Rules& rules, SharedClasses shared, std::string scope,
                Plan& plan, Report& report);

  struct RecordClass {
    const Info* rule = nullptr;
    // The names that rules may use for it.
    std::vector<std::string> names;
    // Empty if it has no class.
    std::string qualified_name;
    // Set if its members are to be generated here.
    JavaClass* generated = nullptr;
    // Set instead if a rule writes the class.
    JavaClass* written = nullptr;
    // The nearest public bases that have classes, of which Java extends the first unless a rule
    // says otherwise; and the bases on the way, whose members it takes as its own.
    std::vector<Base> bases;
    std::vector<size_t> flattened;
  };

  const RecordClass& of_record(size_t index) const { return records_[index]; }

  // The class that a declaration's members go into; null if it is not to be bound here.
  JavaClass* home_of(const Declaration& declaration);

  // The subclass that results spelled with this typedef get; empty if none.
  std::string alias_of(const Type& layer) const;
  // Every such subclass, each after its base.
  const std::vector<JavaClass*>& aliases() const { return aliases_; }
  // The Java enum for a type; empty if it has none.
  std::string enum_class_of(const Type& core) const;

  std::optional<std::string> find(const std::string& name) const;
  std::optional<std::string> find_by_type(const std::string& key) const;
  // Null for a class that this binding does not generate.
  JavaClass* generated(const std::string& qualified_name) const;

  // `outer` is the class to nest it in; empty for the binding's scope.
  JavaClass& add(JavaClass::Kind kind, const std::string& name, const std::string& type_key,
                 const std::string& outer = "");

  // A subclass of `base` that adds only a name.
  JavaClass& add_alias(const std::string& name, const std::string& type_key,
                       const std::string& base);

  // The class that a declaration's own class is nested in; empty for the binding's scope.
  std::string outer_of(const Declaration& declaration);

  ClassFacts& facts_of(const JavaClass& java) { return classes_.facts[java.qualified_name]; }
  // What a child preset may share.
  const SharedClasses& classes() const { return classes_; }

 private:
  struct Typedefs {
    std::vector<const Typedef*> direct;
    std::vector<const Typedef*> handles;
  };

  void add_record(size_t index);
  const Typedef* find_names(size_t index);
  void inherit_skip(size_t index);
  void add_record_class(size_t index, const std::string& name);
  void find_bases(RecordClass& entry, const Record& record, const Base& way);
  void add_typedef_alias(const Typedef& alias, const std::string& base);
  std::string free_name(const Declaration& declaration, const std::string& name);

  const Model& model_;
  Rules& rules_;
  SharedClasses classes_;
  std::string scope_;
  Plan& plan_;
  Report& report_;
  UniqueNames qualified_names_;
  UniqueNames keys_;
  std::vector<RecordClass> records_;
  std::vector<Typedefs> typedefs_;
  std::vector<bool> is_needed_;
  // The rule keys that name each instance.
  std::multimap<size_t, std::string> instance_keys_;
  std::deque<Info> adapted_rules_;
  std::map<std::string, JavaClass*> generated_;
  std::vector<JavaClass*> aliases_;
};

std::string enum_key(const std::string& name);

}  // namespace infobind
