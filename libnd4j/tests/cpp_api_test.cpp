#include <cmath>
#include <filesystem>
#include <latch>
#include <numeric>
#include <sstream>
#include <thread>

#include "array/NDArrayList.h"
#include "cpp_support.h"

namespace sd::test {
namespace {

using testing::ElementsAre;

TEST(NDArray, DescribesItself) {
  const NDArray x = Factory::zeros({2, 3}, DOUBLE, 'f');
  EXPECT_THAT(x.getShapeInfoAsVector(), ElementsAre(2, 2, 3, 1, 2, 1 << 14, 1, 'f'));
  EXPECT_THAT((Longs{x.rankOf(), x.lengthOf(), x.sizeAt(-1), x.strideAt(1), x.ordering()}),
              ElementsAre(2, 6, 3, 2, 'f'));
  EXPECT_TRUE(NDArray().isEmpty());
}

TEST(NDArray, ViewsShareElementsAndOutliveTheirSource) {
  NDArray column;
  {
    const NDArray x = counting({3, 4});
    const NDArray copy = x.dup();
    column = x.subarray({NDIndex::reversed(), NDIndex::point(-2)});
    column.putDouble(0, -1);
    expect_array(x[2], {4}, {8, 9, -1, 11});
    EXPECT_EQ(copy.getDouble(10), 10);
  }
  expect_array(column, {3}, {-1, 6, 2});
}

TEST(NDArray, IntervalsFollowPython) {
  const NDArray x = counting({6});
  expect_array(x.subarray({NDIndex::interval(1, 99, 2)}), {3}, {1, 3, 5});
  expect_array(x.subarray({NDIndex::interval(-2, 0, -3)}), {2}, {4, 1});
  expect_array(x.subarray({NDIndex::interval(4, 2)}), {0}, {});
  EXPECT_TRUE(x.subarray({NDIndex::all()}).equalsTo(x));
}

TEST(NDArray, ReshapeCopiesOnlyWhenItMust) {
  const NDArray x = counting({2, 3});
  EXPECT_EQ(x.reshape({3, -1}).buffer(), x.buffer());
  expect_array(x.transpose().reshape({6}), {6}, {0, 3, 1, 4, 2, 5});
  expect_array(x[0].broadcastTo({2, 3}), {2, 3}, {0, 1, 2, 0, 1, 2});
}

TEST(NDArray, OperatorsBroadcastAndPromote) {
  const NDArray x = counting({2, 2}, INT32);
  const NDArray row = Factory::create({2}, {2, 4});
  expect_array((x + row) * row - x / row, {2, 2}, {4, 19.75, 7, 27.25});
  expect_array(1 - (2 * -x + 3) / 2, {2, 2}, {0, 1, 1, 2});
  expect_array(1 + 8 / row - 0.5, {2}, {4.5, 2.5});
  EXPECT_EQ((x * 0.5).dataType(), FLOAT32);
  expect_array(x.gt(x.transpose()), {2, 2}, {0, 0, 1, 0});
  expect_array(x.lt(row).eq(x.cast(BOOL)), {2, 2}, {0, 1, 0, 1});
}

TEST(NDArray, UpdatesInPlaceEvenFromItsOwnTranspose) {
  NDArray x = counting({2, 2});
  x += x.transpose();
  ((x *= 4) -= 2) /= 2;
  (((x += 1) *= x[1]) -= x[0]) /= Factory::scalar(6);
  expect_array(x, {2, 2}, {0, 0, 6, 12});
}

TEST(NDArray, KeepsEveryBitOfAnInt64) {
  constexpr Nd4jLong kOdd = (1LL << 60) + 1;
  NDArray x = Factory::zeros({1}, INT64);
  x.putLong(0, kOdd);
  EXPECT_EQ((x + 2).getLong(0), kOdd + 2);
  EXPECT_FALSE(x.equalsTo(x + 1));
}

TEST(NDArray, KeepsEveryBitOfAnIntegerScalar) {
  constexpr Nd4jLong kOdd = (1LL << 60) + 1;
  NDArray x = Factory::valueOf({1}, 3, INT64);
  const auto only = [](const NDArray& array) { return array.getLong(0); };
  EXPECT_THAT((Longs{only(x + kOdd), only(x - kOdd), only(x * kOdd), only(x * (kOdd - 1) / kOdd)}),
              ElementsAre(3 + kOdd, 3 - kOdd, 3 * kOdd, 2));
  EXPECT_THAT((Longs{only(kOdd + x), only(kOdd - x), only(kOdd * x), only(kOdd / x)}),
              ElementsAre(kOdd + 3, kOdd - 3, kOdd * 3, kOdd / 3));
  EXPECT_EQ(only(x *= kOdd), 3 * kOdd);
  EXPECT_EQ(only(x += kOdd), 4 * kOdd);
  EXPECT_EQ(only(x -= kOdd + 1), 3 * kOdd - 1);
  EXPECT_EQ(only(x /= kOdd), 2);
  x.assign(std::uint64_t{kOdd});
  EXPECT_THAT((Longs{only(x), only(Factory::valueOf({2}, kOdd, INT64)),
                     only(Factory::scalar(kOdd, INT64))}),
              testing::Each(kOdd));
}

TEST(NDArray, TakesAnIntegerScalarAsItDoesTheSameDouble) {
  for (const DataType type : {BOOL, INT8, INT32, INT64, HALF, DOUBLE}) {
    const NDArray x = counting({3}, type);
    EXPECT_EQ((x + 300).dataType(), (x + 300.0).dataType());
    EXPECT_TRUE((x + 300).equalsTo(x + 300.0, 0));
    EXPECT_TRUE(Factory::scalar(300, type).equalsTo(Factory::scalar(300.0, type), 0));
    EXPECT_TRUE(Factory::scalar(~0ULL, type).equalsTo(Factory::scalar(0x1p64, type), 0));
  }
}

TEST(NDArray, CopiesFromAndToHostMemory) {
  const Longs given{1, 2, 3, (1LL << 60) + 1};
  const NDArray x = Factory::fromBuffer({2, -1}, given.data(), 4, INT64);
  Longs taken(4);
  x.transpose().copyTo(taken.data(), 4, INT64);
  EXPECT_THAT(taken, ElementsAre(1, 3, 2, given[3]));
  std::vector<float> row(2);
  x[0].copyTo(row.data(), 2, FLOAT32);
  EXPECT_THAT(row, ElementsAre(1, 2));
  expect_thrown(ND4J_STATUS_BAD_LENGTH, "room for 2 values, not 4",
                [&] { x.copyTo(row.data(), 2, FLOAT32); });
  EXPECT_TRUE(x[0].sharesMemoryWith(x[1]));
  EXPECT_FALSE(x.dup().sharesMemoryWith(x));
}

TEST(NDArray, ReducesAndMultiplies) {
  const NDArray x = counting({2, 3}, INT32);
  expect_array(x.sum(), {}, {15});
  expect_array(x.mean({0}), {3}, {1.5, 2.5, 3.5});
  expect_array(x.max({1}, true) - x.min({1}, true), {2, 1}, {2, 2});
  expect_array(x.argMax({-1}), {2}, {2, 2});
  expect_array(x.mmul(x.transpose()), {2, 2}, {5, 14, 14, 50});
  EXPECT_TRUE((-x).abs().sqrt().exp().log().equalsTo(x.sqrt()));
  EXPECT_TRUE(x.tanh().equalsTo(2 * (2 * x).sigmoid() - 1));
}

TEST(NDArray, IndexesPastTwoToThe31) {
  // Broadcast, so that it needs next to no memory.
  constexpr Nd4jLong kRows = 33'000;
  constexpr Nd4jLong kColumns = 65'536;
  const NDArray x = counting({kColumns}, DOUBLE).broadcastTo({kRows, kColumns});
  EXPECT_EQ(x.getLong(kRows * kColumns - 2), kColumns - 2);
  EXPECT_EQ(x.sum().getLong(0), kRows * kColumns * (kColumns - 1) / 2);
}

TEST(NDArray, ThrowsWithTheOpAndTheShapes) {
  NDArray x = counting({2, 3}, INT32);
  expect_thrown(ND4J_STATUS_BAD_SHAPE, "add(int32[2, 3], int32[3, 2]): shapes",
                [&] { x + x.transpose(); });
  expect_thrown(ND4J_STATUS_BAD_INPUT, "divide(int32[2, 3]): integer division by zero",
                [&] { x / 0; });
  expect_thrown(ND4J_STATUS_BAD_OUTPUT, "must be float32, not int32", [&] { x *= 0.5; });
  expect_thrown(ND4J_STATUS_BAD_INPUT, "index -3 is out of range for length 2", [&] { x[-3]; });
  expect_thrown(ND4J_STATUS_BAD_INPUT, "index 6 is out of range", [&] { x.getDouble(6); });
  expect_thrown(ND4J_STATUS_BAD_DIMENSIONS, "1 indices for rank 0", [&] { x.sum()[0]; });
  expect_thrown(ND4J_STATUS_BAD_OUTPUT, "broadcast view",
                [&] { x.broadcastTo({2, 2, 3}).assign(1); });
  expect_thrown(ND4J_STATUS_BAD_SHAPE, "cannot hold 2 elements",
                [] { Factory::create({3}, {1, 2}); });
  expect_thrown(ND4J_STATUS_KERNEL_FAILURE, "out of memory", [] { Factory::zeros({1LL << 55}); });
}

TEST(NDArray, PrintsAsNumPyDoes) {
  EXPECT_EQ(Factory::create({2, 2}, {1, 2.5, -3.25, 40}).toString(),
            "[[ 1.    2.5 ]\n [-3.25 40.  ]]");
  EXPECT_EQ(Factory::create({3}, {1e-5, 1, NAN}, DOUBLE).toString(), "[1.e-05 1.e+00    nan]");
  EXPECT_EQ(Factory::create({3}, {0.1, INFINITY, 1.0 / 3}).toString(),
            "[0.1               inf 0.33333334]");
  EXPECT_EQ((counting({2, 2, 2}, INT8) - 3).toString(),
            "[[[-3 -2]\n  [-1  0]]\n\n [[ 1  2]\n  [ 3  4]]]");
  EXPECT_EQ(Factory::create({2}, {1, 0}, BOOL).toString(), "[ True False]");
  EXPECT_EQ(Factory::create({2}, {0.1, 0.333}, HALF).toString(), "[0.1   0.333]");
  EXPECT_THAT(counting({40, 50}, INT32).toString(),
              testing::HasSubstr(" [ 100  101  102 ...  147  148  149]\n ...\n [1850 1851"));
  EXPECT_THAT((counting({30}) * 1.5).toString(), testing::HasSubstr("18.  19.5\n 21.  22.5"));
  EXPECT_EQ((std::ostringstream() << Factory::scalar(2) << NDArray()).str(), "2.0[]");
}

TEST(NDArrayFactory, MakesValuesAndSeededNoise) {
  const std::vector<float> floats{1, 2, 3, 4};
  expect_array(Factory::fromFloats({-1, 2}, floats.data(), 4), {2, 2}, {1, 2, 3, 4});
  expect_array(Factory::linspace(1, 2, 3), {3}, {1, 1.5, 2});
  EXPECT_NEAR(Factory::uniform({10'000}, 2, 4, 1).mean().getDouble(0), 3, 0.03);
  EXPECT_TRUE(Factory::gaussian({9}, 0, 1, 7).equalsTo(Factory::gaussian({9}, 0, 1, 7), 0));
  EXPECT_FALSE(Factory::gaussian({9}, 0, 1, 7).equalsTo(Factory::gaussian({9}, 0, 1, 8)));
}

TEST(NDArrayFactory, GivesOneSeedTheSameNoiseInEachType) {
  for (const Nd4jLong seed : {1LL, -0x123456789ABCDEFLL}) {
    const NDArray wide = Factory::gaussian({3, 3001}, 0.5, 2, seed, DOUBLE);
    EXPECT_TRUE(Factory::gaussian({3, 3001}, 0.5, 2, seed).equalsTo(wide.cast(FLOAT32), 0));
  }
}

TEST(NDArrayFactory, RoundTripsThroughANpyFile) {
  const std::string path = testing::TempDir() + "nd4j-" + std::to_string(getpid()) + ".npy";
  Factory::toNpyFile(counting({2, 3}, HALF).transpose(), path);
  const NDArray loaded = Factory::fromNpyFile(path);
  std::filesystem::remove(path);
  EXPECT_EQ(loaded.dataType(), HALF);
  expect_array(loaded, {3, 2}, {0, 3, 1, 4, 2, 5});
  expect_thrown(ND4J_STATUS_BAD_OUTPUT, "No such file",
                [&] { Factory::toNpyFile(loaded, path + "/x.npy"); });
  expect_thrown(ND4J_STATUS_BAD_INPUT, "no type for bfloat16",
                [&] { Factory::toNpyFile(loaded.cast(BFLOAT16), path); });
}

TEST(NDArrayList, StacksWhatWasWritten) {
  NDArrayList list;
  list.unstack(counting({2, 3}), 1);
  expect_array(list.pick({2, 0}), {2, 2}, {2, 5, 0, 3});
  list.write(4, Factory::valueOf({2}, 9));
  expect_thrown(ND4J_STATUS_BAD_INPUT, "index 3 of the list was never written",
                [&] { list.stack(); });
  list.write(3, list.read(0));
  expect_array(list.stack(), {5, 2}, {0, 3, 1, 4, 2, 5, 0, 3, 9, 9});
  expect_thrown(ND4J_STATUS_BAD_SHAPE, "holds float32[2], not float32[3]",
                [&] { list.write(0, counting({3})); });
}

TEST(DeclarableOp, EvaluatesIntoNewArrays) {
  const ResultSet results = op_named("top_k").evaluate({Factory::create({3}, {5, 9, 7})}, {}, {2});
  ASSERT_EQ(results.size(), 2);
  expect_array(results[0], {2}, {9, 7});
  expect_array(results[1], {2}, {1, 2});
  expect_thrown(ND4J_STATUS_BAD_INPUT, "index 2 is out of range", [&] { results.at(2); });
}

TEST(DeclarableOp, NormalisesARowThatBeginsWithAnOutlier) {
  for (const Nd4jLong length : {1001, 70'001}) {
    NDArray x = Factory::valueOf({length}, 1e6);
    x.putDouble(0, -1e9);
    const NDArray z = op_named("layer_norm").evaluate({x, Factory::valueOf({length}, 1)})[0];
    const double root = std::sqrt(static_cast<double>(length - 1));
    EXPECT_FLOAT_EQ(z.getDouble(0), -root);
    EXPECT_FLOAT_EQ(z.getDouble(length - 1), 1 / root);
  }
}

TEST(DeclarableOp, AllocatesAContextsOutputsOnceAndReusesThem) {
  graph::Context context;
  context.setInputArray(1, counting({2}));
  expect_thrown(ND4J_STATUS_BAD_INPUT, "input 0 is not set",
                [&] { op_named("matmul").execute(context); });
  context.setInputArray(0, counting({2, 2}));
  context.setTArguments({1, 1});
  for (int round = 0; round < 2; ++round) op_named("matmul").execute(context);
  expect_array(context.outputArray(0), {2}, {2, 6});
  context.clearArrays();
  EXPECT_EQ(context.inputCount() + context.outputCount(), 0);
}

TEST(OpRegistrator, FindsEachOpByNameAndByHash) {
  const auto& registrator = ops::OpRegistrator::getInstance();
  EXPECT_THAT(registrator.getOperationNames(), testing::IsSupersetOf({"add", "conv2d"}));
  for (const std::string& name : registrator.getOperationNames()) {
    EXPECT_EQ(registrator.getOperation(op_named(name).getOpHash()).getOpName(), name);
  }
  expect_thrown(ND4J_STATUS_BAD_PARAMS, "no custom op is named 'matmull'",
                [] { op_named("matmull"); });
}

TEST(Threads, MayOutnumberTheBuffersOfOpenBlas) {
  const NDArray x = Factory::valueOf({256, 256}, 1);
  std::vector<std::jthread> threads(200);
  std::latch ready(std::ssize(threads));
  for (std::jthread& thread : threads) {
    thread = std::jthread([&] {
      ready.arrive_and_wait();
      EXPECT_EQ(x.mmul(x).min().getDouble(0), 256);
    });
  }
  threads.clear();
}

TEST(Threads, MayRunOpsOnSharedInputsAtOnce) {
  const NDArray x = Factory::uniform({300, 300}, -1, 1, 1);
  const auto work = [&] {
    return op_named("softmax").evaluate({x.mmul(x.transpose()).tanh() + x})[0].sum({0});
  };
  const NDArray expected = work();
  std::vector<std::jthread> threads(6);
  for (std::jthread& thread : threads) {
    thread = std::jthread([&] {
      for (int round = 0; round < 10; ++round) EXPECT_TRUE(work().equalsTo(expected));
    });
  }
}

}  // namespace
}  // namespace sd::test
