#pragma once

#include <string_view>

#include "common/ops/custom_op.h"

namespace sd::internal {

/// ND4J's hash of an op's name.
Index op_hash(std::string_view name);

/// Every custom op, in the order of the hashes. None is ever removed.
std::vector<const CustomOp*> registered_ops();

/// Adds a caller's own op, while other threads may be looking ops up.
void add_callers_op(const CustomOp& op);

const CustomOp* find_op_or_null(Index hash);
const CustomOp& find_op(Index hash);
const CustomOp& find_op(std::string_view name);

/// A constant of this type in a file under custom/ is all that adds an op.
struct Registration {
  explicit Registration(const CustomOp& op);
};

}  // namespace sd::internal
