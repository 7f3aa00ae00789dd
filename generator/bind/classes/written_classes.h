#pragma once

#include "generator/bind/classes/class_table.h"
#include "infomap/written_java.h"

namespace infobind {

// Names a class of a javaText rule, and the C++ type that it stands for. `outer` is as for
// ClassTable::add.
JavaClass& declare_written_class(const WrittenMember& member, const std::string& outer,
                                 ClassTable& classes);

// Does so for the classes of the files and of the global rules. They come before any other, so that
// none is generated in the place of one that the preset has.
void declare_written_classes(const Preset& preset, const WrittenJava& written, ClassTable& classes);

// The C++ scope that a @Namespace inside `outer` names. An empty one is the global scope.
std::string scope_within(const std::string& outer, const AnnotatedType& annotations);

}  // namespace infobind
