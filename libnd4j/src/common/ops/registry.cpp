#include "common/ops/registry.h"

#include <array>
#include <map>
#include <mutex>
#include <shared_mutex>

namespace sd::internal {
namespace {

constexpr std::array<Nd4jULong, 256> kHashTable = [] {
  std::array<Nd4jULong, 256> table{};
  Nd4jULong state = 0x544B2FBACAAF1684;
  for (Nd4jULong& entry : table) {
    for (int round = 0; round < 31; ++round) {
      state ^= state >> 7;
      state ^= state << 11;
      state ^= state >> 10;
    }
    entry = state;
  }
  return table;
}();

struct Registry {
  /// Filled while the library loads, so that finding one of these takes no lock.
  std::map<Index, CustomOp> built_in;
  std::shared_mutex mutex;
  std::map<Index, CustomOp> callers;
};

Registry& registry() {
  // Never destroyed: other threads may still run ops while the process exits.
  static auto& ops = *new Registry;
  return ops;
}

}  // namespace

Index op_hash(std::string_view name) {
  constexpr Nd4jULong kMultiplier = 7664345821815920749;
  Nd4jULong hash = 0xBB40E64DA205B064;
  for (const char letter : name) {
    hash = (hash * kMultiplier) ^ kHashTable[static_cast<unsigned char>(letter)];
    hash = (hash * kMultiplier) ^ kHashTable[0];
  }
  return static_cast<Index>(hash);
}

std::vector<const CustomOp*> registered_ops() {
  Registry& ops = registry();
  const std::shared_lock lock(ops.mutex);
  std::vector<const CustomOp*> all;
  for (const auto* group : {&ops.built_in, &ops.callers}) {
    for (const auto& [hash, op] : *group) all.push_back(&op);
  }
  std::ranges::sort(all, std::less(), [](const CustomOp* op) { return op_hash(op->name); });
  return all;
}

void add_callers_op(const CustomOp& op) {
  Registry& ops = registry();
  const Index hash = op_hash(op.name);
  const std::scoped_lock lock(ops.mutex);
  if (ops.built_in.contains(hash) || !ops.callers.emplace(hash, op).second)
    fail(ND4J_STATUS_BAD_PARAMS, "there is already an op named '", op.name, "'");
}

const CustomOp* find_op_or_null(Index hash) {
  Registry& ops = registry();
  if (const auto found = ops.built_in.find(hash); found != ops.built_in.end())
    return &found->second;
  const std::shared_lock lock(ops.mutex);
  const auto found = ops.callers.find(hash);
  return found == ops.callers.end() ? nullptr : &found->second;
}

const CustomOp& find_op(Index hash) {
  if (const CustomOp* op = find_op_or_null(hash)) return *op;
  fail(ND4J_STATUS_BAD_PARAMS, "no custom op has the hash ", hash, "; getAllCustomOps lists them");
}

const CustomOp& find_op(std::string_view name) {
  if (const CustomOp* op = find_op_or_null(op_hash(name))) return *op;
  fail(ND4J_STATUS_BAD_PARAMS, "no custom op is named '", name, "'");
}

Registration::Registration(const CustomOp& op) {
  registry().built_in.emplace(op_hash(op.name), op);
}

}  // namespace sd::internal
