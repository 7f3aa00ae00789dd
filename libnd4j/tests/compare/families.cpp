// One case for each type of each numbered op.
#include "common/ops/op_numbers.h"
#include "compare/comparison.h"

namespace sd::compare {
namespace {

using namespace internal;
using Values = Chooser::Values;
using compare::length_of;
using compare::select;

class Families {
 public:
  Families(Comparison& comparison, Chooser& choose) : comparison_(comparison), choose_(choose) {}

  void run() {
    each<ElementOp>("pairwise", kPairwiseOps, &Families::pairwise);
    each<ElementOp>("pairwise", kComparisonOps, &Families::pairwise);
    each<ElementOp>("broadcast", kBroadcastOps, &Families::broadcast);
    each<ElementOp>("broadcast", kComparisonOps, &Families::broadcast);
    each<ElementOp>("scalar", kScalarOps, &Families::scalar);
    each<ElementOp>("scalar", kComparisonOps, &Families::scalar);
    each<ElementOp>("execTransformSame", kTransformSameOps, &Families::transform);
    each<ElementOp>("execTransformStrict", kTransformStrictOps, &Families::transform,
                    kFloatingTypes);
    each<ElementOp>("execTransformFloat", kTransformFloatOps, &Families::transform);
    each<ElementOp>("execTransformBool", kTransformBoolOps, &Families::transform);
    for (int round = 0; round < 60; ++round)
      each<ElementOp>("execTransformAny", kTransformAnyOps, &Families::transform);
    for (int round = 0; round < 2; ++round) {
      each<ReduceOp>("execReduceSame2", kReduceSameOps, &Families::reduce<ReduceOp>);
      each<ReduceOp>("execReduceFloat2", kReduceFloatOps, &Families::reduce<ReduceOp>);
      each<ReduceOp>("execReduceBool2", kReduceBoolOps, &Families::reduce<ReduceOp>);
      each<ReduceOp>("execReduceLong2", kReduceLongOps, &Families::reduce<ReduceOp>);
      each<PairMeasure>("reduce3", kReduce3Ops, &Families::reduce3);
      each<Spread>("statistics", kSummaryStatsOps, &Families::statistics);
    }
    each<RandomOp>("random", kRandomOps, &Families::random, kFloatingTypes);
    for (int round = 0; round < 8; ++round) {
      each<Fold>("execIndexReduce", kIndexReduceOps, &Families::reduce<Fold>);
      for (const DataType type : kDataTypes) sort(type);
    }
  }

 private:
  template <class Op>
  void each(const char* family, Family<Op> ops, void (Families::*make)(Op, int, DataType),
            std::span<const DataType> types = kDataTypes) {
    family_ = family;
    for (const NumberedOp<Op>& entry : ops) {
      name_ = family_ + " " + std::string(entry.name);
      for (const DataType type : types) (this->*make)(entry.op, entry.number, type);
    }
  }

  /// Arithmetic is exact, and each maths library rounds its functions in its own way.
  static Tolerance tolerance_of(ElementOp op) {
    return {needs_floating(op) || op == ElementOp::kPow ? 16.0 : 0.0};
  }

  /// X, Y and Z for a binary op. At times the types differ, or Z is X.
  std::vector<Tensor> binary_arrays(ElementOp op, DataType type, const Longs& shape,
                                    const Longs& y_shape) {
    const Values values = !is_floating(type) && choose_.flip() ? Values::kNonZero : Values::kAny;
    const bool in_place = !yields_bool(op) && choose_.flip(5);
    const Tensor x =
        in_place ? choose_.tensor(shape, type, values) : choose_.operand(shape, type, values);
    // A power that is cut to an integer would show the last bit of either library's pow.
    const bool mixes = choose_.flip(5) && (is_floating(type) || op != ElementOp::kPow);
    const Tensor y = choose_.operand(y_shape, mixes ? choose_.among(kDataTypes) : type, values);
    return {x, y, in_place ? x : choose_.tensor(shape, yields_bool(op) ? BOOL : type)};
  }

  void pairwise(ElementOp op, int number, DataType type) {
    const Longs shape = choose_.shape();
    comparison_.check(name_, binary_arrays(op, type, shape, shape), tolerance_of(op),
                      [&](const Run& run) {
                        (yields_bool(op) ? ND4J_FUNCTION(run.library, execPairwiseTransformBool)
                                         : ND4J_FUNCTION(run.library, execPairwiseTransform))(
                            run.extra_pointers, number, ND4J_ARRAY(run[0]), ND4J_ARRAY(run[1]),
                            ND4J_ARRAY(run[2]), nullptr);
                      });
  }

  void broadcast(ElementOp op, int number, DataType type) {
    const Longs shape = choose_.shape(1);
    const Longs axes = choose_.axes(shape);
    std::vector<Tensor> arrays = binary_arrays(op, type, shape, select(shape, axes));
    arrays.push_back(listing(axes));
    comparison_.check(name_, arrays, tolerance_of(op), [&](const Run& run) {
      if (yields_bool(op)) {
        return ND4J_FUNCTION(run.library, execBroadcastBool)(
            run.extra_pointers, number, ND4J_ARRAY(run[0]), ND4J_ARRAY(run[1]), ND4J_ARRAY(run[2]),
            nullptr, ND4J_ARRAY(run[3]));
      }
      ND4J_FUNCTION(run.library, execBroadcast)(run.extra_pointers, number, ND4J_ARRAY(run[0]),
                                                ND4J_ARRAY(run[1]), ND4J_ARRAY(run[2]),
                                                ND4J_ARRAY(run[3]));
    });
  }

  void scalar(ElementOp op, int number, DataType type) {
    const Longs shape = choose_.shape();
    const Longs axes = choose_.flip() ? Longs() : choose_.axes(shape);
    std::vector<Tensor> arrays =
        binary_arrays(op, type, shape, axes.empty() ? Longs() : without(shape, axes));
    arrays.push_back(listing(axes));
    comparison_.check(name_, arrays, tolerance_of(op), [&](const Run& run) {
      (yields_bool(op) ? ND4J_FUNCTION(run.library, execScalarBoolTad)
                       : ND4J_FUNCTION(run.library, execScalarTad))(
          run.extra_pointers, number, ND4J_ARRAY(run[0]), ND4J_ARRAY(run[2]), ND4J_ARRAY(run[1]),
          nullptr, ND4J_ARRAY(run[3]), nullptr, nullptr, nullptr, nullptr);
    });
  }

  /// A type that the current family may give for X's.
  DataType result_type(DataType x) {
    const auto is = [&](const char* word) { return family_.find(word) != std::string::npos; };
    if (is("Float")) return is_floating(x) && choose_.flip() ? x : choose_.among(kFloatingTypes);
    if (is("Any")) return choose_.flip(3) ? x : choose_.among(kDataTypes);
    if (is("Index")) return choose_.flip() ? INT32 : INT64;
    if (is("Long")) return INT64;
    return is("Bool") ? BOOL : x;
  }

  void transform(ElementOp op, int number, DataType type) {
    const Longs shape = choose_.shape();
    const Tensor bounds = listing(type, {0, 2});
    const Values values = op == ElementOp::kReciprocal ? Values::kNonZero : Values::kAny;
    comparison_.check(
        name_, {choose_.operand(shape, type, values), choose_.tensor(shape, result_type(type))},
        tolerance_of(op), [&](const Run& run) {
          reinterpret_cast<decltype(&execTransformSame)>(run.library.find(family_.c_str()))(
              run.extra_pointers, number, ND4J_ARRAY(run[0]), ND4J_ARRAY(run[1]),
              bounds.memory->data());
        });
  }

  /// A sum's error grows with its terms, which are below 16.
  static Tolerance for_sums(const Longs& shape, const Longs& axes) {
    const Index terms = length_of(select(shape, axes));
    return {32, 16 * std::sqrt(static_cast<double>(terms)), terms};
  }

  template <class Op>
  void reduce(Op, int number, DataType type) {
    const Longs shape = choose_.shape();
    const Longs axes = choose_.axes(shape);
    const Values values = name_.ends_with("Prod") ? Values::kUnits : Values::kAny;
    const Tensor x = family_ == "execReduceFloat2" ? choose_.terms(shape, type)
                                                   : choose_.operand(shape, type, values);
    comparison_.check(
        name_, {x, choose_.tensor(without(shape, axes), result_type(type)), listing(axes)},
        for_sums(shape, axes), [&](const Run& run) {
          reinterpret_cast<decltype(&execReduceSame2)>(run.library.find(family_.c_str()))(
              run.extra_pointers, number, ND4J_ARRAY(run[0]), nullptr, ND4J_ARRAY(run[1]),
              ND4J_ARRAY(run[2]));
        });
  }

  Tensor fraction_for(const Longs& shape, const Longs& axes, DataType type) {
    return choose_.tensor(without(shape, axes), floating_type(type));
  }

  void reduce3(PairMeasure, int number, DataType type) {
    const Longs shape = choose_.shape();
    const Longs axes = choose_.axes(shape);
    const Tensor x = choose_.terms(shape, type);
    const Tensor y =
        choose_.flip(4) ? x : choose_.terms(choose_.flip() ? shape : select(shape, axes), type);
    comparison_.check(name_, {x, y, fraction_for(shape, axes, type), listing(axes)},
                      for_sums(shape, axes), [&](const Run& run) {
                        ND4J_FUNCTION(run.library, execReduce3Tad)(
                            run.extra_pointers, number, ND4J_ARRAY(run[0]), nullptr,
                            ND4J_ARRAY(run[1]), ND4J_ARRAY(run[2]), ND4J_ARRAY(run[3]), nullptr,
                            nullptr, nullptr, nullptr);
                      });
  }

  void statistics(Spread, int number, DataType type) {
    const Longs shape = choose_.shape();
    const Longs axes = choose_.axes(shape);
    const bool corrected = choose_.flip();
    comparison_.check(name_,
                      {choose_.terms(shape, type), fraction_for(shape, axes, type), listing(axes)},
                      for_sums(shape, axes), [&](const Run& run) {
                        ND4J_FUNCTION(run.library, execSummaryStatsTad)(
                            run.extra_pointers, number, ND4J_ARRAY(run[0]), nullptr,
                            ND4J_ARRAY(run[1]), ND4J_ARRAY(run[2]), corrected, nullptr, nullptr);
                      });
  }

  void random(RandomOp op, int number, DataType type) {
    const Longs shape = choose_.shape();
    const Tensor parameters = listing(type, {0.25, 2, 0});
    const Index seed = choose_.between(0, kMaxLength);
    const bool is_normal = op == RandomOp::kGaussian || op == RandomOp::kTruncatedNormal;
    comparison_.check(
        name_, {choose_.operand(shape, type, Values::kFinite), choose_.tensor(shape, type)},
        {is_normal ? 16.0 : 0.0, 4}, [&](const Run& run) {
          OpaqueRandomGenerator* generator =
              ND4J_FUNCTION(run.library, createRandomGenerator)(seed, -seed);
          ND4J_FUNCTION(run.library, execRandom3)(run.extra_pointers, number, generator,
                                                  ND4J_ARRAY(run[0]), ND4J_ARRAY(run[seed % 2]),
                                                  ND4J_ARRAY(run[1]), parameters.memory->data());
          ND4J_FUNCTION(run.library, deleteRandomGenerator)(generator);
        });
  }

  void sort(DataType type) {
    const Longs shape = choose_.shape();
    const Longs chosen = choose_.axes(shape);
    std::vector<int> axes(chosen.begin(), chosen.end());
    const bool descending = choose_.flip();
    const bool on_device = choose_.flip();
    comparison_.check("sort", {choose_.tensor(shape, type)}, {}, [&](const Run& run) {
      const auto [host, device] = run.addresses(0, on_device);
      ND4J_FUNCTION(run.library, sortTad)(run.extra_pointers, host, run[0].info, device, nullptr,
                                          axes.data(), static_cast<int>(axes.size()), nullptr,
                                          nullptr, descending);
    });
  }

  Comparison& comparison_;
  Chooser& choose_;
  std::string family_;
  std::string name_;
};

}  // namespace

void compare_families(Comparison& comparison, Chooser& choose) {
  Families(comparison, choose).run();
}

}  // namespace sd::compare
