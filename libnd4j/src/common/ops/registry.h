#pragma once

#include <map>
#include <string_view>

#include "common/ops/custom_op.h"

namespace sd::internal {

/// ND4J's hash of an op's name.
Index op_hash(std::string_view name);

/// Every custom op by hash. Filled while the library loads, and read-only from then on.
const std::map<Index, CustomOp>& registered_ops();

const CustomOp& find_op(Index hash);
const CustomOp& find_op(std::string_view name);

/// A constant of this type in a file under custom/ is all that adds an op.
struct Registration {
  explicit Registration(const CustomOp& op);
};

}  // namespace sd::internal
