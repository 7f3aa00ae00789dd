#include <limits>
#include <numeric>

#include "array/NDArrayList.h"
#include "common/cpp_api/access.h"
#include "common/ops/elementwise.h"

namespace sd {

using namespace internal;

namespace {

constexpr Index kMaxElements = std::numeric_limits<int>::max();

}  // namespace

void NDArrayList::write(int index, const NDArray& array) {
  require_index(index, kMaxElements);
  if (!arrays_.empty()) {
    const View& held = Access::array(arrays_.begin()->second);
    const View& given = Access::array(array);
    if (given.type != held.type || given.shape != held.shape) {
      fail(given.type != held.type ? ND4J_STATUS_BAD_INPUT : ND4J_STATUS_BAD_SHAPE,
           "the list holds ", held, ", not ", given);
    }
  }
  arrays_.insert_or_assign(index, array.dup());
}

NDArray NDArrayList::read(int index) const {
  if (!isWritten(index))
    fail(ND4J_STATUS_BAD_INPUT, "index ", index, " of the list was never written");
  return arrays_.at(index);
}

bool NDArrayList::isWritten(int index) const { return arrays_.contains(index); }

void NDArrayList::unstack(const NDArray& array, int axis) {
  const View& whole = Access::array(array);
  const int resolved = resolve_axis(axis, whole.rank());
  if (whole.shape[resolved] > kMaxElements)
    fail(ND4J_STATUS_BAD_LENGTH, "a list holds at most ", kMaxElements, " arrays");
  NDArrayList slices;
  for (int i = 0; i < whole.shape[resolved]; ++i)
    slices.write(i, Access::view_of(array, indexed(whole, resolved, i)));
  *this = std::move(slices);
}

NDArray NDArrayList::stack() const {
  std::vector<Index> indices(arrays_.size());
  std::iota(indices.begin(), indices.end(), 0);
  return pick(indices);
}

NDArray NDArrayList::pick(const std::vector<Nd4jLong>& indices) const {
  if (arrays_.empty()) fail(ND4J_STATUS_BAD_INPUT, "the list is empty, so it has no shape");
  const View& first = Access::array(arrays_.begin()->second);
  const Array result = allocate(first.type, with_new_axis(first, 0, std::ssize(indices)).shape);
  for (Index i = 0; i < std::ssize(indices); ++i) {
    require_index(indices[i], kMaxElements);
    assign(Access::array(read(static_cast<int>(indices[i]))), indexed(result, 0, i));
  }
  return Access::wrap(result);
}

}  // namespace sd
