#pragma once

#include <string>

#include "generator/emit/native_abi.h"

namespace infobind {

// The C function behind one Java native method.
std::string jni_function(const Plan& plan, const NativeFunction& native,
                         const NativeVariant& variant);
std::string jni_name(const NativeFunction& native, const NativeVariant& variant);

// The variable in which the runtime stores the address of the library's function, and its
// declaration. Each is empty if the function needs none.
std::string target_variable(const NativeFunction& native);
std::string target_declaration(const NativeFunction& native);

}  // namespace infobind
