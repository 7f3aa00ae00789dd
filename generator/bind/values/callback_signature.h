#pragma once

#include <string>
#include <vector>

#include "generator/bind/values/crossing.h"
#include "generator/plan/java_class.h"

namespace infobind {

// The `call` of a function pointer's class, with the shapes in which C passes its values to a
// Java override. The native is left without a name, and without a wrapper unless `function` needs
// one. `function` is null for a hand-written class. Throws Unbindable.
CallbackClass plan_callback(const Crossing& result, const std::vector<std::string>& names,
                            const std::vector<Crossing>& parameters, const TypePtr& function,
                            bool may_throw, const Model& model);

}  // namespace infobind
