#pragma once

#include <vector>

#include "generator/bind/type_chooser.h"

namespace infobind {

// How one value passes between Java and native code.
struct Crossing {
  NativeValue native;
  // An overload takes one of these, by position.
  std::vector<JavaValue> forms;
  // For a T** parameter: the array of pointers that the first overload takes instead.
  std::optional<JavaValue> table;

  // The first form that can outlive a call, as a field or a callback needs.
  const JavaValue& lasting_form() const;
};

// Checks the Java types that the rules chose against the real C type.
class CrossingPlanner {
 public:
  CrossingPlanner(const Model& model, TypeChooser& chooser, const ClassRegistry& classes)
      : model_(model), chooser_(chooser), classes_(classes) {}

  // Throws Unbindable if the value cannot cross.
  Crossing plan(const Type& type, const Site& site);

 private:
  NativeValue native_value(const Type& type, bool is_by_value) const;
  JavaValue copied(const JavaType& java, const Type& core, const Site& site) const;

  const Model& model_;
  TypeChooser& chooser_;
  const ClassRegistry& classes_;
};

Carrier carrier_of(const Type& core);

}  // namespace infobind
