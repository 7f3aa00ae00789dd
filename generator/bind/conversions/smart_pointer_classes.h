#pragma once

#include "generator/bind/members/function_binder.h"

namespace infobind {

// Makes the class of each library's own smart pointer extend the class of its object, so that it
// can stand for that object. All other methods must be bound by then.
void extend_held_classes(const BindContext& context, HelperNatives& helpers,
                         FunctionBinder& functions);

}  // namespace infobind
