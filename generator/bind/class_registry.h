#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "generator/bind/java_names.h"
#include "generator/bind/rules.h"

namespace infobind {

// Classes that exist without this binding: hand-written ones and those of parent presets.
struct SharedClasses {
  // Qualified names by simple name.
  std::map<std::string, std::string> by_name;
  // A parent's classes, by the key of the C type that each stands for.
  std::map<std::string, std::string> by_type;
  // Those that know their struct's size.
  std::set<std::string> sized;
};

// The alignment to allocate a record with; 0 where that of malloc is enough.
int64_t extra_alignment(const Record& record);

// Names the Java class of each struct and typedef, and adds those that must be generated to the
// plan.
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
  };

  const RecordClass& of_record(size_t index) const { return records_[index]; }

  // The subclass that results spelled with this typedef get; empty if none.
  std::string alias_of(const Type& layer) const;

  std::optional<std::string> find(const std::string& name) const;
  std::optional<std::string> find_by_type(const std::string& key) const;
  bool knows_size(const std::string& qualified_name) const;

  // `outer` is the class to nest it in; empty for the binding's scope.
  JavaClass& add(JavaClass::Kind kind, const std::string& name, const std::string& type_key,
                 const std::string& outer = "");

  // A subclass of `base` that adds only a name.
  JavaClass& add_alias(const std::string& name, const std::string& type_key,
                       const std::string& base);

  // What a child preset may share.
  const SharedClasses& classes() const { return classes_; }

 private:
  struct Typedefs {
    std::vector<const Typedef*> direct;
    std::vector<const Typedef*> handles;
  };

  std::vector<bool> records_needed_by_value() const;
  void add_record(size_t index, const Typedefs& typedefs, bool is_needed);
  void add_record_class(size_t index, const std::string& name, const Typedefs& typedefs);
  void add_typedef_alias(const Typedef& alias, const std::string& base);

  const Model& model_;
  Rules& rules_;
  SharedClasses classes_;
  std::string scope_;
  Plan& plan_;
  Report& report_;
  UniqueNames qualified_names_;
  UniqueNames keys_;
  std::vector<RecordClass> records_;
  std::map<std::string, const JavaClass*> generated_;
};

}  // namespace infobind
