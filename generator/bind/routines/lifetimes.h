#pragma once

#include "generator/bind/routines/draft.h"

// Guesses from a declaration what its callee may go on pointing to.
namespace infobind {

// Whether the callee may hold on to the address of a copy that was made for it. `owner` is the
// class of a constructor or a method.
bool may_hold_copies(const Function& function, const Record* owner, const Model& model);

// Sets which arguments the receiver keeps, and what the result has to do with them. `declared` are
// the types of the draft's parameters.
void plan_lifetimes(const Function& function, const std::vector<const Type*>& declared,
                    const Record* owner, const Model& model, Draft& draft);

// Leaves the forms of a value that native code stores: an array or a String lasts for one call.
void keep_stored(Crossing& crossing, Keep keep);

}  // namespace infobind
