#pragma once

#include <string>
#include <vector>

#include "generator/plan/ownership.h"

namespace infobind {

// An ownership step as a sentence. `arguments` are the names of the Java method's parameters.
std::string words_for(const ownership::Step& step, const std::vector<std::string>& arguments);

// Whether the step has an effect once the call is over, and so is worth telling a user.
bool outlasts_call(const ownership::Step& step);

}  // namespace infobind
