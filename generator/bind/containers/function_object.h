#pragma once

#include "generator/bind/containers/container_writer.h"

namespace infobind {

// Lets Java call a std::function and, if it may construct one, be called through one. With neither,
// Java can still pass it on.
void add_function_object(const ContainerTools& tools, ContainerWriter& writer,
                         bool is_constructible);

}  // namespace infobind
