#pragma once

#include "generator/bind/containers/container_writer.h"

namespace infobind {

// Adds the methods and the iterator of a sequence, a set or a map.
void add_collection(const BindContext& context, ContainerWriter& writer, bool is_constructible);

}  // namespace infobind
