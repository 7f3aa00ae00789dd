#pragma once

#include <string>
#include <vector>

#include "generator/emit/java_imports.h"

namespace infobind {

// Such as "Iterable<Integer>"; empty for a class that only forwards constructors.
std::string iterable_of(const ContainerApi& api, JavaImports& imports);

// What a container's class adds to its natives.
std::string container_text(const JavaClass& java, JavaImports& imports);

// The signatures of its main methods.
std::vector<std::string> container_outline(const JavaClass& java, JavaImports& imports);

}  // namespace infobind
