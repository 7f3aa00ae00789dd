#pragma once

#include <set>

#include "generator/parse/declaration_reader.h"

namespace infobind {

// Reads the bases and the members of C++ classes.
class ClassReader {
 public:
  ClassReader(const Describer& describer, TypeReader& types, DeclarationReader& declarations,
              Model& model)
      : describer_(describer), types_(types), declarations_(declarations), model_(model) {}

  // A class from a template is read only once a probe has instantiated it.
  void mark_instantiated(size_t record) { instantiated_.insert(record); }
  bool is_instantiated(size_t record) const { return instantiated_.contains(record); }
  // Reads this class although it is in no bound header.
  void mark_wanted(size_t record) { wanted_.insert(record); }
  bool is_wanted(size_t record) const;

  // Reads every class that is due, and those that this brings in.
  void read_all();

 private:
  void read(size_t index);
  void add_base(size_t index, CXCursor specifier);
  void add_method(size_t index, CXCursor method, Visibility access);
  void add_exposed(size_t index, CXCursor member);
  void add_inherited(size_t index, CXCursor using_declaration);

  const Describer& describer_;
  TypeReader& types_;
  DeclarationReader& declarations_;
  Model& model_;
  std::set<size_t> instantiated_;
  std::set<size_t> wanted_;
};

// The definition of the template, or of the class inside one, that a class was made from.
CXCursor pattern_of(CXCursor definition);

}  // namespace infobind
