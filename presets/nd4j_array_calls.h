// What org.nd4j.array asks of libnd4j's C++ API. Each back end's binding has a copy, behind one
// Java superclass. A new array is a number, which Java wraps and passes back as an address.
#pragma once

#include <array/NDArrayFactory.h>
#include <ops/declarable/OpRegistrator.h>

#include <string>
#include <vector>

namespace sd::java {

class ArrayCalls {
 public:
  void release(Nd4jLong array) const { delete reinterpret_cast<NDArray*>(array); }

  Nd4jLong zeros(const std::vector<Nd4jLong>& shape, int type) const {
    return made(NDArrayFactory::zeros(shape, DataType{type}));
  }
  Nd4jLong linspace(double from, double to, Nd4jLong length, int type) const {
    return made(NDArrayFactory::linspace(from, to, length, DataType{type}));
  }
  Nd4jLong uniform(const std::vector<Nd4jLong>& shape, double from, double to, Nd4jLong seed,
                   int type) const {
    return made(NDArrayFactory::uniform(shape, from, to, seed, DataType{type}));
  }
  Nd4jLong gaussian(const std::vector<Nd4jLong>& shape, double mean, double deviation,
                    Nd4jLong seed, int type) const {
    return made(NDArrayFactory::gaussian(shape, mean, deviation, seed, DataType{type}));
  }
  Nd4jLong load(const char* path) const { return made(NDArrayFactory::fromNpyFile(path)); }
  void save(const void* x, const char* path) const { NDArrayFactory::toNpyFile(at(x), path); }

  Nd4jLong copyIn(const std::vector<Nd4jLong>& shape, const float* values, int length) const {
    return made(NDArrayFactory::fromBuffer(shape, values, length, FLOAT32));
  }
  Nd4jLong copyIn(const std::vector<Nd4jLong>& shape, const double* values, int length) const {
    return made(NDArrayFactory::fromBuffer(shape, values, length, DOUBLE));
  }
  Nd4jLong copyIn(const std::vector<Nd4jLong>& shape, const int* values, int length) const {
    return made(NDArrayFactory::fromBuffer(shape, values, length, INT32));
  }
  Nd4jLong copyIn(const std::vector<Nd4jLong>& shape, const Nd4jLong* values, int length) const {
    return made(NDArrayFactory::fromBuffer(shape, values, length, INT64));
  }
  Nd4jLong copyIn(const std::vector<Nd4jLong>& shape, const signed char* values, int length) const {
    return made(NDArrayFactory::fromBuffer(shape, values, length, INT8));
  }
  Nd4jLong copyIn(const std::vector<Nd4jLong>& shape, const bool* values, int length) const {
    return made(NDArrayFactory::fromBuffer(shape, values, length, BOOL));
  }
  void copyOut(const void* x, float* values, int length) const {
    at(x).copyTo(values, length, FLOAT32);
  }
  void copyOut(const void* x, double* values, int length) const {
    at(x).copyTo(values, length, DOUBLE);
  }
  void copyOut(const void* x, int* values, int length) const {
    at(x).copyTo(values, length, INT32);
  }
  void copyOut(const void* x, Nd4jLong* values, int length) const {
    at(x).copyTo(values, length, INT64);
  }
  void copyOut(const void* x, signed char* values, int length) const {
    at(x).copyTo(values, length, INT8);
  }
  void copyOut(const void* x, bool* values, int length) const {
    at(x).copyTo(values, length, BOOL);
  }

  int dataType(const void* x) const { return at(x).dataType(); }
  int rankOf(const void* x) const { return at(x).rankOf(); }
  Nd4jLong lengthOf(const void* x) const { return at(x).lengthOf(); }
  Nd4jLong sizeAt(const void* x, int axis) const { return at(x).sizeAt(axis); }
  Nd4jLong strideAt(const void* x, int axis) const { return at(x).strideAt(axis); }
  bool sharesMemory(const void* x, const void* y) const { return at(x).sharesMemoryWith(at(y)); }
  std::string text(const void* x) const { return at(x).toString(); }
  double readDouble(const void* x, Nd4jLong position) const { return at(x).getDouble(position); }
  Nd4jLong readLong(const void* x, Nd4jLong position) const { return at(x).getLong(position); }
  void write(void* x, Nd4jLong position, double value) const { at(x).putDouble(position, value); }
  void write(void* x, Nd4jLong position, Nd4jLong value) const { at(x).putLong(position, value); }

  Nd4jLong dup(const void* x, char order) const { return made(at(x).dup(order)); }
  Nd4jLong cast(const void* x, int type) const { return made(at(x).cast(DataType{type})); }
  /** Three numbers for each axis: an interval's start, end and stride, or a point with stride 0. */
  Nd4jLong subarray(const void* x, const std::vector<Nd4jLong>& triples) const {
    IndicesList indices;
    for (std::size_t i = 0; i + 2 < triples.size(); i += 3) {
      indices.push_back(triples[i + 2] == 0
                            ? NDIndex::point(triples[i])
                            : NDIndex::interval(triples[i], triples[i + 1], triples[i + 2]));
    }
    return made(at(x).subarray(indices));
  }
  Nd4jLong reshape(const void* x, const std::vector<Nd4jLong>& shape) const {
    return made(at(x).reshape(shape));
  }
  Nd4jLong permute(const void* x, const std::vector<Nd4jLong>& axes) const {
    return made(at(x).permute(axes));
  }
  Nd4jLong broadcastTo(const void* x, const std::vector<Nd4jLong>& shape) const {
    return made(at(x).broadcastTo(shape));
  }

  /** `sign` is + - * or /. An update may also be =. */
  Nd4jLong combine(const void* x, char sign, const void* y) const {
    return combined(at(x), sign, at(y));
  }
  Nd4jLong combine(const void* x, char sign, double y) const { return combined(at(x), sign, y); }
  Nd4jLong combine(const void* x, char sign, Nd4jLong y) const { return combined(at(x), sign, y); }
  Nd4jLong combine(double x, char sign, const void* y) const { return combined(x, sign, at(y)); }
  Nd4jLong combine(Nd4jLong x, char sign, const void* y) const { return combined(x, sign, at(y)); }
  void update(void* x, char sign, const void* y) const { update_with(at(x), sign, at(y)); }
  void update(void* x, char sign, double y) const { update_with(at(x), sign, y); }
  void update(void* x, char sign, Nd4jLong y) const { update_with(at(x), sign, y); }

  Nd4jLong eq(const void* x, const void* y) const { return made(at(x).eq(at(y))); }
  Nd4jLong gt(const void* x, const void* y) const { return made(at(x).gt(at(y))); }
  Nd4jLong lt(const void* x, const void* y) const { return made(at(x).lt(at(y))); }
  Nd4jLong mmul(const void* x, const void* y) const { return made(at(x).mmul(at(y))); }
  bool equalsTo(const void* x, const void* y, double tolerance) const {
    return at(x).equalsTo(at(y), tolerance);
  }
  Nd4jLong negate(const void* x) const { return made(-at(x)); }
  Nd4jLong abs(const void* x) const { return made(at(x).abs()); }
  Nd4jLong sqrt(const void* x) const { return made(at(x).sqrt()); }
  Nd4jLong exp(const void* x) const { return made(at(x).exp()); }
  Nd4jLong log(const void* x) const { return made(at(x).log()); }
  Nd4jLong tanh(const void* x) const { return made(at(x).tanh()); }
  Nd4jLong sigmoid(const void* x) const { return made(at(x).sigmoid()); }
  Nd4jLong sum(const void* x, const std::vector<Nd4jLong>& axes, bool keepDims) const {
    return made(at(x).sum(axes, keepDims));
  }
  Nd4jLong mean(const void* x, const std::vector<Nd4jLong>& axes, bool keepDims) const {
    return made(at(x).mean(axes, keepDims));
  }
  Nd4jLong max(const void* x, const std::vector<Nd4jLong>& axes, bool keepDims) const {
    return made(at(x).max(axes, keepDims));
  }
  Nd4jLong min(const void* x, const std::vector<Nd4jLong>& axes, bool keepDims) const {
    return made(at(x).min(axes, keepDims));
  }
  Nd4jLong argMax(const void* x, const std::vector<Nd4jLong>& axes, bool keepDims) const {
    return made(at(x).argMax(axes, keepDims));
  }

  Nd4jLong opHash(const char* name) const {
    return ops::OpRegistrator::getInstance().getOperation(std::string(name)).getOpHash();
  }
  /** Returns a context, which holds the outputs until `releaseOutputs`. Flags are 0 or 1. */
  Nd4jLong execute(Nd4jLong hash, const std::vector<Nd4jLong>& inputs,
                   const std::vector<Nd4jLong>& outputs, const std::vector<Nd4jLong>& integers,
                   const std::vector<double>& reals, const std::vector<Nd4jLong>& flags) const {
    graph::Context context;
    for (const Nd4jLong x : inputs) context.setInputArray(context.inputCount(), numbered(x));
    for (const Nd4jLong z : outputs) context.setOutputArray(context.outputCount(), numbered(z));
    context.setIArguments(integers);
    context.setTArguments(reals);
    context.setBArguments({flags.begin(), flags.end()});
    ops::OpRegistrator::getInstance().getOperation(hash).execute(context);
    return reinterpret_cast<Nd4jLong>(new graph::Context(std::move(context)));
  }
  int countOutputs(Nd4jLong context) const { return context_at(context)->outputCount(); }
  Nd4jLong output(Nd4jLong context, int index) const {
    return made(context_at(context)->outputArray(index));
  }
  void releaseOutputs(Nd4jLong context) const { delete context_at(context); }

 private:
  static Nd4jLong made(const NDArray& array) {
    return reinterpret_cast<Nd4jLong>(new NDArray(array));
  }
  static NDArray& at(void* array) { return *static_cast<NDArray*>(array); }
  static const NDArray& at(const void* array) { return *static_cast<const NDArray*>(array); }
  static const NDArray& numbered(Nd4jLong array) { return *reinterpret_cast<NDArray*>(array); }
  static graph::Context* context_at(Nd4jLong context) {
    return reinterpret_cast<graph::Context*>(context);
  }

  template <class X, class Y>
  static Nd4jLong combined(const X& x, char sign, const Y& y) {
    return made(sign == '+' ? x + y : sign == '-' ? x - y : sign == '*' ? x * y : x / y);
  }

  template <class Y>
  static void update_with(NDArray& x, char sign, const Y& y) {
    if (sign == '=') x.assign(y);
    if (sign == '+') x += y;
    if (sign == '-') x -= y;
    if (sign == '*') x *= y;
    if (sign == '/') x /= y;
  }
};

}  // namespace sd::java
