#pragma once

#include <string>
#include <vector>

#include "generator/bind/rules/rules.h"
#include "generator/plan/java_class.h"

namespace infobind {

// What a struct, a union or a class has become in Java.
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
  // Its template arguments. One that is a skipped class is the typedef by which a rule's key names
  // it, if that has Java types.
  std::vector<TypePtr> arguments;
  // The nearest public bases that have classes. Java extends the first, unless a rule says
  // otherwise.
  std::vector<Base> bases;
  // The bases on the way to those, whose members it takes as its own.
  std::vector<size_t> flattened;
};

// The RecordClass of each record of the model.
class RecordClasses {
 public:
  RecordClasses(const Model& model, const Rules& rules, JavaClass& global)
      : model_(model), rules_(rules), global_(global), entries_(model.records.size()) {}

  RecordClass& at(size_t record) { return entries_[record]; }
  const RecordClass& at(size_t record) const { return entries_[record]; }

  // The class that a declaration's members go into; null if it is not to be bound here.
  JavaClass* home_of(const Declaration& declaration) const;
  // The class that a declaration's own class is nested in; empty for the binding's scope.
  std::string outer_of(const Declaration& declaration) const;

 private:
  const Model& model_;
  const Rules& rules_;
  JavaClass& global_;
  std::vector<RecordClass> entries_;
};

// The alignment to allocate a record with; 0 where that of malloc is enough.
int64_t extra_alignment(const Record& record);

}  // namespace infobind
