#pragma once

#include "generator/bind/link/helper_natives.h"
#include "generator/bind/routines/routine_binder.h"

namespace infobind {

// Plans how a class reaches its bases: the casts that move an address, and the asBase() methods.
class CastBinder {
 public:
  CastBinder(const BindContext& context, HelperNatives& helpers, RoutineBinder& routines)
      : context_(context), helpers_(helpers), routines_(routines) {}

  // Throws Unbindable if it cannot be cast to the base that its Java class extends.
  void bind(size_t record);

 private:
  const Routine* add_view(size_t record, size_t base);
  // To a base and to those above it.
  void add_routes(size_t base, const std::string& view, PointerClass& derived) const;
  void add_downcasts(size_t record);

  const BindContext& context_;
  HelperNatives& helpers_;
  RoutineBinder& routines_;
};

}  // namespace infobind
