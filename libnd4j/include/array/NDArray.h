#ifndef LIBND4J_ARRAY_NDARRAY_H
#define LIBND4J_ARRAY_NDARRAY_H

#include <iosfwd>
#include <memory>
#include <string>
#include <type_traits>
#include <vector>

#include "array/DataType.h"
#include "indexing/IndicesList.h"
#include "system/Error.h"

namespace sd {

class NDArray;

namespace internal {
struct Array;
struct Access;

template <class T>
using IfInteger = std::enable_if_t<std::is_integral_v<T>>;

/** A whole number that keeps all its bits on the way to an integer array. */
struct Integer {
  template <class T>
  explicit Integer(T given)
      : exact(static_cast<Nd4jLong>(given)),
        rounded(static_cast<double>(given)),
        is_exact(static_cast<T>(exact) == given && (exact < 0) == (rounded < 0)) {}

  Nd4jLong exact;
  double rounded;
  /** False beyond the range of int64. */
  bool is_exact;
};

/** `sign` is that of an operator. */
ND4J_EXPORT NDArray combine(const NDArray& array, char sign, Integer scalar);
ND4J_EXPORT NDArray combine(Integer scalar, char sign, const NDArray& array);
ND4J_EXPORT NDArray& update(NDArray& array, char sign, Integer scalar);
ND4J_EXPORT void assign(NDArray& array, Integer scalar);
}  // namespace internal

/**
 * A typed, strided array. It is a handle, as in NumPy: a copy or a view shares the elements and
 * keeps them alive, and dup() makes new ones. Bad input throws sd::Error.
 */
class ND4J_EXPORT NDArray {
 public:
  /** A float32 vector with no elements. NDArrayFactory makes the others. */
  NDArray();
  NDArray(const NDArray& other) = default;
  NDArray& operator=(const NDArray& other) = default;

  DataType dataType() const;
  int rankOf() const;
  Nd4jLong lengthOf() const;
  /** The extent of an axis. A negative axis counts from the end, here and everywhere. */
  Nd4jLong sizeAt(int axis) const;
  /** The distance between neighbours along an axis, in elements. */
  Nd4jLong strideAt(int axis) const;
  std::vector<Nd4jLong> getShapeAsVector() const;
  /** The shapeInfo that, with buffer(), describes this array to NativeOps.h. */
  std::vector<Nd4jLong> getShapeInfoAsVector() const;
  /** 'f' if the array is dense in Fortran order alone, and otherwise 'c'. */
  char ordering() const;
  bool isEmpty() const;
  /** The host address of the first element. On CUDA, ask again after any op on the array. */
  void* buffer() const;

  /** The element at a position counted in C order, whatever the layout. */
  double getDouble(Nd4jLong position) const;
  /** As getDouble, but exact for every int64. */
  Nd4jLong getLong(Nd4jLong position) const;
  void putDouble(Nd4jLong position, double value);
  void putLong(Nd4jLong position, Nd4jLong value);
  /** All the elements, in C order. */
  std::vector<double> asDoubleVector() const;
  /** Writes all the elements to host memory as `type`, in C order. `length` must be lengthOf(). */
  void copyTo(void* values, Nd4jLong length, DataType type) const;
  /** Whether the two are views of one block of memory. */
  bool sharesMemoryWith(const NDArray& other) const;

  /** Overwrites the elements with those of an array that broadcasts to this shape. */
  void assign(const NDArray& other);
  /** Overwrites every element. */
  void assign(double value);
  template <class T, class = internal::IfInteger<T>>
  void assign(T value) {
    internal::assign(*this, internal::Integer(value));
  }
  /** A dense copy in 'c' or 'f' order. */
  NDArray dup(char order = 'c') const;
  /** A copy in another type. */
  NDArray cast(DataType type) const;

  /** A view of part of the array. */
  NDArray subarray(const IndicesList& indices) const;
  /** A view of one position along the first axis. */
  NDArray operator[](Nd4jLong position) const;
  /** A view if the strides allow it, and otherwise a copy. One extent may be -1. */
  NDArray reshape(const std::vector<Nd4jLong>& shape) const;
  /** A view with the axes in this order. */
  NDArray permute(const std::vector<Nd4jLong>& axes) const;
  /** A view with the axes reversed. */
  NDArray transpose() const;
  /** A view that repeats the elements. It cannot take a result. */
  NDArray broadcastTo(const std::vector<Nd4jLong>& shape) const;

  /** Arithmetic broadcasts, and mixed types promote. Integer division rounds towards zero. */
  NDArray operator+(const NDArray& other) const;
  NDArray operator-(const NDArray& other) const;
  NDArray operator*(const NDArray& other) const;
  NDArray operator/(const NDArray& other) const;
  /** The result has this array's type, unless a fraction turns integers into float32. */
  NDArray operator+(double scalar) const;
  NDArray operator-(double scalar) const;
  NDArray operator*(double scalar) const;
  NDArray operator/(double scalar) const;
  NDArray operator-() const;
  /** In place. An integer array refuses a floating-point operand. */
  NDArray& operator+=(const NDArray& other);
  NDArray& operator-=(const NDArray& other);
  NDArray& operator*=(const NDArray& other);
  NDArray& operator/=(const NDArray& other);
  NDArray& operator+=(double scalar);
  NDArray& operator-=(double scalar);
  NDArray& operator*=(double scalar);
  NDArray& operator/=(double scalar);

  // An integer does not go through double, which would round an int64. These are templates since a
  // plain overload would make `x + 1` ambiguous.
  template <class T, class = internal::IfInteger<T>>
  NDArray operator+(T scalar) const {
    return internal::combine(*this, '+', internal::Integer(scalar));
  }
  template <class T, class = internal::IfInteger<T>>
  NDArray operator-(T scalar) const {
    return internal::combine(*this, '-', internal::Integer(scalar));
  }
  template <class T, class = internal::IfInteger<T>>
  NDArray operator*(T scalar) const {
    return internal::combine(*this, '*', internal::Integer(scalar));
  }
  template <class T, class = internal::IfInteger<T>>
  NDArray operator/(T scalar) const {
    return internal::combine(*this, '/', internal::Integer(scalar));
  }
  template <class T, class = internal::IfInteger<T>>
  NDArray& operator+=(T scalar) {
    return internal::update(*this, '+', internal::Integer(scalar));
  }
  template <class T, class = internal::IfInteger<T>>
  NDArray& operator-=(T scalar) {
    return internal::update(*this, '-', internal::Integer(scalar));
  }
  template <class T, class = internal::IfInteger<T>>
  NDArray& operator*=(T scalar) {
    return internal::update(*this, '*', internal::Integer(scalar));
  }
  template <class T, class = internal::IfInteger<T>>
  NDArray& operator/=(T scalar) {
    return internal::update(*this, '/', internal::Integer(scalar));
  }

  /** Comparisons broadcast, and give bool arrays. */
  NDArray eq(const NDArray& other) const;
  NDArray gt(const NDArray& other) const;
  NDArray lt(const NDArray& other) const;
  /** Whether the shapes are equal and no two elements are further apart than the tolerance. */
  bool equalsTo(const NDArray& other, double tolerance = 1e-5) const;

  NDArray abs() const;
  /** The maths functions turn integers into float32. */
  NDArray sqrt() const;
  NDArray exp() const;
  NDArray log() const;
  NDArray tanh() const;
  NDArray sigmoid() const;

  /** Reductions take all the axes if none is given. keepDims leaves each with an extent of 1. */
  NDArray sum(const std::vector<Nd4jLong>& axes = {}, bool keepDims = false) const;
  NDArray mean(const std::vector<Nd4jLong>& axes = {}, bool keepDims = false) const;
  NDArray max(const std::vector<Nd4jLong>& axes = {}, bool keepDims = false) const;
  NDArray min(const std::vector<Nd4jLong>& axes = {}, bool keepDims = false) const;
  NDArray argMax(const std::vector<Nd4jLong>& axes = {}, bool keepDims = false) const;

  /** The matrix product, by the rules of NumPy's matmul. */
  NDArray mmul(const NDArray& other) const;

  /** The text that NumPy's str() gives. An array of more than 1000 elements is abridged. */
  std::string toString() const;

 private:
  friend struct internal::Access;

  explicit NDArray(std::shared_ptr<const internal::Array> array) : array_(std::move(array)) {}

  std::shared_ptr<const internal::Array> array_;
};

ND4J_EXPORT NDArray operator+(double scalar, const NDArray& array);
ND4J_EXPORT NDArray operator-(double scalar, const NDArray& array);
ND4J_EXPORT NDArray operator*(double scalar, const NDArray& array);
ND4J_EXPORT NDArray operator/(double scalar, const NDArray& array);
template <class T, class = internal::IfInteger<T>>
NDArray operator+(T scalar, const NDArray& array) {
  return internal::combine(internal::Integer(scalar), '+', array);
}
template <class T, class = internal::IfInteger<T>>
NDArray operator-(T scalar, const NDArray& array) {
  return internal::combine(internal::Integer(scalar), '-', array);
}
template <class T, class = internal::IfInteger<T>>
NDArray operator*(T scalar, const NDArray& array) {
  return internal::combine(internal::Integer(scalar), '*', array);
}
template <class T, class = internal::IfInteger<T>>
NDArray operator/(T scalar, const NDArray& array) {
  return internal::combine(internal::Integer(scalar), '/', array);
}
ND4J_EXPORT std::ostream& operator<<(std::ostream& stream, const NDArray& array);

}  // namespace sd

#endif
