#include "compare/comparison.h"

#include <cmath>
#include <cstdio>

namespace sd::compare {

using internal::convert;
using internal::is_floating;
using internal::size_of;

namespace {

struct Outcome {
  int status = ND4J_STATUS_OK;
  std::string message;
  /// By the memory that the case gave, which several tensors may share.
  std::map<const Memory*, Memory> memory;
};

Outcome run_in(const Library& library, Nd4jPointer* extra_pointers,
               const std::vector<Tensor>& tensors, const std::function<void(const Run&)>& call) {
  Outcome outcome;
  std::map<const Memory*, OpaqueDataBuffer*> roots;
  std::vector<Longs> infos(tensors.size());
  Run run{library, extra_pointers, {}};
  for (const Tensor& tensor : tensors) {
    Memory& memory = outcome.memory.try_emplace(tensor.memory.get(), *tensor.memory).first->second;
    OpaqueDataBuffer*& root = roots[tensor.memory.get()];
    if (root == nullptr) {
      root = ND4J_FUNCTION(library, dbCreateExternalDataBuffer)(std::ssize(memory), UINT8,
                                                                memory.data(), nullptr);
    }
    Longs& info = infos[run.arrays.size()] = shape_info_of(library, tensor);
    run.arrays.push_back(
        {ND4J_FUNCTION(library, dbCreateView)(root, 0, tensor.origin * size_of(tensor.type)),
         info.data()});
  }
  call(run);
  for (const auto& [given, root] : roots) {
    ND4J_FUNCTION(library, dbSyncToPrimary)(root);
    ND4J_FUNCTION(library, deleteDataBuffer)(root);
  }
  for (const Bound& bound : run.arrays) ND4J_FUNCTION(library, deleteDataBuffer)(bound.buffer);
  outcome.status = ND4J_FUNCTION(library, lastErrorCode)();
  if (outcome.status != ND4J_STATUS_OK)
    outcome.message = ND4J_FUNCTION(library, lastErrorMessage)();
  return outcome;
}

double epsilon_of(DataType type) {
  if (type == HALF) return 0x1p-10;
  if (type == BFLOAT16) return 0x1p-7;
  return type == FLOAT32 ? 0x1p-23 : 0x1p-52;
}

bool agree(double actual, double expected, DataType type, double relative, double magnitude) {
  if (actual == expected || (std::isnan(actual) && std::isnan(expected))) return true;
  const double smallest = type == HALF ? 0x1p-24 : 0x1p-126;
  const double size = std::abs(expected);
  return relative != 0 && std::isfinite(expected) &&
         std::abs(actual - expected) <=
             epsilon_of(type) * size + relative * (size + magnitude) + smallest;
}

/// Empty if there is none.
std::string first_difference(DataType type, const Memory& actual, const Memory& expected,
                             double relative, double magnitude) {
  if (actual == expected) return {};
  return internal::with_element_type(type, [&]<class T>(T) -> std::string {
    const auto* got = reinterpret_cast<const T*>(actual.data());
    const auto* wanted = reinterpret_cast<const T*>(expected.data());
    for (Index i = 0; i < std::ssize(actual) / size_of(type); ++i) {
      const auto a = convert<double>(got[i]);
      const auto b = convert<double>(wanted[i]);
      if (is_floating(type) ? agree(a, b, type, relative, magnitude) : got[i] == wanted[i])
        continue;
      std::array<char, 128> text{};
      std::snprintf(text.data(), text.size(), "element %lld is %.17g, not %.17g", i, a, b);
      return text.data();
    }
    return {};
  });
}

}  // namespace

std::pair<void*, void*> Run::addresses(std::size_t position, bool on_device) const {
  OpaqueDataBuffer* buffer = arrays[position].buffer;
  void* host = ND4J_FUNCTION(library, dbPrimaryBuffer)(buffer);
  if (!on_device) return {host, nullptr};
  ND4J_FUNCTION(library, dbSyncToSpecial)(buffer);
  ND4J_FUNCTION(library, dbTickDeviceWrite)(buffer);
  return {host, ND4J_FUNCTION(library, dbSpecialBuffer)(buffer)};
}

Longs shape_info_of(const Library& library, const Tensor& tensor) {
  Longs shape = tensor.shape;
  Longs strides = tensor.strides;
  OpaqueConstantShapeBuffer* buffer = ND4J_FUNCTION(library, shapeBuffer)(
      static_cast<int>(shape.size()), shape.data(), strides.data(), tensor.type, 'c', 0, false);
  const auto* info =
      static_cast<Nd4jLong*>(ND4J_FUNCTION(library, getConstantShapeBufferPrimary)(buffer));
  Longs copy(info, info + 2 * shape.size() + 4);
  ND4J_FUNCTION(library, deleteConstantShapeBuffer)(buffer);
  return copy;
}

Comparison::Comparison(const Library& subject, const Library& reference)
    : subject_(subject),
      reference_(reference),
      stream_(nullptr, ND4J_FUNCTION(subject, destroyStream)) {
  if (ND4J_FUNCTION(subject, getAvailableDevices)() > 0)
    stream_.reset(ND4J_FUNCTION(subject, createStream)());
}

void Comparison::check(const std::string& op, const std::vector<Tensor>& tensors,
                       Tolerance tolerance, const std::function<void(const Run&)>& call) {
  std::array<Nd4jPointer, 2> with_stream{nullptr, stream_.get()};
  const Outcome expected = run_in(reference_, nullptr, tensors, call);
  const Outcome actual =
      run_in(subject_, ++calls_ % 3 == 0 ? with_stream.data() : nullptr, tensors, call);
  successes_[op] += actual.status == ND4J_STATUS_OK ? 1 : 0;

  const bool in_float32 = std::ranges::any_of(tensors, [](const Tensor& tensor) {
    return is_floating(tensor.type) && tensor.type != DOUBLE;
  });
  const double relative = tolerance.ulps * epsilon_of(in_float32 ? FLOAT32 : DOUBLE) +
                          static_cast<double>(tolerance.terms) * epsilon_of(DOUBLE);
  std::string difference;
  if (actual.status != expected.status || actual.message != expected.message)
    difference = "the error is '" + actual.message + "', not '" + expected.message + "'";
  std::string listed;
  for (const Tensor& tensor : tensors) {
    listed.append("\n  ").append(tensor.describe());
    if (!difference.empty()) continue;
    difference =
        first_difference(tensor.type, actual.memory.at(tensor.memory.get()),
                         expected.memory.at(tensor.memory.get()), relative, tolerance.magnitude);
    if (!difference.empty()) listed.append("  <-");
  }
  if (!difference.empty()) fail(op, difference + listed);
}

void Comparison::fail(const std::string& op, const std::string& difference) {
  constexpr int kMostShown = 40;
  if (++failures_ <= kMostShown) std::printf("FAILED %s: %s\n", op.c_str(), difference.c_str());
}

bool Comparison::conclude() {
  for (const auto& [op, successes] : successes_) {
    if (successes == 0) fail(op, "no call of it succeeded");
  }
  std::printf("%d calls of %zu ops: %d failed\n", calls_, successes_.size(), failures_);
  return failures_ == 0 && calls_ > 0;
}

}  // namespace sd::compare
