#pragma once

#include <functional>
#include <initializer_list>
#include <string>
#include <utility>
#include <vector>

#define ND4J_EXPORT
#define INLINEDEF inline
#define CUBLASWINAPI
#define FORCEINLINE inline
#define _CUDA_H
#define _CUDA_D
#define _CUDA_G
#define _CUDA_HD
#define NOT_EXCLUDED(name) 1
#define MAX_UINT 18446744073709551615LLU

typedef void* Nd4jPointer;
typedef long Nd4jLong;
typedef unsigned Nd4jStatus;

struct float16 {
  explicit float16(short value = 0) : bits(value) {}
  explicit operator short() const { return bits; }
  short bits;
};

#ifdef __CUDACC__
INLINEDEF int onDevice() { return 1; }
#endif
#ifndef __JAVACPP_HACK__
INLINEDEF int notForJava() { return 1; }
#endif
#ifdef LIBND4J_ALL_OPS
FORCEINLINE _CUDA_HD int opCount() { return 500; }
#endif

namespace cnpy {
struct NpyArray {};
}  // namespace cnpy

#define ELEMENT_SIZE \
  int elementSize() const { return sizeof(T); }

namespace nd4j {

template <typename T>
class ND4J_EXPORT NDArray {
 public:
  NDArray(char order, const std::vector<Nd4jLong>& shape) : order_(order), data_(shape[0]) {}
  NDArray(std::initializer_list<T> values) : order_('c'), data_(values) {}
  char ordering() const { return order_; }
  T getScalar(Nd4jLong i) const { return data_[i]; }
  void putScalar(Nd4jLong i, const T value) { data_[i] = value; }
  T* buffer() { return data_.data(); }
  T doubled() const { return data_[0] + data_[0]; }
  void applyLambda(const std::function<T(T)>&) {}
  void applyPairwiseLambda(NDArray*, const std::function<T(T, T)>&) {}
  ELEMENT_SIZE

 private:
  char order_;
  std::vector<T> data_;
};

template <typename T>
struct NDArrayList {
  ELEMENT_SIZE
};
template <typename T>
struct ResultSet {
  ELEMENT_SIZE
};
template <typename T>
struct NDArrayFactory {
  static T first(const std::vector<NDArray<T>*>& arrays) { return arrays[0]->getScalar(0); }
  ELEMENT_SIZE
};

struct IndicesList {
  IndicesList() {}
  static IndicesList* all() {
    static IndicesList list;
    return &list;
  }
  int size() const { return 3; }
};

namespace graph {
struct FlatResult {};
struct FlatVariable {};
template <typename T>
struct GraphState {
  ELEMENT_SIZE
};
template <typename T>
struct Variable {
  Variable() {}
  explicit Variable(const FlatVariable*) {}
  std::string* getName() { return &name; }
  void setName(std::string* value) { name = *value; }
  void rename(const std::string& value) { name = value; }
  ELEMENT_SIZE

 private:
  std::string name;
};
template <typename T>
struct VariablesSet {
  ELEMENT_SIZE
};
template <typename T>
struct Stash {
  ELEMENT_SIZE
};
template <typename T>
struct VariableSpace {
  int idOf(std::pair<int, int>& id) { return (10 * id.first) + id.second; }
  ELEMENT_SIZE
};
template <typename T>
struct ContextPrototype {
  ELEMENT_SIZE
};
template <typename T>
struct Context : ContextPrototype<T> {};
}  // namespace graph

namespace ops {
template <typename T>
struct DeclarableOp {
  virtual ~DeclarableOp() {}
  Nd4jStatus execute(graph::Context<T>* context) { return context->elementSize(); }
  ELEMENT_SIZE
};
template <typename T>
struct DeclarableListOp : DeclarableOp<T> {};
template <typename T>
struct DeclarableReductionOp : DeclarableOp<T> {};
template <typename T>
struct DeclarableCustomOp : DeclarableOp<T> {};
template <typename T>
struct BooleanOp : DeclarableOp<T> {};
template <typename T>
struct LogicOp : DeclarableOp<T> {};

struct OpRegistrator {
  void updateMSVC(Nd4jLong, std::string&) {}
  int numberOfOperations() const { return 2; }
};
}  // namespace ops
}  // namespace nd4j

class ND4J_EXPORT NativeOps {
 public:
  char* deviceName(Nd4jPointer) {
    static char name[] = "cpu";
    return name;
  }
  Nd4jLong cell(std::vector<std::vector<Nd4jLong> >& longs, std::vector<std::vector<int> >& ints) {
    return longs[0][1] + ints[1][0];
  }
  Nd4jStatus worst(Nd4jStatus* statuses, Nd4jPointer*) { return statuses[1]; }
  void load(cnpy::NpyArray*) {}
  nd4j::graph::FlatResult* result() { return nullptr; }
};
