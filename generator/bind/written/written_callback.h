#pragma once

#include "generator/bind/written/written_tools.h"
#include "infomap/written_java.h"

namespace infobind {

// The `call` or `apply` of a hand-written FunctionPointer. Throws Unbindable if it has none.
const WrittenMember& call_of(const WrittenMember& written);

// Whether a plain C function can have that signature. Otherwise C++ needs a function object.
bool is_c_signature(const WrittenMember& call);

// Makes `java` the class of a C function pointer, of the type that `call` implies. Throws
// Unbindable.
void make_callback_class(const WrittenMember& call, JavaClass& java, const WrittenTools& tools);

// The member for another native of such a class. Throws Unbindable.
AddressAccessor address_accessor(const WrittenMember& method);

}  // namespace infobind
