#pragma once

#include <vector>

#include "generator/bind/routines/call_objects.h"

// Works out from a declaration what its callee may go on pointing to: from the types first, and
// from the function's name where they leave a choice.
namespace infobind {

// Fills in the draft's lifetimes. The draft must already tell what Java owns of its results.
void plan_lifetimes(const DeclaredCall& declared, const Model& model, Draft& draft);

// The holder of what a function stores: its object, or else the process.
ownership::Party holder_of(const Draft& draft, const Function& function);

// Adds the parameter of a value that is assigned to a member or an element of the receiver. With an
// `index`, it replaces the one that was stored under the same arguments.
cpp::Expression add_stored(const std::string& name, Crossing crossing, const Type& type,
                           const PlaceIndex& index, const Model& model, Draft& draft);

// For a result of this type that is a member or an element of the receiver. If Java gets an object
// of its own, that keeps what the receiver does.
void add_copied_result(const Type& type, const Model& model, Draft& draft);

// Leaves the forms of a value that native code stores or looks up. Throws Unbindable if none is.
void drop_fleeting_forms(Crossing& crossing);

}  // namespace infobind
