#pragma once

#include <set>

#include "generator/bind/containers/container_writer.h"

namespace infobind {

// Plans the class of each standard container.
class ContainerBinder {
 public:
  explicit ContainerBinder(const ContainerTools& tools) : tools_(tools) {}

  // Binds the containers in it first, and each only once. It ignores any other record.
  void bind(size_t record);

 private:
  ContainerTools tools_;
  std::set<size_t> bound_;
};

}  // namespace infobind
