#pragma once

#include <gmock/gmock.h>

#include <algorithm>
#include <memory>
#include <string>
#include <vector>

#include "NativeOps.h"
#include "array/DataType.h"

namespace sd::test {

using Longs = std::vector<Nd4jLong>;
using Buffer = std::unique_ptr<OpaqueDataBuffer, decltype(&deleteDataBuffer)>;
using ShapeBuffer =
    std::unique_ptr<OpaqueConstantShapeBuffer, decltype(&deleteConstantShapeBuffer)>;
using OpContext = std::unique_ptr<OpaqueContext, decltype(&deleteGraphContext)>;

inline Buffer own(OpaqueDataBuffer* buffer) { return {buffer, deleteDataBuffer}; }

/// An array as a caller of NativeOps.h holds it.
template <class T, DataType kType>
class CArray {
 public:
  CArray(Longs shape, std::vector<T> values, Longs strides = {})
      : values_(std::move(values)),
        buffer_(dbCreateExternalDataBuffer(std::ssize(values_), kType, values_.data(), nullptr),
                deleteDataBuffer),
        shape_(shapeBuffer(static_cast<int>(shape.size()), shape.data(),
                           strides.empty() ? nullptr : strides.data(), kType, 'c', 0, false),
               deleteConstantShapeBuffer) {}

  OpaqueDataBuffer* buffer() const { return buffer_.get(); }
  Nd4jLong* info() const {
    return static_cast<Nd4jLong*>(getConstantShapeBufferPrimary(shape_.get()));
  }
  const std::vector<T>& values() const {
    dbSyncToPrimary(buffer());
    return values_;
  }

 private:
  std::vector<T> values_;
  Buffer buffer_;
  ShapeBuffer shape_;
};

using Floats = CArray<float, FLOAT32>;
using Ints = CArray<int, INT32>;

/// Takes this thread's error, which must have the code and contain the text.
inline void expect_error(Nd4jStatus code, const std::string& text) {
  EXPECT_EQ(lastErrorCode(), code);
  EXPECT_THAT(lastErrorMessage(), testing::HasSubstr(text));
}

void pairwise(int op, const auto& x, const auto& y, const auto& z) {
  execPairwiseTransform(nullptr, op, x.buffer(), x.info(), nullptr, y.buffer(), y.info(), nullptr,
                        z.buffer(), z.info(), nullptr, nullptr);
}

}  // namespace sd::test
