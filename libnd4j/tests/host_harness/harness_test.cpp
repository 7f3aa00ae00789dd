// What only the harness can see: which calls the back end makes, and how it takes their failure.
#include <thread>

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

TEST(Traffic, UploadsDoNotMakeACallWait) {
  const auto work = [] {
    const Floats x({2}, {1, 2});
    pairwise(0, x, x, x);
    const NDArray deep = NDArrayFactory::fromFloats(Longs(8, 2), std::vector(256, 1.F).data(), 256);
    deep + deep.transpose();
  };
  EXPECT_EQ(calls_of("upload", work), 3) << "a buffer, bare memory, and the loops past the sixth";
  for (const char* wait : {"cudaStreamSynchronize", "cudaEventSynchronize", "pageable upload"})
    EXPECT_EQ(calls_of(wait, work), 0) << wait;
}

TEST(Traffic, AScalarBufferGoesWithItsLaunch) {
  const Floats x({2}, {1, 2});
  const Floats step({}, {10});
  dbSyncToSpecial(x.buffer());
  const auto add = [&] {
    execScalar(nullptr, 0, x.buffer(), x.info(), nullptr, x.buffer(), x.info(), nullptr,
               step.buffer(), step.info(), nullptr, nullptr);
  };
  EXPECT_EQ(calls_of("upload", add), 0);
  EXPECT_THAT(x.values(), ElementsAre(11, 12));
}

TEST(Traffic, GatherWaitsOnce) {
  const NDArray x = NDArrayFactory::create({3}, {5, 6, 7});
  const NDArray indices = NDArrayFactory::create({2}, {2, 0}, INT32);
  NDArray z;
  EXPECT_EQ(calls_of("cudaStreamSynchronize", [&] { z = evaluate("gather", {x, indices}); }), 1);
  EXPECT_THAT(z.asDoubleVector(), ElementsAre(7, 5));
}

TEST(Traffic, AResultIsNotClearedFirst) {
  const Floats x({2}, {1, 2});
  const NDArray square = NDArrayFactory::valueOf({2, 2}, 3);
  const auto work = [&] {
    const Buffer z = own(allocateDataBuffer(2, FLOAT32, false));
    execTransformAny(nullptr, 0, x.buffer(), x.info(), nullptr, z.get(), x.info(), nullptr,
                     nullptr);
    dbSyncToPrimary(z.get());
    EXPECT_EQ(static_cast<float*>(dbPrimaryBuffer(z.get()))[1], 2);
    EXPECT_EQ(evaluate("matmul", {square, square}).getDouble(3), 18);
  };
  EXPECT_EQ(calls_of("cudaMemsetAsync", work), 0);
}

TEST(Traffic, AnAddressThatIsHandedOutIsReadyForAnyStream) {
  const Buffer zeros = own(allocateDataBuffer(2, FLOAT32, false));
  EXPECT_EQ(calls_of("cudaStreamSynchronize", [&] { dbSpecialBuffer(zeros.get()); }), 1);
  const ShapeBuffer shape(shapeBuffer(0, nullptr, nullptr, FLOAT32, 'c', 1, false),
                          deleteConstantShapeBuffer);
  const auto ask = [&] { getConstantShapeBufferSpecial(shape.get()); };
  EXPECT_EQ(calls_of("cudaStreamSynchronize", ask), 1);
  EXPECT_EQ(calls_of("cudaStreamSynchronize", ask), 0);
}

/// Small whole numbers, whose products are exact in any order.
NDArray whole_numbers(const Longs& shape) {
  return NDArrayFactory::uniform(shape, -8, 8, 1).cast(INT32).cast(FLOAT32);
}

/// How many calls of cuBLAS a product takes, and how many matrices they are given.
Longs calls_and_matrices(const NDArray& a, const NDArray& b) {
  const auto calls = [] {
    return count_calls("cublasGemmStridedBatchedEx") + count_calls("cublasGemmBatchedEx");
  };
  const int before = calls();
  NDArray product;
  const int matrices = calls_of("matrix product", [&] { product = a.mmul(b); });
  EXPECT_TRUE(product.equalsTo(a.cast(INT32).mmul(b.cast(INT32)), 0));
  return {calls() - before, matrices};
}

TEST(Batches, TakeFewCalls) {
  EXPECT_THAT(calls_and_matrices(whole_numbers({9, 1, 8}), whole_numbers({8, 5})),
              ElementsAre(1, 1));
  const auto attention = [](Nd4jLong width) {
    const NDArray x = whole_numbers({5, 4, 3, width});
    return calls_and_matrices(x.permute({0, 2, 1, 3}), x.permute({0, 2, 3, 1}));
  };
  EXPECT_THAT(attention(8), ElementsAre(1, 15));
  EXPECT_THAT(attention(7), ElementsAre(3, 15)) << "misaligned heads go by the longer stride";
}

TEST(Batches, OfImagesAreUnfoldedTogether) {
  const NDArray images = NDArrayFactory::valueOf({3, 60, 60, 32}, 1);
  const NDArray weights = NDArrayFactory::valueOf({3, 3, 32, 1}, 1);
  NDArray z;
  const auto convolve = [&] {
    z = evaluate("conv2d", {images, weights}, {3, 3, 1, 1, 0, 0, 1, 1, 1, 1});
  };
  EXPECT_EQ(calls_of("cudaLaunchKernelEx", convolve), 3) << "two to pad, and one to unfold";
  EXPECT_EQ(z.getDouble(z.lengthOf() - 1), 4 * 32);
  EXPECT_EQ(z.getDouble(z.lengthOf() - 62), 9 * 32);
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

TEST(TwoDevices, TheFirstIsLeftAloneByAProgramThatUsesTheSecond) {
  const int bindings = harness::count_bindings(0);
  const int blocks = harness::count_device_blocks();
  Buffer buffer = own(nullptr);
  std::thread([&] {
    setDevice(1);
    buffer = own(allocateDataBuffer(4, FLOAT32, false));
    dbTickDeviceWrite(buffer.get());
  }).join();
  std::thread([&] {
    EXPECT_EQ(isDeviceUsable(0), 1);
    dbSyncToPrimary(buffer.get());
    EXPECT_EQ(static_cast<float*>(dbPrimaryBuffer(buffer.get()))[3], 0);
    buffer.reset();
    EXPECT_GT(getDeviceFreeMemory(1), 0);
    EXPECT_EQ(freeDevice(mallocDevice(4, 1, 0), 1), 1);
    EXPECT_EQ(getDevice(), 0);
  }).join();
  EXPECT_EQ(harness::count_bindings(0), bindings);
  EXPECT_EQ(harness::count_device_blocks(), blocks);
}

TEST(SmallDevice, HasRoomForACumsumOfASixteenthOfIt) {
  ASSERT_EQ(setDevice(1), 1);
  const Nd4jLong length = getDeviceTotalMemory(1) / 16;
  const NDArray sums = evaluate("cumsum", {NDArrayFactory::valueOf({length}, 1, UINT8)});
  const auto* values = static_cast<const std::uint8_t*>(sums.buffer());
  for (Nd4jLong i = 0; i < length; ++i) ASSERT_EQ(values[i], (i + 1) % 256);
  setDevice(0);
}

TEST(SmallDevice, CarriesACumsumFromPieceToPiece) {
  ASSERT_EQ(setDevice(1), 1);
  // Rows that are longer than a piece, and many to a piece. Float32 cannot hold the odd totals.
  constexpr double kTerm = 1025;
  for (const Longs& shape : {Longs{2, 40'001}, Longs{5001, 7}}) {
    const std::vector<double> sums =
        evaluate("cumsum", {NDArrayFactory::valueOf(shape, kTerm)}, {1, 1, 1}).asDoubleVector();
    for (Nd4jLong i = 0; i < std::ssize(sums); ++i)
      ASSERT_EQ(sums[i],
                static_cast<float>(kTerm * static_cast<double>(shape[1] - 1 - i % shape[1])));
  }
  setDevice(0);
}

TEST(UnsuitableDevices, AreRefusedWithTheReason) {
  for (const auto& [device, reason] :
       {std::pair(2, "device 2 has compute capability 7.0, and the library needs 7.5"),
        std::pair(3, "device 3 has no memory pools")}) {
    EXPECT_EQ(isDeviceUsable(device), 0);
    expect_error(ND4J_STATUS_KERNEL_FAILURE, reason);
    setDevice(device);
    EXPECT_EQ(allocateDataBuffer(1, FLOAT32, false), nullptr);
    expect_error(ND4J_STATUS_KERNEL_FAILURE, reason);
  }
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
