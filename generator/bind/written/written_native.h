#pragma once

#include <optional>

#include "generator/bind/written/written_purpose.h"
#include "generator/bind/written/written_tools.h"

namespace infobind {

// The method of a class's Subclass that stands for a @Virtual native.
struct WrittenOverride {
  size_t index = 0;
  // The class that has the Java, which a subclass repeats.
  const JavaClass* origin = nullptr;
  // Null if the model lacks it.
  const Function* declared = nullptr;
};

// Works out what C++ a native stands for. Where that is open, it is the first reading that the
// compiler takes, or else the most likely one. Throws Unbindable.
Draft draft_written(const WrittenNative& native, const std::optional<WrittenOverride>& override,
                    const WrittenTools& tools);

// What Java wrote around the method.
WrittenHead head_of_written(const WrittenMember& method);

}  // namespace infobind
