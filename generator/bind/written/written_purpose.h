#pragma once

#include <vector>

#include "generator/bind/classes/context.h"
#include "infomap/written_java.h"

namespace infobind {

// A native method in hand-written Java.
struct WrittenNative {
  const WrittenMember& method;
  // The other members of its class or its rule.
  const std::vector<WrittenMember>& siblings;
  // The declaration that its rule is on; one without a name for any other.
  const Declaration& replaced;
  const JavaClass& owner;
};

// What a native does in C++. The value is the object itself, or an element that it leads to.
enum class Purpose { Call, Allocator, ArrayAllocator, Getter, Setter, ValueGetter, ValueSetter };

// What its annotations, its name and its siblings allow, the most likely first.
std::vector<Purpose> purposes_of(const WrittenNative& native, const BindContext& context);

// The method with what it leaves to its getter, if it is the setter of a pair: the name, the
// indices, and the annotations of the value.
WrittenMember completed_setter(const WrittenNative& native);

}  // namespace infobind
