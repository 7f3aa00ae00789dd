// The memory, device and stream calls of the CUDA back end, on a GPU or in the host harness.
#include <array>
#include <thread>

#include "array/NDArrayFactory.h"
#include "gpu/no_gpu.h"
#include "ops/declarable/OpRegistrator.h"
#include "support.h"

namespace sd::test {
namespace {

using testing::Each;
using testing::ElementsAre;

enum Direction { kHostToDevice = 1, kDeviceToHost = 2 };
enum Locality { kHost = -1, kBoth = 0, kDevice = 1 };
constexpr int kAdd = 0;

class Device : public testing::Test {
  void SetUp() override {
    if (getAvailableDevices() > 0) return;
    const std::string error = lastErrorMessage();
    ASSERT_TRUE(means_no_gpu(error)) << error;
    GTEST_SKIP() << error;
  }
  void TearDown() override { EXPECT_EQ(lastErrorCode(), ND4J_STATUS_OK) << lastErrorMessage(); }
};

template <class T>
std::vector<T> fetched(const void* device, std::size_t count) {
  std::vector<T> values(count);
  EXPECT_EQ(memcpySync(values.data(), const_cast<void*>(device),
                       std::ssize(values) * Nd4jLong{sizeof(T)}, kDeviceToHost, nullptr),
            1);
  return values;
}

TEST_F(Device, DescribesItself) {
  EXPECT_EQ(isDeviceUsable(0), 1);
  EXPECT_STRNE(getDeviceName(0), "");
  EXPECT_GE(getDeviceMajor(0) * 10 + getDeviceMinor(0), 75);
  EXPECT_GT(getDeviceFreeMemory(0), 0);
  EXPECT_LE(getDeviceFreeMemory(0), getDeviceTotalMemory(0));
  EXPECT_EQ(setDevice(getAvailableDevices()), 0);
  expect_error(ND4J_STATUS_BAD_ARGUMENTS, "is outside 0 to");
}

TEST_F(Device, ABufferKnowsWhichSideIsCurrent) {
  const Floats x({2}, {1, 2});
  const Floats z({2}, {0, 0});
  EXPECT_EQ(dbLocality(x.buffer()), kHost);
  pairwise(kAdd, x, x, z);
  EXPECT_EQ(dbLocality(x.buffer()), kBoth);
  EXPECT_EQ(dbLocality(z.buffer()), kDevice);
  EXPECT_THAT(z.values(), ElementsAre(2, 4));
  EXPECT_EQ(dbLocality(z.buffer()), kBoth);

  *static_cast<float*>(dbPrimaryBuffer(x.buffer())) = 10;
  dbTickHostWrite(x.buffer());
  pairwise(kAdd, x, x, z);
  EXPECT_THAT(z.values(), ElementsAre(20, 4));

  memsetSync(dbSpecialBuffer(z.buffer()), 0, sizeof(float), 0, nullptr);
  dbTickDeviceWrite(z.buffer());
  EXPECT_THAT(z.values(), ElementsAre(0, 4));
}

TEST_F(Device, ABufferGrowsOrMovesToTheCallersMemory) {
  initializeDevicesAndFunctions();
  EXPECT_TRUE(isMinimalRequirementsMet());
  const Floats x({2}, {1, 2});
  pairwise(kAdd, x, x, x);
  dbExpand(x.buffer(), 3);
  EXPECT_THAT(fetched<float>(dbSpecialBuffer(x.buffer()), 3), ElementsAre(2, 4, 0));
  EXPECT_EQ(dbDeviceId(x.buffer()), getDevice());

  std::vector<float> host{5, 6};
  void* device = mallocDevice(8, 0, 0);
  memcpySync(device, std::vector<float>{7, 8}.data(), 8, kHostToDevice, nullptr);
  dbSetPrimaryBuffer(x.buffer(), host.data(), 2);
  dbSetSpecialBuffer(x.buffer(), device, 2);
  pairwise(kAdd, x, x, x);
  dbSyncToPrimary(x.buffer());
  EXPECT_THAT(host, ElementsAre(14, 16));
  EXPECT_THAT(fetched<float>(device, 2), ElementsAre(14, 16));
  freeDevice(device, 0);
}

TEST_F(Device, ASideThatTheCallerReadCountsAsCurrent) {
  const Floats x({2}, {1, 2});
  dbTickHostRead(x.buffer());
  EXPECT_EQ(dbLocality(x.buffer()), kHost);

  float by_hand[] = {3, 4};
  memcpySync(dbSpecialBuffer(x.buffer()), by_hand, sizeof by_hand, 1, nullptr);
  dbTickDeviceRead(x.buffer());
  EXPECT_EQ(dbLocality(x.buffer()), kBoth);
  pairwise(kAdd, x, x, x);
  EXPECT_THAT(x.values(), ElementsAre(6, 8));

  dbTickDeviceWrite(x.buffer());
  dbTickHostRead(x.buffer());
  EXPECT_EQ(dbLocality(x.buffer()), kBoth);
}

TEST_F(Device, ANewBufferIsZerosOnBothSides) {
  for (int round = 0; round < 2; ++round) {
    const Buffer buffer = own(allocateDataBuffer(100, INT32, false));
    EXPECT_THAT(fetched<int>(dbSpecialBuffer(buffer.get()), 100), Each(0));
    EXPECT_EQ(static_cast<int*>(dbPrimaryBuffer(buffer.get()))[99], 0);
    memsetSync(dbSpecialBuffer(buffer.get()), 1, 400, 0, nullptr);
    dbClose(buffer.get());
    EXPECT_EQ(dbSpecialBuffer(buffer.get()), nullptr);
    EXPECT_EQ(dbPrimaryBuffer(buffer.get()), nullptr);
  }
}

TEST_F(Device, ANewBufferIsZerosHoweverItIsFirstUsed) {
  const Floats pair({2}, {1, 2});
  const Floats four({4}, std::vector<float>(4));
  const auto after = [&](const auto& use) {
    // Leaves other values in the memory that the next buffer gets.
    NDArrayFactory::valueOf({4}, 7);
    const Buffer buffer = own(allocateDataBuffer(4, FLOAT32, false));
    use(buffer.get());
    dbSyncToSpecial(buffer.get());
    return fetched<float>(dbSpecialBuffer(buffer.get()), 4);
  };
  const auto write_half = [&](OpaqueDataBuffer* z) {
    execTransformAny(nullptr, 0, pair.buffer(), pair.info(), nullptr, z, pair.info(), nullptr,
                     nullptr);
  };
  const auto exp_in_place = [&](OpaqueDataBuffer* z) {
    execTransformStrict(nullptr, 23, z, four.info(), nullptr, z, four.info(), nullptr, nullptr);
  };
  const auto write_on_host = [](OpaqueDataBuffer* z) {
    *static_cast<float*>(dbPrimaryBuffer(z)) = 5;
    dbTickHostWrite(z);
  };
  EXPECT_THAT(after(write_half), ElementsAre(1, 2, 0, 0));
  EXPECT_THAT(after(exp_in_place), Each(1));
  EXPECT_THAT(after(write_on_host), ElementsAre(5, 0, 0, 0));
  for (const auto use : {dbTickDeviceWrite, dbTickDeviceRead, dbSyncToSpecial, dbSyncToPrimary})
    EXPECT_THAT(after(use), Each(0));
}

TEST_F(Device, HostMemoryMayChangeOnceItsUploadIsQueued) {
  // Over twice the pinned memory that uploads go through, in pieces that straddle its slots.
  constexpr Nd4jLong kLength = 5'000'001;
  std::vector<int> values(kLength);
  std::vector<NDArray> arrays;
  for (int round = 0; round < 7; ++round) {
    for (Nd4jLong i = 0; i < kLength; i += 1000) values[i] = static_cast<int>(i) + round;
    arrays.push_back(NDArrayFactory::fromBuffer({kLength}, values.data(), kLength, INT32));
  }
  for (int round = 0; round < 7; ++round) {
    const auto* uploaded = static_cast<const int*>(arrays[round].buffer());
    for (Nd4jLong i = 0; i < kLength; i += 1000) ASSERT_EQ(uploaded[i], i + round);
  }
}

TEST_F(Device, ANewThreadMayBeginWithAProduct) {
  graph::Context context;
  for (const int input : {0, 1}) context.setInputArray(input, NDArrayFactory::valueOf({8, 8}, 2));
  context.setOutputArray(0, NDArrayFactory::valueOf({8, 8}, 0));
  const auto matmul = ops::OpRegistrator::getInstance().getOperation("matmul");
  for (int round = 0; round < 2; ++round) std::thread([&] { matmul.execute(context); }).join();
  EXPECT_THAT(context.outputArray(0).asDoubleVector(), Each(32));
}

TEST_F(Device, RunningOutOfMemoryLeavesItUsable) {
  EXPECT_EQ(allocateDataBuffer(1LL << 42, INT8, false), nullptr);
  expect_error(ND4J_STATUS_KERNEL_FAILURE, "4398046511104 bytes on device 0: out of memory");
  const Floats x({2}, {2, 1});
  sort(nullptr, dbPrimaryBuffer(x.buffer()), x.info(), nullptr, nullptr, false);
  EXPECT_THAT(x.values(), ElementsAre(1, 2));
}

TEST_F(Device, HostMemoryIsRefusedAsDeviceMemory) {
  const Floats x({2}, {2, 1});
  void* host = dbPrimaryBuffer(x.buffer());
  EXPECT_EQ(dbCreateExternalDataBuffer(2, FLOAT32, nullptr, host), nullptr);
  expect_error(ND4J_STATUS_BAD_INPUT, "not on a device");
  sort(nullptr, host, x.info(), host, nullptr, false);
  expect_error(ND4J_STATUS_BAD_INPUT, "not on a device");
}

TEST_F(Device, AnOpTakesItsTurnInTheCallersStream) {
  constexpr Nd4jLong kLength = 1 << 16;
  constexpr Nd4jLong kBytes = kLength * sizeof(int);
  auto* host = static_cast<int*>(mallocHost(kBytes, 0));
  void* device = mallocDevice(kBytes, 0, 0);
  std::fill_n(host, kLength, 21);
  const Buffer buffer = own(dbCreateExternalDataBuffer(kLength, INT32, nullptr, device));
  const Ints layout({kLength}, {});
  std::array<Nd4jPointer, 2> extra{nullptr, createStream()};
  Nd4jPointer event = createEvent();

  memcpyAsync(device, host, kBytes, kHostToDevice, extra[1]);
  execPairwiseTransform(extra.data(), kAdd, buffer.get(), layout.info(), nullptr, buffer.get(),
                        layout.info(), nullptr, buffer.get(), layout.info(), nullptr, nullptr);
  memcpyAsync(host, device, kBytes, kDeviceToHost, extra[1]);
  registerEvent(event, extra[1]);
  EXPECT_EQ(eventSynchronize(event), 1);
  EXPECT_THAT(std::vector(host, host + kLength), Each(42));
  EXPECT_THAT((std::array{streamSynchronize(extra[1]), destroyEvent(event), destroyStream(extra[1]),
                          freeDevice(device, 0), freeHost(host)}),
              Each(1));
}

TEST_F(Device, RawCallsRefuseBadArguments) {
  int value = 0;
  EXPECT_EQ(memcpySync(&value, &value, 4, 4, nullptr), 0);
  expect_error(ND4J_STATUS_BAD_ARGUMENTS, "direction 4");
  EXPECT_EQ(memcpySync(nullptr, &value, 4, kHostToDevice, nullptr), 0);
  expect_error(ND4J_STATUS_BAD_INPUT, "the destination is null");
  EXPECT_EQ(mallocDevice(-1, 0, 0), nullptr);
  expect_error(ND4J_STATUS_BAD_LENGTH, "negative");
  EXPECT_EQ(streamSynchronize(nullptr), 0);
  expect_error(ND4J_STATUS_BAD_INPUT, "the stream is null");
}

TEST_F(Device, ConstantsHaveDeviceCopies) {
  Longs shape{2, 3};
  const ShapeBuffer info(shapeBuffer(2, shape.data(), nullptr, FLOAT32, 'c', 1, false),
                         deleteConstantShapeBuffer);
  EXPECT_THAT(fetched<Nd4jLong>(getConstantShapeBufferSpecial(info.get()), 5),
              ElementsAre(2, 2, 3, 3, 1));
  int axis = 1;
  OpaqueTadPack* pack =
      tadOnlyShapeInfo(static_cast<Nd4jLong*>(getConstantShapeBufferPrimary(info.get())), &axis, 1);
  EXPECT_THAT(fetched<Nd4jLong>(getSpecialOffsets(pack), 2), ElementsAre(0, 3));
  EXPECT_THAT(fetched<Nd4jLong>(getSpecialShapeInfo(pack), 2), ElementsAre(1, 3));
  deleteTadPack(pack);
}

TEST_F(Device, ExtraParametersMayLieOnEitherSide) {
  constexpr int kClipByValue = 19;
  std::array bounds{2.0, 3.0};
  OpaqueConstantDataBuffer* constant = constantBufferDouble(FLOAT32, bounds.data(), 2);
  for (void* given :
       {getConstantDataBufferPrimary(constant), getConstantDataBufferSpecial(constant)}) {
    const Floats x({2}, {1, 4});
    execTransformSame(nullptr, kClipByValue, x.buffer(), x.info(), nullptr, x.buffer(), x.info(),
                      nullptr, given);
    EXPECT_THAT(x.values(), ElementsAre(2, 3));
  }
  deleteConstantDataBuffer(constant);
}

TEST_F(Device, AnNDArraysHostAddressIsCurrentAndWritable) {
  const NDArray x = NDArrayFactory::create({2, 2}, {1, 2, 3, 4}) * 2;
  auto* second_row = static_cast<float*>(x[1].buffer());
  EXPECT_EQ(second_row[0], 6);
  second_row[1] = 100;
  EXPECT_EQ(x.sum().getDouble(0), 112);
}

TEST_F(Device, ThreadsShareAnInput) {
  const NDArray x = NDArrayFactory::valueOf({8, 8}, 1);
  x.buffer();
  std::array<double, 4> totals{};
  {
    std::vector<std::jthread> threads;
    for (double& total : totals)
      threads.emplace_back([&] { total = x.mmul(x).sum().getDouble(0); });
  }
  EXPECT_THAT(totals, Each(512));
}

}  // namespace
}  // namespace sd::test
