#include "common/array/array.h"

#include "common/array/loop_nest.h"
#include "common/backend.h"

namespace sd::internal {

Array allocate(DataType type, const Dims& shape, char order, Storage::Contents contents) {
  check_shape(shape);
  auto storage = backend::allocate_storage(length_of(shape) * size_of(type), contents);
  const View view{storage->data(), storage.get(), type, shape, dense_strides(shape, order)};
  return {view, std::move(storage)};
}

Array copy_of(const View& view, DataType type) {
  Array copy = allocate(type, view.shape);
  backend::copy(view, copy);
  return copy;
}

Array as_dense(const View& view, DataType type) {
  if (view.type == type && is_dense(view)) return {view, nullptr};
  return copy_of(view, type);
}

Array as_shape(const View& view, const Dims& shape) {
  if (const auto same_memory = reshaped(view, shape)) return {*same_memory, nullptr};
  const Array copy = copy_of(view, view.type);
  return {*reshaped(copy, shape), copy.storage};
}

std::vector<Index> read_integers(const View& view, const char* what) {
  if (view.empty()) return {};
  require_integer(view.type, what);
  if (view.length() > Dims::kCapacity) {
    fail(ND4J_STATUS_BAD_ARGUMENTS, what, " has ", view.length(), " values; the limit is ",
         Dims::kCapacity);
  }
  if (view.data == nullptr) fail(ND4J_STATUS_BAD_INPUT, "the values of ", what, " are needed");
  if (view.home != nullptr && view.home->current_side() == Storage::Side::kDevice) {
    const std::vector<std::int64_t> values = read_all_integers(view);
    return {values.begin(), values.end()};
  }
  // Read in place, so that arguments do not make a call wait for a device.
  const std::byte* first = host_address(view);
  const LoopNest nest({&view}, 0, view.rank(), LoopNest::Order::kLogical);
  std::vector<Index> values(nest.length());
  with_element_type(view.type, [&]<class T>(T) {
    for (Index i = 0; i < nest.length(); ++i)
      values[i] = convert<std::int64_t>(*reinterpret_cast<const T*>(first + nest.offsets(i)[0]));
  });
  return values;
}

std::vector<std::int64_t> read_all_integers(const View& view) {
  std::vector<std::int64_t> values(view.length());
  backend::copy(view, dense_view(values.data(), INT64, view.shape));
  return values;
}

double read_scalar(const View& view, const char* what) {
  if (view.length() != 1) fail(ND4J_STATUS_BAD_SHAPE, what, " must be one value, not ", view);
  if (view.data == nullptr) fail(ND4J_STATUS_BAD_INPUT, "the value of ", what, " is needed");
  double value = 0;
  backend::copy(with_layout(view, {}, {}), scalar_view(value));
  return value;
}

void reverse_bytes(const View& view) {
  const Index size = size_of(view.type);
  const Index bytes = view.length() * size;
  for (Index at = 0; at < bytes; at += size) std::reverse(view.data + at, view.data + at + size);
}

double read_parameter(const void* values, DataType type, Index position) {
  return with_element_type(type, [&](auto value) {
    backend::read_parameters(static_cast<const std::byte*>(values) + position * size_of(type),
                             &value, sizeof value);
    return convert<double>(value);
  });
}

}  // namespace sd::internal
