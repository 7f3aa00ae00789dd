#pragma once

#include "generator/emit/files.h"
#include "generator/emit/java_imports.h"

namespace infobind {

// Adds a file under java/ for each top-level class.
void emit_java(const Plan& plan, const std::string& checksum, Files& files);

// Such as "public static class Point extends Pointer".
std::string class_declaration(const JavaClass& java, JavaImports& imports);
// Such as "final int SIZE = 3;".
std::string constant_declaration(const ConstantField& field, const JavaClass& owner,
                                 JavaImports& imports);

}  // namespace infobind
