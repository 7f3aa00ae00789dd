#pragma once

#include <optional>

#include "generator/bind/values/adapter_planner.h"
#include "generator/bind/values/callback_classes.h"

namespace infobind {

// A value of a hand-written native, whose Java type is given and whose C++ type follows from it.
struct GivenValue {
  JavaType java;
  TypePtr type;
  Adapter adapter = Adapter::None;
  // The Java object stands for the pointer that the C value points to.
  bool is_cell = false;
  // It is a result that C++ returns whole.
  bool is_by_value = false;
};

// Works out how each value crosses: it has the Java types chosen, and checks them against the C
// type. Each method throws Unbindable if the value cannot cross.
class CrossingPlanner {
 public:
  CrossingPlanner(const BindContext& context, Linkage& linkage, HelperNatives& helpers);

  Crossing plan(const Type& type, const Site& site);
  // For a stored value: a number or a pointer is read, and an object is viewed where it is.
  Crossing plan_in_place(const Type& value, const Site& site);
  Crossing plan_given(const GivenValue& given, Site::Use use);

  // Makes the class of a function pointer type, even if nothing uses it.
  void add_callback_class(const Typedef& alias);

 private:
  Crossing as_chosen(const Type& type, const Choice& choice, const Site& site);
  std::optional<Crossing> referred_value(const Type& reference, const Site& site);
  Crossing plain_value(const Type& type, const Choice& choice, const Site& site);
  Crossing object(const Type& type, const Choice& choice, const Site& site, bool is_moved);
  Crossing owned(const JavaType& java, const Type& type);
  NativeValue native_value(const Type& type, bool is_by_value) const;
  JavaValue copied(const JavaType& java, const Type& core, const Site& site) const;

  const BindContext& context_;
  HelperNatives& helpers_;
  CallbackClasses callbacks_;
  TypeChooser chooser_;
  AdapterPlanner adapters_;
};

}  // namespace infobind
