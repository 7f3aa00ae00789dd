// What an NDArray is: its shape, its elements and its views.
#include <limits>

#include "common/array/loop_nest.h"
#include "common/array/shape_info.h"
#include "common/cpp_api/access.h"
#include "common/ops/elementwise.h"
#include "common/ops/failure_context.h"

namespace sd {

using namespace internal;

namespace {

using Limits = std::numeric_limits<Index>;

View element_at(const View& array, Index position) {
  require_index(position, array.length());
  const LoopNest nest({&array}, 0, array.rank(), LoopNest::Order::kLogical);
  return {array.data + nest.offsets(position)[0], array.home, array.type, {}, {}};
}

template <class T>
T get(const View& array, Index position) {
  T value = 0;
  as_op("get", [&] { assign(element_at(array, position), scalar_view(value)); }, array);
  return value;
}

template <class T>
void put(const View& array, Index position, T value) {
  const auto body = [&] {
    require_writable(array);
    assign(scalar_view(value), element_at(array, position));
  };
  as_op("put", body, array);
}

}  // namespace

NDIndex NDIndex::all() { return interval(0, Limits::max()); }

NDIndex NDIndex::reversed() { return interval(-1, Limits::min(), -1); }

NDIndex NDIndex::point(Nd4jLong position) { return {true, position, position, 1}; }

NDIndex NDIndex::interval(Nd4jLong start, Nd4jLong end, Nd4jLong stride) {
  if (stride == 0) fail(ND4J_STATUS_BAD_ARGUMENTS, "the stride of an interval is 0");
  return {false, start, end, stride};
}

NDIndex IndicesList::at(int axis) const {
  require_index(axis, size());
  return indices_[axis];
}

NDArray::NDArray() : NDArray(Access::wrap(allocate(FLOAT32, {0}))) {}

DataType NDArray::dataType() const { return array_->type; }
int NDArray::rankOf() const { return array_->rank(); }
Nd4jLong NDArray::lengthOf() const { return array_->length(); }
Nd4jLong NDArray::sizeAt(int axis) const { return array_->shape[resolve_axis(axis, rankOf())]; }
Nd4jLong NDArray::strideAt(int axis) const { return array_->strides[resolve_axis(axis, rankOf())]; }
std::vector<Nd4jLong> NDArray::getShapeAsVector() const {
  return {array_->shape.begin(), array_->shape.end()};
}
std::vector<Nd4jLong> NDArray::getShapeInfoAsVector() const { return encode_shape_info(*array_); }
char NDArray::ordering() const { return order_of(*array_); }
bool NDArray::isEmpty() const { return array_->empty(); }

void* NDArray::buffer() const {
  // The caller may write as well as read.
  array_->home->refresh(Storage::Side::kHost);
  array_->home->mark_written(Storage::Side::kHost);
  return host_address(*array_);
}

double NDArray::getDouble(Nd4jLong position) const { return get<double>(*array_, position); }
Nd4jLong NDArray::getLong(Nd4jLong position) const { return get<std::int64_t>(*array_, position); }
void NDArray::putDouble(Nd4jLong position, double value) { put(*array_, position, value); }
void NDArray::putLong(Nd4jLong position, Nd4jLong value) {
  put<std::int64_t>(*array_, position, value);
}

std::vector<double> NDArray::asDoubleVector() const {
  std::vector<double> values(lengthOf());
  internal::assign(*array_, dense_view(values.data(), DOUBLE, array_->shape));
  return values;
}

void NDArray::copyTo(void* values, Nd4jLong length, DataType type) const {
  const auto body = [&] {
    if (length != lengthOf())
      fail(ND4J_STATUS_BAD_LENGTH, "there is room for ", length, " values, not ", lengthOf());
    View target = dense_view(nullptr, data_type_from_number(type), array_->shape);
    attach_unchecked(target, values, "the target");
    internal::assign(*array_, target);
  };
  as_op("copyTo", body, *array_);
}

bool NDArray::sharesMemoryWith(const NDArray& other) const {
  return array_->storage == other.array_->storage;
}

void NDArray::assign(const NDArray& other) {
  as_op("assign", [&] { internal::assign(*other.array_, *array_); }, *array_, *other.array_);
}

void NDArray::assign(double value) {
  as_op("assign", [&] { fill(*array_, value); }, *array_);
}

void internal::assign(NDArray& array, Integer scalar) {
  // From a double, a narrower type saturates. From an int64 it would wrap.
  if (array.dataType() != INT64 || !scalar.is_exact) return array.assign(scalar.rounded);
  std::int64_t value = scalar.exact;
  const View& target = Access::array(array);
  as_op("assign", [&] { assign(scalar_view(value), target); }, target);
}

NDArray NDArray::dup(char order) const {
  check_order(order);
  NDArray copy = Access::wrap(allocate(dataType(), array_->shape, order));
  copy.assign(*this);
  return copy;
}

NDArray NDArray::cast(DataType type) const {
  return Access::wrap(copy_of(*array_, data_type_from_number(type)));
}

NDArray NDArray::subarray(const IndicesList& indices) const {
  const auto body = [&] {
    if (indices.size() > rankOf())
      fail(ND4J_STATUS_BAD_DIMENSIONS, "there are ", indices.size(), " indices for rank ",
           rankOf());
    View view = static_cast<const View&>(*array_);
    // Backwards, since a point renumbers the axes after it.
    for (int axis = indices.size() - 1; axis >= 0; --axis) {
      const NDIndex index = indices.at(axis);
      view = index.is_point_ ? take_point(view, axis, index.start_)
                             : take_interval(view, axis, index.start_, index.end_, index.stride_);
    }
    return Access::view_of(*this, view);
  };
  return as_op("subarray", body, *array_);
}

NDArray NDArray::operator[](Nd4jLong position) const {
  return subarray({NDIndex::point(position)});
}

NDArray NDArray::reshape(const std::vector<Nd4jLong>& shape) const {
  const Array result = as_op(
      "reshape", [&] { return as_shape(*array_, resolve_shape(shape, lengthOf())); }, *array_);
  return result.storage ? Access::wrap(result) : Access::view_of(*this, result);
}

NDArray NDArray::permute(const std::vector<Nd4jLong>& axes) const {
  const Dims order = as_op("permute", [&] { return resolve_permutation(axes, rankOf()); }, *array_);
  return Access::view_of(*this, permuted(*array_, order));
}

NDArray NDArray::transpose() const { return permute({}); }

NDArray NDArray::broadcastTo(const std::vector<Nd4jLong>& shape) const {
  return Access::view_of(
      *this,
      as_op("broadcastTo", [&] { return broadcast_to(*array_, checked_shape(shape)); }, *array_));
}

}  // namespace sd
