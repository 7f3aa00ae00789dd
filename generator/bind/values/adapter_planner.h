#pragma once

#include <optional>
#include <vector>

#include "generator/bind/link/helper_natives.h"
#include "generator/bind/values/crossing.h"
#include "generator/bind/values/type_chooser.h"

namespace infobind {

// Plans the crossings of strings, vectors and smart pointers, which cross as their contents.
class AdapterPlanner {
 public:
  AdapterPlanner(const BindContext& context, TypeChooser& chooser, HelperNatives& helpers)
      : context_(context), chooser_(chooser), helpers_(helpers) {}

  // Absent if the type does not cross in this way. Throws Unbindable.
  std::optional<Crossing> plan(const Type& type, const Site& site);

  // The same where the adapter and the Java types are settled. The class's first template argument
  // is what it holds.
  Crossing plan_as(const Type& type, Adapter adapter, const std::vector<JavaType>& types,
                   const Site& site);

 private:
  using Adaptation = TypeChooser::Adaptation;

  std::optional<Crossing> plan_elements(const Type& type, const Site& site,
                                        const Adaptation& adaptation);
  Crossing plan_pointer(const Type& type, const Site& site, const Adaptation& adaptation);

  const BindContext& context_;
  TypeChooser& chooser_;
  HelperNatives& helpers_;
};

}  // namespace infobind
