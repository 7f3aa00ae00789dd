#pragma once

#include "generator/bind/classes/class_table.h"
#include "infomap/java_members.h"
#include "infomap/preset.h"

namespace infobind {

// Names a class of a javaText rule, and the C++ type that it stands for. `outer` is as for
// ClassTable::add.
JavaClass& declare_written_class(const WrittenMember& member, const std::string& outer,
                                 ClassTable& classes);

// Does so for the classes of the global rules. They come before any other, so that none is
// generated in the place of one that the preset has.
void declare_written_classes(const Preset& preset, ClassTable& classes);

}  // namespace infobind
