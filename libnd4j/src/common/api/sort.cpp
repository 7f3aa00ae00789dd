#include "common/api/data_buffer.h"
#include "common/ops/failure_context.h"
#include "common/ops/rows.h"

using namespace sd::internal;

namespace {

void sort_along(const View& x, std::span<const Index> axes, bool descending) {
  const auto body = [&] {
    require_writable(x);
    as_rows(x, resolve_reduction_axes(axes, x.rank()), x,
            [&](const View& from, const View& to) { backend::sort(from, to, descending); });
  };
  as_op("Sort", body, x);
}

}  // namespace

void sort(Nd4jPointer* extraPointers, void* x, const Nd4jLong* xShapeInfo, void* dx,
          const Nd4jLong*, bool descending) {
  guarded_op(__func__, extraPointers,
             [&] { sort_along(view_of_address(x, dx, xShapeInfo, "X"), {}, descending); });
}

void sortTad(Nd4jPointer* extraPointers, void* x, const Nd4jLong* xShapeInfo, void* dx,
             const Nd4jLong*, int* dimension, int dimensionLength, const Nd4jLong*, const Nd4jLong*,
             bool descending) {
  guarded_op(__func__, extraPointers, [&] {
    sort_along(view_of_address(x, dx, xShapeInfo, "X"), axes_of(dimension, dimensionLength),
               descending);
  });
}
