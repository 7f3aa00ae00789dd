// ND4J's numbered ops in the form of custom ops, which can say what they yield.
#pragma once

#include "common/graph/definition.h"

namespace sd::internal {

/// The op takes the node's dimensions as its integer arguments.
std::optional<CustomOp> numbered_op(const NodeDefinition& node);

/// Among the transforms and the reductions, whose names are all different.
std::optional<OpId> numbered_op_named(std::string_view name);

}  // namespace sd::internal
