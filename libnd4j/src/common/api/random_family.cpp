#include <atomic>

#include "common/api/data_buffer.h"
#include "common/ops/failure_context.h"
#include "common/ops/op_numbers.h"
#include "common/ops/random.h"

using namespace sd::internal;

struct OpaqueRandomGenerator {
  // Atomic, so that threads that share a generator each get values of their own.
  std::atomic<Nd4jLong> root;
  std::atomic<Nd4jLong> node;
};

namespace {

OpaqueRandomGenerator& generator_at(void* address) {
  if (address == nullptr) fail(ND4J_STATUS_BAD_RNG, "the random generator is null");
  return *static_cast<OpaqueRandomGenerator*>(address);
}

Seeds seeds_of(Nd4jLong root, Nd4jLong node) {
  return {static_cast<Nd4jULong>(root), static_cast<Nd4jULong>(node)};
}

Nd4jULong bits_at(OpaqueRandomGenerator* address, Index index) {
  const OpaqueRandomGenerator& generator = generator_at(address);
  return math::random_bits(seeds_of(generator.root, generator.node), index).low;
}

void draw(int number, void* state, const View* x, const View* y, const View& z,
          const void* arguments) {
  const auto& entry = find_numbered<RandomOp>(kRandomOps, number);
  const auto body = [&] {
    std::array<double, 3> parameters{};
    const int count =
        entry.op == RandomOp::kBernoulli && x != nullptr ? 0 : parameter_count(entry.op);
    if (count > 0 && arguments == nullptr)
      fail(ND4J_STATUS_BAD_PARAMS, "extraArguments must hold ", count, " values");
    for (int i = 0; i < count; ++i) parameters[i] = read_parameter(arguments, z.type, i);
    Seeds seeds;
    if (entry.op != RandomOp::kLinspace) {
      OpaqueRandomGenerator& generator = generator_at(state);
      seeds = seeds_of(generator.root, generator.node++);
    }
    draw_random(entry.op, seeds, parameters, x, y, z);
  };
  as_op(entry.name, body, z);
}

}  // namespace

OpaqueRandomGenerator* createRandomGenerator(Nd4jLong rootSeed, Nd4jLong nodeSeed) {
  return guarded(__func__, [&] { return new OpaqueRandomGenerator{rootSeed, nodeSeed}; });
}

Nd4jLong getRandomGeneratorRootState(OpaqueRandomGenerator* ptr) {
  return guarded(__func__, [&] { return generator_at(ptr).root.load(); });
}

Nd4jLong getRandomGeneratorNodeState(OpaqueRandomGenerator* ptr) {
  return guarded(__func__, [&] { return generator_at(ptr).node.load(); });
}

void setRandomGeneratorStates(OpaqueRandomGenerator* ptr, Nd4jLong rootSeed, Nd4jLong nodeSeed) {
  guarded(__func__, [&] {
    generator_at(ptr).root = rootSeed;
    generator_at(ptr).node = nodeSeed;
  });
}

float getRandomGeneratorRelativeFloat(OpaqueRandomGenerator* ptr, Nd4jLong index) {
  return guarded(__func__,
                 [&] { return static_cast<float>(bits_at(ptr, index) >> 40) * 0x1p-24F; });
}

double getRandomGeneratorRelativeDouble(OpaqueRandomGenerator* ptr, Nd4jLong index) {
  return guarded(__func__, [&] { return math::unit_interval(bits_at(ptr, index)); });
}

int getRandomGeneratorRelativeInt(OpaqueRandomGenerator* ptr, Nd4jLong index) {
  return guarded(__func__, [&] { return static_cast<int>(bits_at(ptr, index) >> 33); });
}

Nd4jLong getRandomGeneratorRelativeLong(OpaqueRandomGenerator* ptr, Nd4jLong index) {
  return guarded(__func__, [&] { return static_cast<Nd4jLong>(bits_at(ptr, index) >> 1); });
}

void deleteRandomGenerator(OpaqueRandomGenerator* ptr) { delete ptr; }

void execRandom(Nd4jPointer* extraPointers, int opNum, Nd4jPointer state, OpaqueDataBuffer* dbZ,
                const Nd4jLong* hZShapeInfo, const Nd4jLong*, void* extraArguments) {
  guarded_op(__func__, extraPointers, [&] {
    draw(opNum, state, nullptr, nullptr, view_of(dbZ, hZShapeInfo, "Z"), extraArguments);
  });
}

void execRandom2(Nd4jPointer* extraPointers, int opNum, Nd4jPointer state, OpaqueDataBuffer* dbX,
                 const Nd4jLong* hXShapeInfo, const Nd4jLong*, OpaqueDataBuffer* dbZ,
                 const Nd4jLong* hZShapeInfo, const Nd4jLong*, void* extraArguments) {
  guarded_op(__func__, extraPointers, [&] {
    const View x = view_of(dbX, hXShapeInfo, "X");
    draw(opNum, state, &x, nullptr, view_of(dbZ, hZShapeInfo, "Z"), extraArguments);
  });
}

void execRandom3(Nd4jPointer* extraPointers, int opNum, Nd4jPointer state, OpaqueDataBuffer* dbX,
                 const Nd4jLong* hXShapeInfo, const Nd4jLong*, OpaqueDataBuffer* dbY,
                 const Nd4jLong* hYShapeInfo, const Nd4jLong*, OpaqueDataBuffer* dbZ,
                 const Nd4jLong* hZShapeInfo, const Nd4jLong*, void* extraArguments) {
  guarded_op(__func__, extraPointers, [&] {
    const View x = view_of(dbX, hXShapeInfo, "X");
    const View y = view_of(dbY, hYShapeInfo, "Y");
    const View z = view_of(dbZ, hZShapeInfo, "Z");
    draw(opNum, state, &x, y.data == z.data ? nullptr : &y, z, extraArguments);
  });
}
