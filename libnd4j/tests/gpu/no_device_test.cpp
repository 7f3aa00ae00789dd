// libnd4jcuda where it can reach no GPU. CTest hides any that the machine has.
#include "array/NDArrayFactory.h"
#include "gpu/no_gpu.h"
#include "support.h"

namespace sd::test {
namespace {

void expect_no_gpu(const std::string& function) {
  EXPECT_EQ(lastErrorCode(), ND4J_STATUS_KERNEL_FAILURE) << function;
  EXPECT_THAT(lastErrorMessage(),
              testing::ContainsRegex("^" + function +
                                     ": .*(no CUDA driver is installed|no CUDA device is present|"
                                     "the driver supports CUDA)"));
}

#define EXPECT_NO_GPU(function, ...)   \
  EXPECT_FALSE(function(__VA_ARGS__)); \
  expect_no_gpu(#function)

TEST(NoDevice, EachDeviceCallSaysWhy) {
  int value = 0;
  EXPECT_NO_GPU(getAvailableDevices);
  EXPECT_NO_GPU(getDevice);
  EXPECT_NO_GPU(isMinimalRequirementsMet);
  EXPECT_NO_GPU(setDevice, 0);
  EXPECT_NO_GPU(isDeviceUsable, 0);
  EXPECT_NO_GPU(getDeviceName, 0);
  EXPECT_NO_GPU(getDeviceMajor, 0);
  EXPECT_NO_GPU(getDeviceMinor, 0);
  EXPECT_NO_GPU(getDeviceTotalMemory, 0);
  EXPECT_NO_GPU(getDeviceFreeMemory, 0);
  EXPECT_NO_GPU(mallocHost, 16, 0);
  EXPECT_NO_GPU(mallocDevice, 16, 0, 0);
  EXPECT_NO_GPU(memcpySync, &value, &value, 4, 1, nullptr);
  EXPECT_NO_GPU(memsetAsync, &value, 0, 4, 0, nullptr);
  EXPECT_NO_GPU(createStream);
  EXPECT_NO_GPU(createEvent);
  EXPECT_NO_GPU(defaultLaunchContext);
  EXPECT_NO_GPU(allocateDataBuffer, 4, FLOAT32, true);
  EXPECT_NO_GPU(dbCreateExternalDataBuffer, 1, INT32, nullptr, &value);
}

TEST(NoDevice, OnlyAMissingGpuSkipsATest) {
  ASSERT_EQ(getAvailableDevices(), 0);
  EXPECT_TRUE(means_no_gpu(lastErrorMessage()));
  EXPECT_FALSE(means_no_gpu("sort: cannot use a GPU: unknown error (cudaErrorUnknown)"));
}

TEST(NoDevice, AnOpDoesNotFallBackToTheHost) {
  const Floats x({2}, {2, 1});
  pairwise(0, x, x, x);
  expect_no_gpu("execPairwiseTransform");
  sort(nullptr, dbPrimaryBuffer(x.buffer()), x.info(), nullptr, nullptr, false);
  expect_no_gpu("sort");
  EXPECT_THAT(x.values(), testing::ElementsAre(2, 1));
}

TEST(NoDevice, TheCppApiThrows) {
  EXPECT_THAT([] { NDArrayFactory::zeros({2}); },
              testing::ThrowsMessage<Error>(testing::HasSubstr("cannot use a GPU")));
}

}  // namespace
}  // namespace sd::test
