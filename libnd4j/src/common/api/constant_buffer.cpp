#include "NativeOps.h"
#include "common/api/guard.h"
#include "common/array/array.h"

using namespace sd::internal;

struct OpaqueConstantDataBuffer {
  Array values;
};

namespace {

const Array& values_of(const OpaqueConstantDataBuffer* buffer) {
  return require(buffer, "the constant buffer").values;
}

template <class T>
OpaqueConstantDataBuffer* converted(std::vector<T> values, sd::DataType from, int to) {
  return new OpaqueConstantDataBuffer{
      copy_of(dense_view(values.data(), from, {std::ssize(values)}), data_type_from_number(to))};
}

}  // namespace

OpaqueConstantDataBuffer* constantBufferLong(int dtype, const Nd4jLong* data, int length) {
  return guarded(__func__, [&] {
    const auto given = checked_span(data, length, "values");
    return converted(std::vector<std::int64_t>(given.begin(), given.end()), sd::INT64, dtype);
  });
}

OpaqueConstantDataBuffer* constantBufferDouble(int dtype, double* data, int length) {
  return guarded(__func__,
                 [&] { return converted(copied(data, length, "values"), sd::DOUBLE, dtype); });
}

Nd4jPointer getConstantDataBufferPrimary(OpaqueConstantDataBuffer* dbf) {
  return guarded(__func__,
                 [&] { return refreshed(*values_of(dbf).storage, Storage::Side::kHost); });
}

Nd4jPointer getConstantDataBufferSpecial(OpaqueConstantDataBuffer* dbf) {
  return guarded(__func__, [&] { return values_of(dbf).storage->device_data(); });
}

Nd4jLong getConstantDataBufferLength(OpaqueConstantDataBuffer* dbf) {
  return guarded(__func__, [&] { return values_of(dbf).length(); });
}

void deleteConstantDataBuffer(OpaqueConstantDataBuffer* ptr) { delete ptr; }
