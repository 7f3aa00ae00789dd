#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "generator/model/type.h"
#include "generator/plan/java_types.h"
#include "infomap/diagnostics.h"

namespace infobind {

// A C++ function as far as Java could tell it from another. Two with one meaning differ only in
// what Java cannot express, such as const.
struct Meaning {
  std::string name;
  // A word for each parameter, equal for types that are the same to Java.
  std::vector<std::string> parameters{};

  bool operator==(const Meaning&) const = default;
};

// A Java method whose signature is taken.
struct TakenMethod {
  Location location;
  // Absent unless it comes from a C++ function.
  std::optional<Meaning> meaning;
  JavaType result;
  bool is_static = false;
  bool is_protected = false;
  std::vector<JavaType> parameters{};
};

// What other classes, and child presets, must know of a generated class.
struct ClassFacts {
  std::string base;
  // What its address points to; for an enum, its own type. Null if that is not known. It refers to
  // no record, since a child preset has another model.
  TypePtr type;
  // For a hand-written class: the C++ class or namespace that its members are in.
  std::string cpp_scope;
  // As std::type_info gives it; empty for what is no C++ class.
  std::string mangled_name;
  // The Java type of an enum's value.
  std::string enum_primitive;
  bool knows_size = false;
  bool is_virtualized = false;
  // For a std::function that can call Java: the interface that it takes.
  std::string callable;
  // By signature.
  std::map<std::string, TakenMethod> methods;
  // The names of the methods and constructors that people wrote for it in Java.
  std::set<std::string> written_methods;
  // What C++ converts to it by itself: its ConvertibleInterface if any, then text and numbers.
  std::vector<JavaType> implicit_sources;
  // The subclasses that typedefs name.
  std::vector<std::string> aliases;
  // For a ConvertibleInterface.
  std::vector<std::string> implementers;
};

// Classes that exist without this binding: hand-written ones and those of parent presets.
struct SharedClasses {
  // Qualified names by simple name.
  std::map<std::string, std::string> by_name;
  // A parent's classes, by the key of the C type that each stands for.
  std::map<std::string, std::string> by_type;
  // By qualified name.
  std::map<std::string, ClassFacts> facts;

  void merge(SharedClasses other);

  // Empty facts for a class that was not generated.
  const ClassFacts& facts_of(const std::string& java_class) const;
  // The class and then those above it, as far as they are known.
  std::vector<std::string> lineage_of(const std::string& java_class) const;
  // The nearest superclass's method with this signature; null if there is none.
  const TakenMethod* inherited(const std::string& java_class, const std::string& signature) const;
  // Whether Java would refuse `method` as an override of one that the class inherits.
  bool conflicts(const std::string& java_class, const std::string& signature,
                 const TakenMethod& method) const;
};

}  // namespace infobind
