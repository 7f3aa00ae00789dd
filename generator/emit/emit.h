#pragma once

#include <map>
#include <string>

#include "generator/plan/plan.h"

namespace infobind {

// File contents by relative path.
using Files = std::map<std::string, std::string>;

// The sources of a binding, under java/, c/ and jni/. Equal plans give equal bytes.
Files emit(const Plan& plan);

// 32 hexadecimal digits that change with `contents`.
std::string content_hash(std::string_view contents);

}  // namespace infobind
