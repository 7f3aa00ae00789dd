#pragma once

#include "generator/plan/java_class.h"

namespace infobind {

// Each of JavaCPP's constructors calls a private allocate(), and so may a rule's text. Where some
// text of the class does, its constructors get such methods too.
void offer_allocators(JavaClass& java);

}  // namespace infobind
