#pragma once

#include "generator/bind/written/written_tools.h"
#include "infomap/written_java.h"

namespace infobind {

// Gives a hand-written Pointer class what its C++ type tells: its size, the offsets of the fields
// that it has natives for, and the casts to and from its superclass. That must have had its turn.
void lay_out(const WrittenMember& written, JavaClass& java, const WrittenTools& tools);

}  // namespace infobind
