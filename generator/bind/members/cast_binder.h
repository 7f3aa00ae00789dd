#pragma once

#include "generator/bind/routines/routine_binder.h"

namespace infobind {

// Plans how a class reaches its bases: the casts that move an address, and the asBase() methods.
class CastBinder {
 public:
  CastBinder(const Model& model, const ClassRegistry& classes, HelperNatives& helpers,
             RoutineBinder& routines)
      : model_(model), classes_(classes), helpers_(helpers), routines_(routines) {}

  void bind(size_t record);

 private:
  void add_view(size_t record, size_t base);
  void add_downcasts(size_t record);

  const Model& model_;
  const ClassRegistry& classes_;
  HelperNatives& helpers_;
  RoutineBinder& routines_;
};

}  // namespace infobind
