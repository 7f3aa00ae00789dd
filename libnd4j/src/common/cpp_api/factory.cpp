#include "array/NDArrayFactory.h"
#include "common/array/files.h"
#include "common/array/npy.h"
#include "common/array/npz.h"
#include "common/array/shape_info.h"
#include "common/cpp_api/access.h"
#include "common/ops/random.h"

namespace sd {

using namespace internal;

namespace {

Array unfilled(const std::vector<Index>& shape, DataType type) {
  return allocate(data_type_from_number(type), checked_shape(shape));
}

NDArray copied_from(const void* values, DataType from, Index length,
                    const std::vector<Index>& shape, DataType to) {
  if (length < 0) fail(ND4J_STATUS_BAD_LENGTH, "the number of values is negative: ", length);
  View source = dense_view(nullptr, from, resolve_shape(shape, length));
  attach_unchecked(source, const_cast<void*>(values), "the array");
  return Access::wrap(copy_of(source, data_type_from_number(to)));
}

NDArray drawn(RandomOp op, double first, double second, Index seed, const Array& array) {
  draw_random(op, {static_cast<Nd4jULong>(seed), 0}, {first, second, 0}, nullptr, nullptr, array);
  return Access::wrap(array);
}

NDArray copied_from_npy(const Bytes& image) {
  const View stored = view_of_npy(image.get());
  return Access::wrap({stored, nullptr}).dup(order_of(stored));
}

}  // namespace

NDArray NDArrayFactory::zeros(const std::vector<Nd4jLong>& shape, DataType type, char order) {
  check_order(order);
  return Access::wrap(allocate(data_type_from_number(type), checked_shape(shape), order,
                               Storage::Contents::kZeros));
}

NDArray NDArrayFactory::valueOf(const std::vector<Nd4jLong>& shape, double value, DataType type) {
  NDArray array = Access::wrap(unfilled(shape, type));
  array.assign(value);
  return array;
}

NDArray NDArrayFactory::filled(const std::vector<Nd4jLong>& shape, Integer value, DataType type) {
  NDArray array = Access::wrap(unfilled(shape, type));
  internal::assign(array, value);
  return array;
}

NDArray NDArrayFactory::scalar(double value, DataType type) { return valueOf({}, value, type); }

NDArray NDArrayFactory::create(const std::vector<Nd4jLong>& shape,
                               const std::vector<double>& values, DataType type) {
  return copied_from(values.data(), DOUBLE, std::ssize(values), shape, type);
}

NDArray NDArrayFactory::fromFloats(const std::vector<Nd4jLong>& shape, const float* values,
                                   Nd4jLong length) {
  return copied_from(values, FLOAT32, length, shape, FLOAT32);
}

NDArray NDArrayFactory::fromBuffer(const std::vector<Nd4jLong>& shape, const void* values,
                                   Nd4jLong length, DataType type) {
  return copied_from(values, data_type_from_number(type), length, shape, type);
}

NDArray NDArrayFactory::linspace(double from, double to, Nd4jLong length, DataType type) {
  return drawn(RandomOp::kLinspace, from, to, 0, unfilled({length}, type));
}

NDArray NDArrayFactory::uniform(const std::vector<Nd4jLong>& shape, double from, double to,
                                Nd4jLong seed, DataType type) {
  return drawn(RandomOp::kUniform, from, to, seed, unfilled(shape, type));
}

NDArray NDArrayFactory::gaussian(const std::vector<Nd4jLong>& shape, double mean, double deviation,
                                 Nd4jLong seed, DataType type) {
  return drawn(RandomOp::kGaussian, mean, deviation, seed, unfilled(shape, type));
}

NDArray NDArrayFactory::fromNpyFile(const std::string& path) {
  return copied_from_npy(read_npy_file(path.c_str()));
}

std::map<std::string, NDArray> NDArrayFactory::fromNpzFile(const std::string& path) {
  std::map<std::string, NDArray> arrays;
  for (auto& [name, image] : read_npz_file(path.c_str())) {
    arrays.emplace(name, copied_from_npy(image));
    image.reset();
  }
  return arrays;
}

void NDArrayFactory::toNpyFile(const NDArray& array, const std::string& path) {
  const auto [image, size] = npy_image(Access::array(array));
  write_file(path, image.get(), size);
}

}  // namespace sd
