#pragma once

#include <set>

#include "generator/bind/containers/container_writer.h"
#include "generator/model/standard_library.h"

namespace infobind {

// Plans the class of a standard container.
class ContainerBinder {
 public:
  ContainerBinder(const Model& model, ClassRegistry& classes, CrossingPlanner& crossings,
                  RoutineBinder& routines, HelperNatives& helpers)
      : model_(model),
        classes_(classes),
        crossings_(crossings),
        routines_(routines),
        helpers_(helpers) {}

  // Binds the containers in it first, and each only once.
  void bind(size_t record);

 private:
  struct Container {
    const Record& record;
    Standard kind;
    Site site;
    // Java may make and assign one.
    bool is_constructible;
    ContainerWriter writer;
    ContainerApi api;
  };

  void add_collection(Container& container);
  void add_indexed(Container& container);
  void add_iterator(Container& container);
  void add_set(Container& container);
  void add_map(Container& container);
  void add_tuple(Container& container);
  void add_optional(Container& container);
  void add_variant(Container& container);
  // This one is in function_object.cpp.
  void add_function(Container& container);

  const Model& model_;
  ClassRegistry& classes_;
  CrossingPlanner& crossings_;
  RoutineBinder& routines_;
  HelperNatives& helpers_;
  std::set<size_t> bound_;
};

}  // namespace infobind
