#pragma once

#include "generator/emit/emit.h"

namespace infobind {

// Adds a file under java/ for each top-level class.
void emit_java(const Plan& plan, const std::string& checksum, Files& files);

}  // namespace infobind
