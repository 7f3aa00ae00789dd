#include "compare/custom_ops.h"

namespace sd::compare {
namespace {

Tensor permuted(Tensor tensor, const Longs& axes) {
  tensor.shape = select(tensor.shape, axes);
  tensor.strides = select(tensor.strides, axes);
  return tensor;
}

void compare_products(Comparison& comparison, Chooser& choose, DataType type, Index side) {
  const auto dense = [&](const Longs& shape) {
    return choose.tensor(shape, type, Chooser::Values::kFinite);
  };
  const auto product = [&](const Tensor& a, const Tensor& b) {
    const Tolerance tolerance{32, 16 * static_cast<double>(a.shape.back())};
    compare_case(comparison, choose, "matmul", {{a, b}, {}, {}, {}, tolerance});
  };
  product(dense({side, 4 * side}), dense({4 * side, side}));
  product(dense({side + 1, 2 * side - 1}), dense({2 * side - 1, side + 3}));
  product(dense({4 * side}), dense({4 * side, side}));
  product(dense({side, 4 * side}), dense({4 * side}));
  product(dense({side / 2, 1, 2 * side}), dense({2 * side, side}));
  // Attention's heads go to cuBLAS as a list of addresses, or by strides if they are misaligned.
  for (const Index width : {16, 15}) {
    product(permuted(dense({4, side / 2, 3, width}), {0, 2, 1, 3}),
            permuted(dense({4, side / 2, 3, width}), {0, 2, 3, 1}));
  }
  for (const Index last : {0, 1}) {
    const Index extent = side / 4;
    const Longs images = last != 0 ? Longs{4, extent, extent, 8} : Longs{4, 8, extent, extent};
    compare_case(comparison, choose, "conv2d",
                 {{dense(images), dense({3, 3, 8, 8}), dense({8})},
                  {3, 3, 1, 1, 0, 0, 1, 1, 1, last},
                  {},
                  {},
                  {32, 16 * 72}});
  }
}

/// More matrices than one call of cuBLAS is given, by strides and as a list.
void compare_long_batches(Comparison& comparison, Chooser& choose) {
  const auto dense = [&](const Longs& shape) {
    return choose.tensor(shape, FLOAT32, Chooser::Values::kUnits);
  };
  compare_case(comparison, choose, "matmul", {{dense({70'000, 1, 2}), dense({70'000, 2, 1})}});
  compare_case(comparison, choose, "matmul", {{dense({280, 1, 2, 2}), dense({250, 2, 2})}});
}

/// Widths that are no multiple of a pack, masks, and images of bytes.
void compare_odd_rows(Comparison& comparison, Chooser& choose, Index rows) {
  constexpr Index kWidth = 1031;
  for (const DataType type : {FLOAT32, HALF, BFLOAT16}) {
    const Tensor x = choose.tensor({rows, kWidth}, type, Chooser::Values::kFinite);
    const auto with = [&](const char* op, const Longs& shape, DataType other) {
      compare_case(comparison, choose, op, {{x, choose.tensor(shape, other)}});
    };
    with("add", {kWidth}, type);
    with("subtract", {rows, 1}, type);
    with("multiply", {rows, kWidth}, BOOL);
    for (const DataType bytes : {UINT8, INT8})
      compare_case(comparison, choose, "cast", {{choose.tensor({3, kWidth}, bytes)}, {type}});
    for (const Index axis : {0, 1}) {
      compare_case(comparison, choose, "reduce_sum", {{x}, {axis}, {}, {}, {32, 512, kWidth}});
      compare_case(comparison, choose, "argmax", {{x}, {axis}});
    }
  }
}

/// Rows that take one warp or several, in packs or not, and that overflow a block's registers.
void compare_long_rows(Comparison& comparison, Chooser& choose, Index rows) {
  for (const DataType type : {FLOAT32, HALF, BFLOAT16}) {
    for (const Index width : {256, 769, 2048, 3001, 8191, 9001, 9008}) {
      const Tensor x = choose.tensor({rows, width}, type, Chooser::Values::kFinite);
      const Tensor weights = choose.tensor({width}, type, Chooser::Values::kFinite);
      compare_case(comparison, choose, "softmax", {{x}, {}, {}, {}, {64, 0, width}});
      compare_case(comparison, choose, "log_softmax", {{x}, {}, {}, {}, {64, 1, width}});
      compare_case(comparison, choose, "layer_norm", {{x, weights}, {}, {}, {}, {64, 16, width}});
      compare_case(comparison, choose, "layer_norm",
                   {{x, weights, weights}, {}, {0.01}, {}, {64, 16, width}});
    }
  }
}

/// The ops that have kernels of their own for dense arrays.
void compare_dense_runs(Comparison& comparison, Chooser& choose, Index side) {
  constexpr int kErf = 45;
  constexpr int kGelu = 53;
  constexpr int kExactGelu = 55;
  constexpr int kInvertedDropOut = 2;
  for (const DataType type : {FLOAT32, HALF, BFLOAT16}) {
    const Tensor x = choose.tensor({1, 3, side, side}, type);
    for (const Index kernel : {2, 3})
      compare_case(comparison, choose, "maxpool2d", {{x}, {kernel, kernel, 2, 2, 0, 0, 1, 1, 0}});
    for (const int number : {kErf, kGelu, kExactGelu}) {
      comparison.check("activation", {x}, {200}, [&](const Run& run) {
        ND4J_FUNCTION(run.library, execTransformStrict)(
            run.extra_pointers, number, ND4J_ARRAY(run[0]), ND4J_ARRAY(run[0]), nullptr);
      });
    }
    const Tensor keep = listing(type, {0.9});
    comparison.check("dropout", {x}, {}, [&](const Run& run) {
      OpaqueRandomGenerator* generator = ND4J_FUNCTION(run.library, createRandomGenerator)(-5, -7);
      ND4J_FUNCTION(run.library, execRandom2)(run.extra_pointers, kInvertedDropOut, generator,
                                              ND4J_ARRAY(run[0]), ND4J_ARRAY(run[0]),
                                              keep.memory->data());
      ND4J_FUNCTION(run.library, deleteRandomGenerator)(generator);
    });
  }
}

/// One op for each kernel that moves or maps packs.
void compare_large_copies(Comparison& comparison, Chooser& choose, Index side) {
  const Tensor x = choose.tensor({side, side}, FLOAT32);
  compare_case(comparison, choose, "add", {{x, choose.tensor({side}, FLOAT32)}});
  compare_case(comparison, choose, "slice", {{x}, {0, 4, side, side - 4}});
  compare_case(comparison, choose, "permute", {{x}});
}

}  // namespace

void compare_model_shapes(Comparison& comparison, Chooser& choose, bool full_size) {
  choose.keep_dense();
  for (const DataType type : kFloatingTypes)
    compare_products(comparison, choose, type, full_size ? 256 : 16);
  compare_long_batches(comparison, choose);
  compare_odd_rows(comparison, choose, full_size ? 8999 : 67);
  compare_long_rows(comparison, choose, full_size ? 301 : 3);
  compare_dense_runs(comparison, choose, full_size ? 1501 : 55);
  // On an H100, the transposition is the last to stride: from 34.6 million elements.
  compare_large_copies(comparison, choose, full_size ? 6144 : 72);
}

}  // namespace sd::compare
