// What only the harness can see: which calls the back end makes, and how it takes their failure.
#include "array/NDArrayFactory.h"
#include "host_harness/controls.h"
#include "ops/declarable/OpRegistrator.h"
#include "support.h"

namespace sd::test {
namespace {

using harness::count_calls;
using testing::ElementsAre;
using testing::HasSubstr;

/// How often `work` calls a function.
int calls_of(const char* function, const auto& work) {
  const int before = count_calls(function);
  work();
  return count_calls(function) - before;
}

NDArray evaluate(const char* op, const std::vector<NDArray>& inputs, const Longs& integers = {}) {
  return ops::OpRegistrator::getInstance().getOperation(op).evaluate(inputs, {}, integers)[0];
}

TEST(Traffic, ASideIsCopiedOnlyWhenItIsStale) {
  const Floats x({2}, {1, 2});
  const Floats z({2}, {0, 0});
  const auto add = [&] { pairwise(0, x, x, z); };
  EXPECT_EQ(calls_of("upload", add), 1) << "a result that is overwritten need not go up";
  EXPECT_EQ(calls_of("upload", add), 0);
  EXPECT_EQ(calls_of("cudaStreamSynchronize", add), 0);
  EXPECT_EQ(calls_of("download", [&] { z.values(); }), 1);
  EXPECT_EQ(calls_of("download", [&] { z.values(); }), 0);
}

TEST(Traffic, AxesAndScalarsDoNotMakeACallWait) {
  const Floats x({2, 2}, {1, 2, 3, 4});
  const Floats z({2}, {0, 0});
  const Ints axes({1}, {0});
  const NDArray array = NDArrayFactory::zeros({4});
  dbSyncToSpecial(x.buffer());
  const auto work = [&] {
    execReduceSame2(nullptr, 0, x.buffer(), x.info(), nullptr, nullptr, z.buffer(), z.info(),
                    nullptr, axes.buffer(), axes.info(), nullptr);
    array + 1;
  };
  EXPECT_EQ(calls_of("cudaStreamSynchronize", work), 0);
  EXPECT_THAT(z.values(), ElementsAre(4, 6));
}

TEST(Traffic, FusedOpsAreOneCall) {
  const NDArray x = NDArrayFactory::uniform({3, 16, 16}, 0, 1, 7, HALF);
  const NDArray row = x[0][0];
  EXPECT_EQ(calls_of("cudaLaunchKernelEx", [&] { evaluate("softmax", {x}); }), 1);
  EXPECT_EQ(calls_of("cudaLaunchKernelEx", [&] { evaluate("layer_norm", {x, row, row}); }), 1);
  EXPECT_EQ(calls_of("cudaLaunchKernelEx", [&] { x.mmul(x); }), 0) << "float16 is not converted";
  EXPECT_EQ(calls_of("cublasGemmStridedBatchedEx", [&] { x.mmul(x); }), 1);
}

TEST(TwoDevices, AnArrayStaysOnItsOwn) {
  const NDArray first = NDArrayFactory::valueOf({2}, 3);
  ASSERT_EQ(setDevice(1), 1);
  EXPECT_THAT([&] { first + 1; }, testing::ThrowsMessage<Error>(HasSubstr(
                                      "an array is on device 0, but this thread uses device 1")));
  EXPECT_EQ(*static_cast<float*>(first.buffer()), 3);
  EXPECT_EQ(getDevice(), 1);
  // This device has no bfloat16 products of its own.
  const NDArray second = NDArrayFactory::valueOf({2, 2}, 3, BFLOAT16);
  EXPECT_EQ(second.mmul(second).getDouble(0), 18);
  setDevice(0);
}

double a_little_of_everything() {
  const NDArray x = NDArrayFactory::create({2, 2}, {1, 2, 3, 4});
  return (evaluate("cumsum", {x.mmul(x)}) + evaluate("top_k", {x}, {1})).sum().getDouble(0);
}

TEST(Failures, OfAnyCallAreReportedAndLeakNothing) {
  constexpr double kAnswer = 7 + 17 + 32 + 54 + 2 * (2 + 4);
  const int blocks_before = harness::count_device_blocks();
  int unfreed = 0;
  for (int successes = 0;; ++successes) {
    harness::fail_after(successes);
    try {
      EXPECT_EQ(a_little_of_everything(), kAnswer);
      if (harness::failed_function() == nullptr) break;
      // Only freeing, which cannot throw, may fail unreported.
      const std::string failed = harness::failed_function();
      EXPECT_THAT(failed, testing::AnyOf("cudaFreeAsync", "cudaGetDevice"));
      unfreed += failed == "cudaFreeAsync" ? 1 : 0;
    } catch (const Error& error) {
      EXPECT_EQ(error.status(), ND4J_STATUS_KERNEL_FAILURE);
      EXPECT_THAT(error.what(), HasSubstr("the harness failed the call"));
    }
    ASSERT_EQ(harness::count_device_blocks(), blocks_before + unfreed)
        << harness::failed_function();
  }
  harness::fail_after(-1);
  EXPECT_GT(unfreed, 0);
}

}  // namespace
}  // namespace sd::test
