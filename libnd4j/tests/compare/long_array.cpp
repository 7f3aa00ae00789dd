#include <cstdio>

#include "compare/custom_ops.h"

namespace sd::compare {
namespace {

/// An array of ones that ends in a two.
class LongArray {
 public:
  LongArray(Comparison& comparison, const Library& library, DataType type, Index length)
      : comparison_(comparison),
        library_(library),
        type_(type),
        length_(length),
        whole_(array(type, {length})) {}

  void check() {
    if (!succeeded("allocation")) return;
    constexpr int kAdd = 0;
    const Bound one = array(INT8, {});
    *static_cast<std::int8_t*>(ND4J_FUNCTION(library_, dbPrimaryBuffer)(one.buffer)) = 1;
    ND4J_FUNCTION(library_, dbTickHostWrite)(one.buffer);
    for (const Bound& x : {whole_, element(length_ - 1)}) {
      ND4J_FUNCTION(library_, execScalar)(nullptr, kAdd, ND4J_ARRAY(x), ND4J_ARRAY(x),
                                          ND4J_ARRAY(one), nullptr);
    }
    expect("count", reduced(ND4J_FUNCTION(library_, execReduceLong)), length_);
    expect("argmax", reduced(ND4J_FUNCTION(library_, execIndexReduceScalar)), length_ - 1);
    // CUB takes this type as it is.
    if (type_ != FLOAT32) return;
    sort_downwards();
    if (!expect("sort", element(0), 2)) return;
    sum_in_place();
    expect("cumsum", element(length_ - 1), static_cast<Index>(static_cast<float>(length_ + 1)));
  }

 private:
  Bound bind(OpaqueDataBuffer* buffer, DataType type, const Longs& shape) {
    buffers_.emplace_back(buffer, ND4J_FUNCTION(library_, deleteDataBuffer));
    infos_.push_back(shape_info_of(library_, {type, shape, Longs(shape.size(), 1), 0, nullptr}));
    return {buffer, infos_.back().data()};
  }

  Bound array(DataType type, const Longs& shape) {
    return bind(ND4J_FUNCTION(library_, allocateDataBuffer)(length_of(shape), type, false), type,
                shape);
  }

  Bound element(Index position) {
    const Index size = internal::size_of(type_);
    return bind(ND4J_FUNCTION(library_, dbCreateView)(whole_.buffer, size, position * size), type_,
                {});
  }

  /// By the family's first op: CountNonZero or IndexMax.
  Bound reduced(decltype(&execReduceLong) family) {
    const Bound result = array(INT64, {});
    family(nullptr, 0, ND4J_ARRAY(whole_), nullptr, ND4J_ARRAY(result));
    return result;
  }

  void sort_downwards() {
    void* device = ND4J_FUNCTION(library_, dbSpecialBuffer)(whole_.buffer);
    void* host =
        device == nullptr ? ND4J_FUNCTION(library_, dbPrimaryBuffer)(whole_.buffer) : nullptr;
    ND4J_FUNCTION(library_, sort)(nullptr, host, whole_.info, device, nullptr, true);
  }

  void sum_in_place() {
    OpaqueContext* context = ND4J_FUNCTION(library_, createGraphContext)(1);
    ND4J_FUNCTION(library_, setGraphContextInputBuffer)(context, 0, ND4J_ARRAY(whole_));
    ND4J_FUNCTION(library_, markGraphContextInplace)(context, true);
    ND4J_FUNCTION(library_, execCustomOp2)(nullptr, hash_of(library_, "cumsum"), context);
    ND4J_FUNCTION(library_, deleteGraphContext)(context);
  }

  std::string title(const char* op) const {
    return op + (" of " + std::to_string(length_)) + " elements of type " + std::to_string(type_);
  }

  bool succeeded(const char* op) {
    if (ND4J_FUNCTION(library_, lastErrorCode)() == ND4J_STATUS_OK) return true;
    const std::string error = ND4J_FUNCTION(library_, lastErrorMessage)();
    if (error.find("out of memory") == std::string::npos) {
      comparison_.fail(title(op), error);
    } else {
      std::printf("Skipped the %s: %s\n", title(op).c_str(), error.c_str());
    }
    return false;
  }

  bool expect(const char* op, const Bound& scalar, Index expected) {
    const Bound answer = array(INT64, {});
    ND4J_FUNCTION(library_, execTransformAny)(nullptr, 0, ND4J_ARRAY(scalar), ND4J_ARRAY(answer),
                                              nullptr);
    ND4J_FUNCTION(library_, dbSyncToPrimary)(answer.buffer);
    if (!succeeded(op)) return false;
    const Index actual =
        *static_cast<Index*>(ND4J_FUNCTION(library_, dbPrimaryBuffer)(answer.buffer));
    if (actual != expected)
      comparison_.fail(title(op), std::to_string(actual) + " is not " + std::to_string(expected));
    return actual == expected;
  }

  Comparison& comparison_;
  const Library& library_;
  DataType type_;
  Index length_;
  std::vector<std::unique_ptr<OpaqueDataBuffer, decltype(&deleteDataBuffer)>> buffers_;
  std::vector<Longs> infos_;
  Bound whole_;
};

}  // namespace

void check_long_arrays(Comparison& comparison, const Library& library, Index length) {
  // Single elements, packs, and CUB.
  for (const DataType type : {INT8, HALF, FLOAT32})
    LongArray(comparison, library, type, length).check();
}

}  // namespace sd::compare
