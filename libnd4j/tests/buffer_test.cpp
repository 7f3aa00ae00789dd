#include <limits>
#include <span>

#include "support.h"

namespace sd::test {
namespace {

using testing::Each;
using testing::ElementsAre;

float* floats_of(const Buffer& buffer) {
  return static_cast<float*>(dbPrimaryBuffer(buffer.get()));
}

TEST(DataBuffer, StartsAsZerosEvenWhenItsMemoryIsReused) {
  constexpr int kLength = 100'000;
  for (int round = 0; round < 2; ++round) {
    const Buffer buffer = own(allocateDataBuffer(kLength, FLOAT32, true));
    EXPECT_THAT(std::vector(floats_of(buffer), floats_of(buffer) + kLength), Each(0));
    std::fill_n(floats_of(buffer), kLength, 1);
  }
}

TEST(DataBuffer, ViewCountsFromTheRootAndKeepsItAlive) {
  Buffer root = own(dbAllocateDataBuffer(8, FLOAT32, true));
  floats_of(root)[3] = 7;
  const Buffer outer = own(dbCreateView(root.get(), 16, 8));
  const Buffer inner = own(dbCreateView(outer.get(), 4, 12));
  root.reset();
  EXPECT_EQ(floats_of(outer)[1], 7);
  EXPECT_EQ(floats_of(inner)[0], 7);
  EXPECT_EQ(dbSpecialBuffer(inner.get()), nullptr);
}

TEST(DataBuffer, GrowsAndKeepsItsValues) {
  const Buffer buffer = own(allocateDataBuffer(2, FLOAT32, true));
  floats_of(buffer)[1] = 7;
  const Buffer view = own(dbCreateView(buffer.get(), 4, 4));
  dbExpand(buffer.get(), 1);
  EXPECT_EQ(floats_of(buffer) + 1, floats_of(view));
  dbExpand(buffer.get(), 4);
  floats_of(buffer)[0] = 1;
  EXPECT_THAT(std::vector(floats_of(buffer), floats_of(buffer) + 4), ElementsAre(1, 7, 0, 0));
  dbExpand(view.get(), 2);
  EXPECT_THAT(std::vector(floats_of(view), floats_of(view) + 2), ElementsAre(7, 0));
  dbExpand(buffer.get(), -1);
  expect_error(ND4J_STATUS_BAD_LENGTH, "negative: -1");
}

TEST(DataBuffer, MovesToTheCallersMemory) {
  const Floats x({2}, {0, 0});
  std::vector<float> memory{1, 2};
  dbSetPrimaryBuffer(x.buffer(), memory.data(), 2);
  pairwise(0, x, x, x);
  EXPECT_THAT(memory, ElementsAre(2, 4));
  dbSetPrimaryBuffer(x.buffer(), memory.data(), 1);
  pairwise(0, x, x, x);
  expect_error(ND4J_STATUS_BAD_LENGTH, "runs past its buffer of 4 bytes");
  dbSetSpecialBuffer(x.buffer(), memory.data(), 2);
  expect_error(ND4J_STATUS_KERNEL_FAILURE, "has no device");
  EXPECT_EQ(dbDeviceId(x.buffer()), 0);
}

TEST(DataBuffer, RefusesBadSizesAndTypes) {
  EXPECT_EQ(allocateDataBuffer(-1, FLOAT32, true), nullptr);
  expect_error(ND4J_STATUS_BAD_LENGTH, "negative: -1");
  EXPECT_EQ(allocateDataBuffer(std::numeric_limits<Nd4jLong>::max(), DOUBLE, true), nullptr);
  expect_error(ND4J_STATUS_BAD_LENGTH, "overflows");
  EXPECT_EQ(allocateDataBuffer(1LL << 55, DOUBLE, true), nullptr);
  expect_error(ND4J_STATUS_KERNEL_FAILURE, "out of memory");
  EXPECT_EQ(allocateDataBuffer(1, 50, true), nullptr);
  expect_error(ND4J_STATUS_BAD_INPUT, "data type 50 is not supported");
  EXPECT_EQ(dbCreateView(own(allocateDataBuffer(2, FLOAT32, true)).get(), 8, 4), nullptr);
  expect_error(ND4J_STATUS_BAD_LENGTH, "8 bytes at offset 4 do not fit in a buffer of 8 bytes");
}

TEST(DataBuffer, OpsRefuseAClosedOne) {
  const Floats x({2}, {1, 2});
  dbClose(x.buffer());
  EXPECT_EQ(dbPrimaryBuffer(x.buffer()), nullptr);
  pairwise(0, x, x, x);
  expect_error(ND4J_STATUS_BAD_INPUT, "the buffer of X is closed");
}

TEST(ShapeBuffer, HasTheLayoutOfND4J) {
  Longs shape{2, 3};
  const ShapeBuffer buffer(shapeBuffer(2, shape.data(), nullptr, UINT8, 'f', 1, false),
                           deleteConstantShapeBuffer);
  const auto* info = static_cast<Nd4jLong*>(getConstantShapeBufferPrimary(buffer.get()));
  EXPECT_THAT(Longs(info, info + 8), ElementsAre(2, 2, 3, 1, 2, 1 << 15 | 1 << 23, 1, 102));
}

TEST(ShapeBuffer, RefusesBadShapes) {
  Longs shape{1LL << 40, 1LL << 40, -1};
  EXPECT_EQ(shapeBuffer(33, shape.data(), nullptr, FLOAT32, 'c', 1, false), nullptr);
  expect_error(ND4J_STATUS_BAD_RANK, "rank 33 is outside 0 to 32");
  EXPECT_EQ(shapeBuffer(2, shape.data(), nullptr, FLOAT32, 'c', 1, false), nullptr);
  expect_error(ND4J_STATUS_BAD_LENGTH, "overflows");
  EXPECT_EQ(shapeBuffer(1, &shape[2], nullptr, FLOAT32, 'c', 1, false), nullptr);
  expect_error(ND4J_STATUS_BAD_SHAPE, "negative extent");
  EXPECT_EQ(shapeBuffer(1, shape.data(), nullptr, FLOAT32, 'x', 1, false), nullptr);
  expect_error(ND4J_STATUS_BAD_ORDER, "neither 'c' (99) nor 'f' (102)");
}

TEST(ConstantBuffer, ConvertsToTheTypeAskedFor) {
  const Longs longs{3, -4};
  std::vector<double> doubles{1.5};
  OpaqueConstantDataBuffer* axes = constantBufferLong(INT32, longs.data(), 2);
  OpaqueConstantDataBuffer* scale = constantBufferDouble(FLOAT32, doubles.data(), 1);
  EXPECT_EQ(getConstantDataBufferLength(axes), 2);
  EXPECT_EQ(static_cast<int*>(getConstantDataBufferPrimary(axes))[1], -4);
  EXPECT_EQ(*static_cast<float*>(getConstantDataBufferPrimary(scale)), 1.5);
  deleteConstantDataBuffer(axes);
  deleteConstantDataBuffer(scale);
  EXPECT_EQ(constantBufferLong(INT32, nullptr, 2), nullptr);
  expect_error(ND4J_STATUS_BAD_ARGUMENTS, "the pointer to 2 values is null");
}

TEST(HostMemory, ComesBackOrSaysWhyNot) {
  void* memory = mallocHost(16, 0);
  EXPECT_NE(memory, nullptr);
  EXPECT_EQ(freeHost(memory), 1);
  EXPECT_EQ(mallocHost(-1, 0), nullptr);
  expect_error(ND4J_STATUS_BAD_LENGTH, "negative");
}

TEST(Devices, AreRefusedByTheCpuLibrary) {
  EXPECT_EQ(getAvailableDevices(), 0);
  EXPECT_EQ(mallocDevice(16, 0, 0), nullptr);
  expect_error(ND4J_STATUS_KERNEL_FAILURE, "mallocDevice: this is the CPU library");
  int from = 7;
  int to = 0;
  EXPECT_EQ(memcpySync(&to, &from, sizeof to, 1, nullptr), 0);
  expect_error(ND4J_STATUS_KERNEL_FAILURE, "has no device");
  EXPECT_EQ(memcpySync(&to, &from, sizeof to, 0, nullptr), 1);
  EXPECT_EQ(to, 7);
}

}  // namespace
}  // namespace sd::test
