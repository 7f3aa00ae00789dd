#include "generator/plan/java_class.h"

#include "infomap/text.h"

namespace infobind {

std::vector<const NativeFunction*> natives_of(const JavaClass& java) {
  std::vector<const NativeFunction*> natives;
  if (java.is<CallbackClass>()) natives.push_back(&*java.as<CallbackClass>().call.native);
  if (java.is<NativesClass>()) {
    for (const NativeFunction& native : java.as<NativesClass>().helpers) natives.push_back(&native);
  }
  for (const Member& member : java.members) append(natives, natives_of(member));
  return natives;
}

const Layout* layout_of(const JavaClass& java) {
  const auto* pointer = std::get_if<PointerClass>(&java.kind);
  return pointer != nullptr && pointer->layout ? &*pointer->layout : nullptr;
}

const Overrides* overrides_of(const JavaClass& java) {
  if (java.is<CallableInterface>()) return &java.as<CallableInterface>().overrides;
  const auto* pointer = std::get_if<PointerClass>(&java.kind);
  return pointer != nullptr && pointer->overrides ? &*pointer->overrides : nullptr;
}

}  // namespace infobind
