#include "common/ops/registry.h"

#include <array>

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

std::map<Index, CustomOp>& registry() {
  // Never destroyed: other threads may still run ops while the process exits.
  static auto& ops = *new std::map<Index, CustomOp>;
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

const std::map<Index, CustomOp>& registered_ops() { return registry(); }

const CustomOp& find_op(Index hash) {
  const auto found = registry().find(hash);
  if (found == registry().end()) {
    fail(ND4J_STATUS_BAD_PARAMS, "no custom op has the hash ", hash,
         "; getAllCustomOps lists them");
  }
  return found->second;
}

const CustomOp& find_op(std::string_view name) {
  const Index hash = op_hash(name);
  if (!registry().contains(hash))
    fail(ND4J_STATUS_BAD_PARAMS, "no custom op is named '", name, "'");
  return find_op(hash);
}

Registration::Registration(const CustomOp& op) { registry().emplace(op_hash(op.name), op); }

}  // namespace sd::internal
