#pragma once

#include "generator/emit/emit.h"

// The JNI layer under jni/: plain C that includes none of the library's headers.
namespace infobind {

// Adds the JNI functions, in files small enough to compile side by side. Returns how many.
size_t emit_jni_parts(const Plan& plan, Files& files);

// Adds the descriptor through which the runtime finds them.
void emit_jni_descriptor(const Plan& plan, size_t parts, const std::string& checksum, Files& files);

}  // namespace infobind
