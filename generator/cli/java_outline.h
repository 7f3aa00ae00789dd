#pragma once

#include <set>
#include <string>
#include <vector>

#include "generator/emit/emit.h"

namespace infobind {

// The public and protected members of a generated class, one on a line and without bodies, after
// the class's own heading. With `names`, only the members that have one of them.
std::vector<std::string> outline_of(const JavaClass& java, const std::set<std::string>& names,
                                    const Files& sources);

}  // namespace infobind
