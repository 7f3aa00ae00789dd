#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "generator/plan/plan.h"

namespace infobind {

// A class's heading, and then its members without bodies, each indented. With `orders`, only the
// members that come from the declarations which have those; and nothing if there are none.
std::vector<std::string> outline_of(const Plan& plan, const JavaClass& java,
                                    const std::optional<std::set<size_t>>& orders);

}  // namespace infobind
