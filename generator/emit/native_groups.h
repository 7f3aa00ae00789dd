#pragma once

#include <map>
#include <vector>

#include "generator/plan/plan.h"

namespace infobind {

// The functions that Java links together, at the first call of any of them, by their number. The
// table, the JNI layer and the Java each have the same groups, in the same order.
using NativeGroups = std::map<int, std::vector<const NativeFunction*>>;

NativeGroups native_groups(const Plan& plan);

}  // namespace infobind
