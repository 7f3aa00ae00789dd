#include <thread>

#include "support.h"
#include "system/FailureListener.h"

namespace sd::test {
namespace {

using testing::ElementsAre;

constexpr Nd4jLong kMatmul = -273014250715117663;

int matmul(const Floats& a, const Floats& b, const Floats& c, Longs transposes = {},
           std::vector<double> scales = {}) {
  const OpContext context(createGraphContext(1), deleteGraphContext);
  setGraphContextInputBuffer(context.get(), 0, a.buffer(), a.info(), nullptr);
  setGraphContextInputArray(context.get(), 1, dbPrimaryBuffer(b.buffer()), b.info(), nullptr,
                            nullptr);
  setGraphContextOutputBuffer(context.get(), 0, c.buffer(), c.info(), nullptr);
  setGraphContextIArguments(context.get(), transposes.data(), static_cast<int>(transposes.size()));
  setGraphContextTArguments(context.get(), scales.data(), static_cast<int>(scales.size()));
  return execCustomOp2(nullptr, kMatmul, context.get());
}

TEST(Pairwise, FollowsTheStridesOfEachOperand) {
  const Floats z({2, 3}, std::vector<float>(6));
  pairwise(6, Floats({2, 3}, {10, 20, 30, 40, 50, 60}), Floats({2, 3}, {1, 2, 3, 4, 5, 6}, {1, 2}),
           z);
  EXPECT_THAT(z.values(), ElementsAre(9, 17, 25, 38, 46, 54));
}

TEST(Pairwise, NamesTheOpAndTheShapesOfABadCall) {
  const Floats x({2, 3}, std::vector<float>(6));
  pairwise(0, x, Floats({3, 2}, std::vector<float>(6)), x);
  EXPECT_EQ(lastErrorCode(), ND4J_STATUS_BAD_SHAPE);
  EXPECT_STREQ(lastErrorMessage(),
               "execPairwiseTransform: Add(float32[2, 3], float32[3, 2]): Y must have shape [2, "
               "3], not [3, 2]");
  EXPECT_EQ(lastErrorCode(), ND4J_STATUS_OK);
  pairwise(99, x, x, x);
  expect_error(ND4J_STATUS_BAD_PARAMS, "no op has the number 99");
  pairwise(0, x, Floats({2, 3}, std::vector<float>(5)), x);
  expect_error(ND4J_STATUS_BAD_LENGTH, "runs past its buffer of 20 bytes");
}

TEST(Pairwise, IntegerDivisionByZeroLeavesTheResultAlone) {
  const Ints x({2}, {6, 8});
  pairwise(2, x, Ints({2}, {2, 0}), x);
  expect_error(ND4J_STATUS_BAD_INPUT, "integer division by zero");
  EXPECT_THAT(x.values(), ElementsAre(6, 8));
}

TEST(Results, AreRefusedExactlyWhereTwoPositionsShareAnElement) {
  const Longs shape{2, 3, 2};
  const Floats ones(shape, std::vector<float>(12, 1));
  constexpr Nd4jLong kOrigin = 40;
  for (int number = 0; number < 15 * 15 * 15; ++number) {
    const Longs strides{number % 15 - 7, number / 15 % 15 - 7, number / 225 - 7};
    std::vector<float> expected(2 * kOrigin);
    for (int i = 0; i < 12; ++i)
      expected[kOrigin + i / 6 * strides[0] + i / 2 % 3 * strides[1] + i % 2 * strides[2]] = 2;
    const bool is_shared = std::ranges::count(expected, 2) != 12;
    const Floats z(shape, std::vector<float>(2 * kOrigin), strides);
    const Buffer middle = own(dbCreateView(z.buffer(), 0, kOrigin * sizeof(float)));
    execPairwiseTransform(nullptr, 0, ones.buffer(), ones.info(), nullptr, ones.buffer(),
                          ones.info(), nullptr, middle.get(), z.info(), nullptr, nullptr);
    ASSERT_EQ(lastErrorCode(), is_shared ? ND4J_STATUS_BAD_OUTPUT : ND4J_STATUS_OK) << number;
    lastErrorMessage();
    ASSERT_EQ(z.values(), is_shared ? std::vector<float>(2 * kOrigin) : expected);
  }
}

TEST(Results, ThatOverlapThemselvesAreRefusedByEachKindOfOp) {
  const Floats x({2, 2}, {1, 2, 3, 4});
  const Floats z({2, 2}, {9, 8, 7}, {1, 1});
  const auto expect_refusal = [&] {
    expect_error(ND4J_STATUS_BAD_OUTPUT, "overlaps itself: shape [2, 2] has strides [1, 1]");
    EXPECT_THAT(z.values(), ElementsAre(9, 8, 7));
  };
  matmul(x, x, z);
  expect_refusal();
  execTransformAny(nullptr, 0, x.buffer(), x.info(), nullptr, z.buffer(), z.info(), nullptr,
                   nullptr);
  expect_refusal();
  sort(nullptr, dbPrimaryBuffer(z.buffer()), z.info(), nullptr, nullptr, false);
  expect_refusal();
  const Floats cube({2, 2, 2}, std::vector<float>(8));
  const Ints axes({1}, {0});
  execReduceSame2(nullptr, 0, cube.buffer(), cube.info(), nullptr, nullptr, z.buffer(), z.info(),
                  nullptr, axes.buffer(), axes.info(), nullptr);
  expect_refusal();
  float range[] = {0, 1, 0};
  execRandom(nullptr, 4, nullptr, z.buffer(), z.info(), nullptr, range);
  expect_refusal();

  // As an operand, it is a sliding window.
  pairwise(0, x, z, x);
  EXPECT_THAT(x.values(), ElementsAre(10, 10, 11, 11));
}

TEST(ShapeInfo, MustNameTheTypeOfItsBufferUnlessThatIsBytes) {
  const Floats floats({1, 1}, {1.5});
  const Ints ints({1, 1}, {3});
  const Buffer view = own(dbCreateView(ints.buffer(), 4, 0));
  const auto copy_to = [&](OpaqueDataBuffer* target) {
    execTransformAny(nullptr, 0, floats.buffer(), floats.info(), nullptr, target, floats.info(),
                     nullptr, nullptr);
  };
  for (OpaqueDataBuffer* target : {ints.buffer(), view.get()}) {
    copy_to(target);
    expect_error(ND4J_STATUS_BAD_INPUT,
                 "the shapeInfo of Z says float32, but its buffer holds int32");
  }
  const OpContext context(createGraphContext(1), deleteGraphContext);
  setGraphContextInputBuffer(context.get(), 0, ints.buffer(), floats.info(), nullptr);
  expect_error(ND4J_STATUS_BAD_INPUT, "an input says float32, but its buffer holds int32");
  EXPECT_THAT(ints.values(), ElementsAre(3));

  for (const DataType type : {INT8, UINT8}) {
    const Buffer bytes = own(allocateDataBuffer(4, type, true));
    copy_to(bytes.get());
    EXPECT_EQ(*static_cast<float*>(dbPrimaryBuffer(bytes.get())), 1.5);
  }
}

TEST(Errors, ReachEachListenerInsideTheCallThatFails) {
  thread_local std::vector<std::string> heard;
  const auto listener = [](int code, const char* message) {
    heard.push_back(std::to_string(code) + " " + message);
  };
  nd4jAddFailureListener(listener);
  nd4jAddFailureListener(listener);
  dbClose(nullptr);
  EXPECT_EQ(heard, std::vector<std::string>(2, "1 dbClose: the buffer is null"));
  expect_error(ND4J_STATUS_BAD_INPUT, "the buffer is null");
  nd4jAddFailureListener(nullptr);
  expect_error(ND4J_STATUS_BAD_INPUT, "the listener is null");
}

TEST(Errors, BelongToTheirThread) {
  std::thread([] {
    dbClose(nullptr);
    EXPECT_EQ(lastErrorCode(), ND4J_STATUS_BAD_INPUT);
  }).join();
  EXPECT_EQ(lastErrorCode(), ND4J_STATUS_OK);
}

TEST(Sum, ReducesAnAxis) {
  const Floats x({2, 3}, {1, 2, 3, 4, 5, 6});
  const Floats z({3}, {0, 0, 0});
  const Ints axes({1}, {0});
  execReduceSame2(nullptr, 0, x.buffer(), x.info(), nullptr, nullptr, z.buffer(), z.info(), nullptr,
                  axes.buffer(), axes.info(), nullptr);
  EXPECT_THAT(z.values(), ElementsAre(5, 7, 9));
}

TEST(Sum, StaysAccurateOverManyElements) {
  constexpr int kLength = 20'000'000;
  const Floats x({kLength}, std::vector<float>(kLength, 0.1F));
  const Floats z({1, 1}, {0});
  execReduceSame(nullptr, 0, x.buffer(), x.info(), nullptr, nullptr, z.buffer(), z.info(), nullptr);
  EXPECT_NEAR(z.values()[0], 2e6, 2);
}

TEST(Matmul, MultipliesWithTransposesAndScales) {
  const Floats a({2, 3}, {1, 2, 3, 4, 5, 6});
  const Floats c({2, 2}, {0, 0, 0, 0});
  EXPECT_EQ(matmul(a, Floats({3, 2}, {7, 8, 9, 10, 11, 12}), c), ND4J_STATUS_OK);
  EXPECT_THAT(c.values(), ElementsAre(58, 64, 139, 154));
  EXPECT_EQ(matmul(a, a, c, {0, 1}, {2, -1}), ND4J_STATUS_OK);
  EXPECT_THAT(c.values(), ElementsAre(-30, 0, -75, 0));
}

TEST(Matmul, RefusesMismatchedOperands) {
  const Floats a({2, 3}, std::vector<float>(6));
  EXPECT_EQ(matmul(a, a, a), ND4J_STATUS_BAD_SHAPE);
  expect_error(ND4J_STATUS_BAD_SHAPE,
               "matmul(float32[2, 3], float32[2, 3]): the inner extents differ: 3 and 2");
}

TEST(CustomOps, AreListedWithTheirHashes) {
  EXPECT_THAT(getAllCustomOps(), testing::HasSubstr("matmul:-273014250715117663:2:1:0:0:0:;"));
}

TEST(CustomOps, RunInPlaceAndWithoutAContext) {
  const Floats square({2, 2}, {1, 2, 3, 4});
  std::vector<void*> addresses(2, dbPrimaryBuffer(square.buffer()));
  std::vector<void*> shapes(2, square.info());
  EXPECT_EQ(execCustomOp(nullptr, kMatmul, addresses.data(), shapes.data(), 2, nullptr, nullptr, 0,
                         nullptr, 0, nullptr, 0, nullptr, 0, true),
            ND4J_STATUS_OK);
  EXPECT_THAT(square.values(), ElementsAre(7, 10, 15, 22));
}

TEST(OpContext, NoticesPurgedMissingAndClosedArrays) {
  const Floats x({1, 1}, {3});
  const OpContext context(createGraphContext(1), deleteGraphContext);
  const auto run = [&] { return execCustomOp2(nullptr, kMatmul, context.get()); };
  markGraphContextInplace(context.get(), true);
  setGraphContextInputBuffer(context.get(), 1, x.buffer(), x.info(), nullptr);
  run();
  expect_error(ND4J_STATUS_BAD_INPUT, "an input is not set, at index 0");
  setGraphContextInputBuffer(context.get(), 0, x.buffer(), x.info(), nullptr);
  EXPECT_EQ(run(), ND4J_STATUS_OK);
  EXPECT_THAT(x.values(), ElementsAre(9));
  dbClose(x.buffer());
  run();
  expect_error(ND4J_STATUS_BAD_INPUT, "the buffer of an input is closed");
  ctxPurge(context.get());
  run();
  expect_error(ND4J_STATUS_BAD_INPUT, "it takes 2 inputs, not 0");
  execCustomOp2(nullptr, 12345, context.get());
  expect_error(ND4J_STATUS_BAD_PARAMS, "no custom op has the hash 12345");
}

TEST(Threads, HaveOneLimitForTheProcess) {
  std::thread([] { setOmpNumThreads(3); }).join();
  setOmpNumThreads(0);
  expect_error(ND4J_STATUS_BAD_ARGUMENTS, "outside 1 to 1024");
  EXPECT_EQ(ompGetMaxThreads(), 3);
}

}  // namespace
}  // namespace sd::test
