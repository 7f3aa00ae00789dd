#pragma once

#include "generator/emit/files.h"
#include "generator/plan/plan.h"

namespace infobind {

// Adds the JNI layer under jni/: plain C that includes none of the library's headers, in files
// small enough to compile side by side, and the descriptor through which the runtime finds it.
void emit_jni(const Plan& plan, const std::string& checksum, Files& files);

}  // namespace infobind
