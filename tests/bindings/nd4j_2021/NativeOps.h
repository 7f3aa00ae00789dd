#pragma once

#include <initializer_list>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "ResultWrapper.h"
#include "shape.h"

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
#define HAVE_MKLDNN 1

typedef void* Nd4jPointer;
typedef long long Nd4jLong;
typedef int Nd4jStatus;

#define SMALL_FLOAT(name)                            \
  struct name {                                      \
    explicit name(short value) : bits(value) {}      \
    explicit operator short() const { return bits; } \
    short bits;                                      \
  };
SMALL_FLOAT(float16)
SMALL_FLOAT(bfloat16)

namespace cnpy {
struct NpyArray {};
}  // namespace cnpy

namespace sd {

struct PointerWrapper {};
struct PointerDeallocator {};

struct IndicesList {
  explicit IndicesList(int) {}
};

class NDArray {
 public:
  explicit NDArray(const std::string& name) : name_(name) {}
  explicit NDArray(std::initializer_list<int>) {}
  explicit NDArray(std::shared_ptr<int>) {}
  std::string asString() const { return name_; }
  NDArray subarray(int) const { return *this; }
  void wrap(PointerWrapper*) {}
  void release(PointerDeallocator*) {}
  template <typename Lambda>
  void applyLambda(Lambda) {}
  template <typename Lambda>
  void applyPairwiseLambda(Lambda) {}
  static int count(const std::vector<NDArray*>& written, const std::vector<const NDArray*>& read) {
    return static_cast<int>((10 * written.size()) + read.size());
  }

 private:
  std::string name_;
};

namespace graph {
struct FlatResult {};
struct FlatVariable {};
}  // namespace graph

namespace ops {
struct OpRegistrator {
  void updateMSVC() {}
};
}  // namespace ops
}  // namespace sd

typedef sd::graph::ResultWrapper OpaqueResultWrapper;
inline Nd4jLong getResultWrapperSize(OpaqueResultWrapper* wrapper) { return wrapper->size(); }

#define HANDLE(name)                         \
  namespace sd {                             \
  struct name {                              \
    int id() const { return sizeof(#name); } \
  };                                         \
  }                                          \
  typedef sd::name Opaque##name;             \
  inline Opaque##name* create##name() {      \
    static sd::name handle;                  \
    return &handle;                          \
  }
HANDLE(TadPack)
HANDLE(ShapeList)
HANDLE(VariablesSet)
HANDLE(Variable)
HANDLE(ConstantDataBuffer)
HANDLE(ConstantShapeBuffer)
HANDLE(ConstantOffsetsBuffer)
HANDLE(Context)
HANDLE(RandomGenerator)
HANDLE(LaunchContext)
HANDLE(DataBuffer)

inline int dbId(OpaqueDataBuffer* buffer) { return buffer->id(); }
inline const char* lastErrorMessage() { return "fine"; }
inline char orderOf(const char first, char* text) { return first != 0 ? first : text[0]; }
inline Nd4jStatus pick(Nd4jPointer*, Nd4jLong* indices, Nd4jStatus* statuses) {
  return statuses[indices[0]];
}
inline bfloat16 widen(float16* halves) { return bfloat16(halves[0].bits); }
inline bool firstFlag(bool* flags) { return flags[0]; }
inline Nd4jLong cell(std::vector<std::vector<Nd4jLong> > longs, std::vector<std::vector<int> > ints,
                     std::pair<int, int> at) {
  return longs[at.first][at.second] + ints[at.first][at.second];
}
inline void load(cnpy::NpyArray*, sd::graph::FlatResult*, sd::graph::FlatVariable*) {}

#ifdef HAVE_MKLDNN
inline int withMklDnn() { return 1; }
#endif
#if !defined(__CUDABLAS__) || defined(__CUDACC__)
inline int hostOnly() { return 1; }
#endif
#ifdef __CUDABLAS__
#include <a_toolkit_that_is_not_installed.h>
inline int deviceOnly() { return 1; }
#endif
#ifndef __JAVACPP_HACK__
inline int notForJava() { return 1; }
#endif
inline int usesWhatIsHidden() { return notForJava(); }
