// Cases for each custom op. An op that the library lists and this file lacks is a failure.
#include "compare/custom_ops.h"

#include <sstream>

namespace sd::compare {
namespace {

using internal::floating_type;
using internal::is_floating;
using Values = Chooser::Values;

constexpr std::string_view kBinaryOps[] = {
    "biasadd",         "add",           "subtract",    "multiply",   "divide",
    "realdiv",         "floordiv",      "floormod",    "maximum",    "minimum",
    "squaredsubtract", "equals",        "not_equals",  "less",       "less_equal",
    "greater",         "greater_equal", "boolean_and", "boolean_or", "assign"};

Index any_axis(Chooser& choose, const Longs& shape) {
  return choose.between(0, std::ssize(shape) - 1);
}

Longs joined(Longs first, const Longs& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

Case product(const std::string& op, Chooser& choose, DataType type) {
  const Longs sides{1, 3, 8, 33, 64};
  const Index m = choose.among(sides);
  const Index k = choose.among(sides);
  const Index n = choose.among(sides);
  const std::vector<Longs> batches{{}, {3}, {2, 1}};
  const auto matrices = [&](const Longs& shape) {
    return choose.operand(shape, type, Values::kFinite);
  };
  const Tolerance tolerance{32, 16 * static_cast<double>(k)};
  if (op == "tensormmul")
    return {{matrices({k, m, 2}), matrices({2, n, k})}, {2, 0, 2, 2, 2, 0}, {}, {}, tolerance};
  const bool scales = is_floating(type) && choose.flip();
  return {{matrices(joined(choose.among(batches), {m, k})),
           matrices(joined(choose.among(batches), {n, k}))},
          {0, 1, choose.flip()},
          {scales ? 0.5 : 1, scales ? -2.0 : 0},
          {},
          tolerance};
}

Case windowed(const std::string& op, Chooser& choose, DataType type) {
  const Index last = choose.flip();
  const Index channels = choose.among(Longs{1, 3, 8});
  const Longs shape = last != 0 ? Longs{2, 9, 12, channels} : Longs{2, channels, 9, 12};
  const Longs window{3, 2, choose.between(1, 2), 1, 1, 0, 1, choose.between(1, 2), choose.flip()};
  if (op == "maxpool2d") return {{choose.operand(shape, type)}, joined(window, {0, last})};
  const auto finite = [&](const Longs& extents) {
    return choose.operand(extents, floating_type(type), Values::kFinite);
  };
  if (op.ends_with("3dnew")) {
    return {{finite({2, 3, 4, 5, channels})},
            {2, 2, 3, 1, 2, 1, 0, 0, 1, 1, 1, 1, choose.flip(), choose.flip(), 1},
            {},
            {},
            {32, 4}};
  }
  if (op == "avgpool2d")
    return {{finite(shape)}, joined(window, {choose.flip(), last}), {}, {}, {32, 4}};
  return {{finite(shape), finite({3, 2, channels, 5}), finite({op == "conv2d" ? 5 : 5 * channels})},
          joined(window, {last}),
          {},
          {},
          {32, 256}};
}

Case arithmetic(const std::string& op, Chooser& choose, DataType type, const Longs& shape) {
  const Longs axes = choose.axes(shape);
  const Index axis = choose.flip() ? std::ssize(shape) - 1 : any_axis(choose, shape);
  const Tolerance sums{32, 16 * std::sqrt(static_cast<double>(length_of(shape))), length_of(shape)};
  if (op == "softmax" || op == "log_softmax")
    return {{choose.operand(shape, floating_type(type))},
            {axis},
            {},
            {},
            {64, op == "softmax" ? 0.0 : 1.0, shape[axis]}};
  if (op == "layer_norm") {
    const auto weights = [&] {
      return choose.operand({shape.back()}, floating_type(type), Values::kFinite);
    };
    Case layer{{choose.operand(shape, floating_type(type)), weights()},
               {axis},
               {0.01},
               {false},
               {64, 16, shape[axis]}};
    if (choose.flip()) layer.inputs.push_back(weights());
    return layer;
  }
  const Tensor x = op == "reduce_mean" || op == "reduce_variance" ? choose.terms(shape, type)
                                                                  : choose.operand(shape, type);
  if (op == "relu") return {{x}, {}, {1}};
  if (op == "cumsum") return {{x}, joined({choose.flip(), choose.flip()}, axes), {}, {}, sums};
  if (op == "top_k") return {{x}, {choose.between(0, shape.back())}, {}, {choose.flip()}};
  if (op == "argmax" || op.starts_with("reduce_"))
    return {{x, listing(axes)}, {}, {}, {choose.flip()}, sums};
  const auto row = [&](Values values) { return choose.operand({shape.back()}, type, values); };
  if (op == "select") return {{choose.operand(shape, BOOL), x, row(Values::kAny)}};
  if (op == "batchnorm") {
    const Tensor variance = choose.operand({shape.back()}, type, Values::kIndices);
    return {{choose.operand(shape, floating_type(type), Values::kFinite), row(Values::kFinite),
             variance, row(Values::kFinite), row(Values::kFinite)},
            {1, 1},
            {0.5},
            {},
            {32, 64}};
  }
  if (std::ranges::find(kBinaryOps, op) != std::end(kBinaryOps))
    return {{x, row(Values::kNonZero)}};
  return {};
}

/// The ops whose inputs do not have a seeded shape.
Case of_own_shape(const std::string& op, Chooser& choose, DataType type) {
  if (op == "range") return {{listing(type, {1}), listing(type, {100}), listing(type, {3})}};
  if (op == "lin_space")
    return {{listing(type, {1}), listing(type, {9}), listing({70})}, {}, {}, {}, {4, 1}};
  if (op.starts_with("scatter_")) {
    const Longs picks = op.starts_with("scatter_nd") ? Longs{3, 1} : Longs{3};
    return {{choose.operand({4, 33}, type), choose.operand(picks, INT32, Values::kIndices),
             choose.operand({3, 33}, type)}};
  }
  if (op != "dot_product_attention") return {};
  const auto steps = [&](Index count) {
    return choose.operand({2, 3, 8, count}, floating_type(type), Values::kUnits);
  };
  return {{steps(5), steps(33), steps(33), choose.operand({2, 33}, type, Values::kIndices)},
          {1, choose.flip()},
          {},
          {},
          {64, 8}};
}

Case case_of(const std::string& op, Chooser& choose, DataType type) {
  const Longs shape = choose.shape(1);
  if (op.ends_with("mul")) return product(op, choose, type);
  if (op.ends_with("2d") || op.ends_with("3dnew")) return windowed(op, choose, type);
  if (Case own = of_own_shape(op, choose, type); !own.inputs.empty()) return own;
  if (Case computed = arithmetic(op, choose, type, shape); !computed.inputs.empty())
    return computed;

  const Index axis = any_axis(choose, shape);
  const auto x = [&] { return choose.operand(shape, type); };
  const auto for_each_axis = [&](Index count, Index most) {
    Longs values(shape.size() * count);
    for (Index i = 0; i < count; ++i) values[axis * count + i] = choose.between(0, most);
    return values;
  };
  if (op == "concat" || op == "stack" || op == "identity_n") return {{x(), x()}, {axis}};
  if (op == "expand_dims") return {{x()}, {axis}};
  if (op == "strided_slice") return {{x()}, {1, 0, 1, 0, 0, 0, 0, -2}};
  if (op == "split") return {{x()}, {shape[axis] % 2 == 0 ? 2 : 1, axis}};
  if (op == "cast") return {{x()}, {choose.among(internal::kDataTypes)}};
  if (op == "reshape") return {{x()}, {choose.flip() ? -'c' : -'f', length_of(shape)}};
  if (op == "permute" || op == "transpose" || op == "squeeze" || op == "identity" ||
      op == "shape_of")
    return {{x()}};
  if (op == "slice") return {{x()}, joined(for_each_axis(1, shape[axis]), Longs(shape.size(), -1))};
  if (op == "gather") return {{x(), choose.operand({2, 2}, INT32, Values::kIndices)}, {axis}};
  if (op == "onehot") return {{choose.operand(shape, INT32)}, {axis, 3}, {5, -1}};
  if (op == "tile") {
    Longs repeats = for_each_axis(1, 2);
    for (Index& count : repeats) ++count;
    return {{x()}, repeats};
  }
  if (op != "pad") return {};
  Tensor paddings = listing(for_each_axis(2, 2));
  paddings.shape = {std::ssize(shape), 2};
  paddings.strides = {2, 1};
  return {{x(), paddings}, {choose.between(0, 2)}, {7}};
}

DataType type_in(const Library& library, const Nd4jLong* info) {
  for (const DataType type : internal::kDataTypes) {
    constexpr Index kEmptyBit = 8;
    if (shape_info_of(library, {type, {}, {}, 0, nullptr})[1] ==
        (info[2 * info[0] + 1] & ~kEmptyBit))
      return type;
  }
  throw std::runtime_error("an inferred output has no type");
}

/// The inputs, and then the outputs that the library infers, if it accepts the call.
std::vector<Tensor> with_outputs(const Library& library, Index hash, Case& call, Chooser& choose) {
  std::vector<Longs> infos(call.inputs.size());
  std::vector<Nd4jPointer> addresses;
  std::vector<Nd4jPointer> shapes;
  for (const Tensor& input : call.inputs) {
    addresses.push_back(input.memory->data() + input.origin * internal::size_of(input.type));
    shapes.push_back((infos[shapes.size()] = shape_info_of(library, input)).data());
  }
  bool flag = !call.flags.empty() && call.flags[0] != 0;
  OpaqueShapeList* list = ND4J_FUNCTION(library, calculateOutputShapes2)(
      nullptr, hash, addresses.data(), shapes.data(), static_cast<int>(shapes.size()),
      call.reals.data(), static_cast<int>(call.reals.size()), call.integers.data(),
      static_cast<int>(call.integers.size()), &flag, static_cast<int>(call.flags.size()), nullptr,
      0);
  std::vector<Tensor> tensors = call.inputs;
  for (Index i = 0; i < ND4J_FUNCTION(library, getShapeListSize)(list); ++i) {
    const Nd4jLong* info = ND4J_FUNCTION(library, getShape)(list, i);
    tensors.push_back(choose.tensor({info + 1, info + 1 + info[0]}, type_in(library, info)));
  }
  ND4J_FUNCTION(library, deleteShapeList)(list);
  ND4J_FUNCTION(library, lastErrorMessage)();
  return tensors;
}

enum class Passing { kBuffers, kHostAddresses, kDeviceAddresses };

void execute(const Run& run, Index hash, Case& call, Passing passing) {
  const Library& library = run.library;
  OpaqueContext* context = ND4J_FUNCTION(library, createGraphContext)(1);
  const auto inputs = static_cast<int>(call.inputs.size());
  for (int i = 0; i < std::ssize(run.arrays); ++i) {
    const int slot = i < inputs ? i : i - inputs;
    if (passing == Passing::kBuffers) {
      (i < inputs ? ND4J_FUNCTION(library, setGraphContextInputBuffer)
                  : ND4J_FUNCTION(library, setGraphContextOutputBuffer))(context, slot,
                                                                         ND4J_ARRAY(run[i]));
      continue;
    }
    const auto [host, device] = run.addresses(i, passing == Passing::kDeviceAddresses);
    (i < inputs ? ND4J_FUNCTION(library, setGraphContextInputArray)
                : ND4J_FUNCTION(library, setGraphContextOutputArray))(context, slot, host,
                                                                      run[i].info, device, nullptr);
  }
  bool flag = !call.flags.empty() && call.flags[0] != 0;
  ND4J_FUNCTION(library, setGraphContextIArguments)(context, call.integers.data(),
                                                    static_cast<int>(call.integers.size()));
  ND4J_FUNCTION(library, setGraphContextTArguments)(context, call.reals.data(),
                                                    static_cast<int>(call.reals.size()));
  ND4J_FUNCTION(library, setGraphContextBArguments)(context, &flag,
                                                    static_cast<int>(call.flags.size()));
  ND4J_FUNCTION(library, execCustomOp2)(run.extra_pointers, hash, context);
  ND4J_FUNCTION(library, deleteGraphContext)(context);
}

/// Each op's name and hash.
std::vector<std::pair<std::string, Index>> ops_of(const Library& library) {
  std::vector<std::pair<std::string, Index>> ops;
  std::istringstream records(ND4J_FUNCTION(library, getAllCustomOps)());
  std::string op;
  std::string rest;
  while (std::getline(records, op, ':') && std::getline(records, rest, ';'))
    ops.emplace_back(op, std::stoll(rest));
  return ops;
}

}  // namespace

Index hash_of(const Library& library, const std::string& op) {
  for (const auto& [name, hash] : ops_of(library)) {
    if (name == op) return hash;
  }
  throw std::runtime_error("no op is named " + op);
}

void compare_case(Comparison& comparison, Chooser& choose, const std::string& op, Case call) {
  constexpr std::array kPassings{Passing::kBuffers, Passing::kBuffers, Passing::kHostAddresses,
                                 Passing::kDeviceAddresses};
  const Index hash = hash_of(comparison.reference(), op);
  const Passing passing = choose.among(kPassings);
  comparison.check(op, with_outputs(comparison.reference(), hash, call, choose), call.tolerance,
                   [&](const Run& run) { execute(run, hash, call, passing); });
}

void compare_custom_ops(Comparison& comparison, Chooser& choose) {
  for (const auto& [op, hash] : ops_of(comparison.reference())) {
    // These have a kernel for each type, which only some layouts reach.
    const int rounds = op.ends_with("softmax") || op == "layer_norm" ? 24 : 3;
    for (int round = 0; round < rounds; ++round) {
      for (const DataType type : internal::kDataTypes)
        compare_case(comparison, choose, op, case_of(op, choose, type));
    }
  }
}

}  // namespace sd::compare
