#pragma once

#include <vector>

#include "generator/bind/link/helper_natives.h"
#include "generator/bind/values/type_chooser.h"

namespace infobind {

// How one value passes between Java and native code.
struct Crossing {
  NativeValue native;
  // An overload takes one of these, by position.
  std::vector<JavaValue> forms;
  // For a T** parameter: the array of pointers that the first overload takes instead.
  std::optional<JavaValue> table;
  // For a vector that crosses as its elements: its class, which one more overload takes.
  std::optional<JavaValue> whole;

  // The first form that can outlive a call, as a field or a callback needs.
  const JavaValue& lasting_form() const;
  // The form with this Java type; null if there is none.
  const JavaValue* form_for(const JavaType& type) const;
};

// For a value that the headers do not declare.
Crossing void_crossing();
Crossing number_crossing(const std::string& primitive, const std::string& cpp_type);
// For a result that moves to the heap, where Java owns it.
Crossing owned_crossing(const JavaType& java, const std::string& cpp_type, HelperNatives& helpers);

// Checks the Java types that the rules chose against the real C type.
class CrossingPlanner {
 public:
  CrossingPlanner(const Model& model, TypeChooser& chooser, const ClassRegistry& classes,
                  HelperNatives& helpers)
      : model_(model), chooser_(chooser), classes_(classes), helpers_(helpers) {}

  // Throws Unbindable if the value cannot cross.
  Crossing plan(const Type& type, const Site& site);
  // For a stored value: a number or a pointer is read, and an object is viewed where it is.
  Crossing plan_in_place(const Type& value, const Site& site);

 private:
  // These three are in adapter_crossing.cpp.
  std::optional<Crossing> adapted(const Type& type, const Site& site);
  std::optional<Crossing> adapted_elements(const Type& vector, Holding holding, const Site& site,
                                           const TypeChooser::Adaptation& adaptation);
  Crossing adapted_pointer(const Type& smart, Holding holding, const Site& site,
                           const TypeChooser::Adaptation& adaptation);

  std::optional<Crossing> referred_value(const Type& reference, const Site& site);
  Crossing planned(const Type& type, const Choice& choice, const Site& site);
  Crossing object(const Type& type, const Choice& choice, const Site& site, bool is_moved);
  void add_class_forms(const Type& type, const Site& site, Crossing& crossing) const;
  NativeValue native_value(const Type& type, bool is_by_value) const;
  JavaValue copied(const JavaType& java, const Type& core, const Site& site) const;

  const Model& model_;
  TypeChooser& chooser_;
  const ClassRegistry& classes_;
  HelperNatives& helpers_;
};

Carrier carrier_of(const Type& core);

}  // namespace infobind
