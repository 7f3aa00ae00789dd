#ifndef LIBND4J_ARRAY_NDARRAYFACTORY_H
#define LIBND4J_ARRAY_NDARRAYFACTORY_H

#include <map>
#include <string>
#include <vector>

#include "array/NDArray.h"

namespace sd {

/** Makes arrays. Each owns its elements. */
class ND4J_EXPORT NDArrayFactory {
 public:
  NDArrayFactory() = delete;

  static NDArray zeros(const std::vector<Nd4jLong>& shape, DataType type = FLOAT32,
                       char order = 'c');
  static NDArray valueOf(const std::vector<Nd4jLong>& shape, double value, DataType type = FLOAT32);
  template <class T, class = internal::IfInteger<T>>
  static NDArray valueOf(const std::vector<Nd4jLong>& shape, T value, DataType type = FLOAT32) {
    return filled(shape, internal::Integer(value), type);
  }
  /** An array of rank 0. */
  static NDArray scalar(double value, DataType type = FLOAT32);
  template <class T, class = internal::IfInteger<T>>
  static NDArray scalar(T value, DataType type = FLOAT32) {
    return valueOf({}, value, type);
  }
  /** Takes the values in C order. One extent may be -1. */
  static NDArray create(const std::vector<Nd4jLong>& shape, const std::vector<double>& values,
                        DataType type = FLOAT32);
  /** Copies `length` floats in C order. One extent may be -1. */
  static NDArray fromFloats(const std::vector<Nd4jLong>& shape, const float* values,
                            Nd4jLong length);
  /** As fromFloats, for elements of any type. */
  static NDArray fromBuffer(const std::vector<Nd4jLong>& shape, const void* values, Nd4jLong length,
                            DataType type);
  /** Evenly spaced values, both ends included. */
  static NDArray linspace(double from, double to, Nd4jLong length, DataType type = FLOAT32);
  /** Values in [from, to). One seed always gives the same ones. */
  static NDArray uniform(const std::vector<Nd4jLong>& shape, double from, double to, Nd4jLong seed,
                         DataType type = FLOAT32);
  /** Normally distributed values. One seed always gives the same ones. */
  static NDArray gaussian(const std::vector<Nd4jLong>& shape, double mean, double deviation,
                          Nd4jLong seed, DataType type = FLOAT32);

  static NDArray fromNpyFile(const std::string& path);
  /** The arrays of NumPy's savez or savez_compressed, by name. */
  static std::map<std::string, NDArray> fromNpzFile(const std::string& path);
  /** Writes a file that NumPy loads. */
  static void toNpyFile(const NDArray& array, const std::string& path);

 private:
  static NDArray filled(const std::vector<Nd4jLong>& shape, internal::Integer value, DataType type);
};

}  // namespace sd

#endif
