// SameDiff's FlatBuffers format.
#pragma once

#include <limits>

#include "common/graph/definition.h"
#include "graph/VariablesSet.h"

namespace sd::internal {

/// FlatBuffers' offsets have 31 bits.
inline constexpr Index kMaxFlatBytes = std::numeric_limits<int>::max() - 1;

inline void require_flat_size(Index bytes) {
  require_size(bytes);
  if (bytes > kMaxFlatBytes)
    fail(ND4J_STATUS_BAD_LENGTH, "a graph of ", bytes, " bytes is over the limit of ",
         kMaxFlatBytes);
}

/// With no size, the buffer cannot be verified, and the caller vouches for it.
Definition read_flat_graph(const void* bytes, std::optional<Index> size);

std::vector<unsigned char> write_flat_graph(const Definition& graph);
std::vector<unsigned char> write_flat_result(Index graph_id, const graph::VariablesSet& outputs);

}  // namespace sd::internal
