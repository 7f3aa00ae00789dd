// CUB scans dense arrays of three types. Anything else is converted a piece at a time.
#include "common/backend.h"
#include "cuda/cub_calls.h"
#include "cuda/operands.h"

namespace sd::internal::backend {
namespace {

using namespace cuda;

void scan(const View& x, const View& z) {
  const Input source(x, Input::Needs::kAddress);
  const Output target(z);
  scan_rows(source, target);
  target.commit();
}

/// Sums rows that each begin with `start`, as `type`, and returns their totals.
Array sum_piece(const View& start, const View& x, const View& z, DataType type, bool exclusive) {
  const int axis = x.rank() - 1;
  const Index length = x.shape.back();
  Dims shape = x.shape;
  ++shape[axis];
  const Array sums = allocate(type, shape);
  copy(broadcast_to(start, shape.first(axis)), indexed(sums, axis, 0));
  copy(x, sliced(sums, axis, 1, length));
  scan(sums, sums);
  copy(sliced(sums, axis, exclusive ? 0 : 1, length), z);
  return {indexed(sums, axis, length), sums.storage};
}

void sum_in_pieces(const View& x, const View& z, bool exclusive) {
  const Index most = scratch_bytes() / Index{sizeof(double)};
  double zero = 0;
  if (x.length() <= most) {
    sum_piece(scalar_view(zero), x, z, is_floating(x.type) ? compute_type(x.type) : INT64,
              exclusive);
    return;
  }
  const Index group = most / (x.length() / x.shape[0]);
  Array total{scalar_view(zero), nullptr};
  for (Index first = 0; first < x.shape[0]; first += std::max<Index>(group, 1)) {
    const auto part = [&](const View& view) {
      if (group == 0) return indexed(view, 0, first);
      return sliced(view, 0, first, std::min(group, x.shape[0] - first));
    };
    if (x.rank() > 1) {
      sum_in_pieces(part(x), part(z), exclusive);
    } else {
      // The total crosses from piece to piece at its full precision.
      total = sum_piece(total, part(x), part(z), is_floating(x.type) ? DOUBLE : INT64, exclusive);
    }
  }
}

}  // namespace

void running_sum(const View& x, const View& z, bool exclusive) {
  const bool suits_cub = x.type == FLOAT32 || x.type == DOUBLE || x.type == INT64;
  if (suits_cub && !exclusive && is_dense(x) && is_dense(z)) return scan(x, z);
  sum_in_pieces(x, z, exclusive);
}

}  // namespace sd::internal::backend
