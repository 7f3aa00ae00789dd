#include <cstring>

#include "common/graph/flat_format.h"
#include "graph_generated.h"

namespace sd::internal {
namespace {

using Strings = flatbuffers::Vector<flatbuffers::Offset<flatbuffers::String>>;

constexpr std::uintptr_t kAlignment = 8;

bool is_supported(int type) { return std::ranges::find(kDataTypes, type) != kDataTypes.end(); }

/// The layout that a stored shapeInfo gives. Older files have no type bits.
View layout_of(const std::vector<Index>& info, DataType type) {
  constexpr Index kEmptyBit = 8;
  if (info.empty()) fail(ND4J_STATUS_BAD_GRAPH, "the array has no shapeInfo");
  check_rank(info[0]);
  const auto rank = static_cast<std::size_t>(info[0]);
  if (info.size() != 2 * rank + 4)
    fail(ND4J_STATUS_BAD_GRAPH, "a shapeInfo of rank ", rank, " has ", info.size(), " values");
  const auto shape = Dims(std::span(info).subspan(1, rank));
  check_shape(shape);
  if (length_of(shape) == 0) return dense_view(nullptr, type, shape);
  if ((info[2 * rank + 1] & kEmptyBit) != 0) return dense_view(nullptr, type, {0});
  const View stored(nullptr, nullptr, type, shape, Dims(std::span(info).subspan(1 + rank, rank)));
  for (const char order : {'c', 'f'}) {
    if (is_dense(stored, order)) return dense_view(nullptr, type, shape, order);
  }
  fail(ND4J_STATUS_BAD_GRAPH, "the strides ", stored.strides, " of shape ", shape,
       " are not dense");
}

class Reader {
 public:
  explicit Reader(Index budget) : budget_(budget) {}

  Definition graph(const flat::FlatGraph& flat) {
    Definition graph;
    graph.id = flat.id();
    graph.outputs = ids(flat.outputs());
    for (const flat::FlatVariable* stored : tables(flat.variables())) {
      VariableDefinition& read = graph.variables.emplace_back();
      read.name = text(stored->name());
      if (stored->id() == nullptr)
        fail(ND4J_STATUS_BAD_GRAPH, "variable '", read.name, "' has no id");
      read.id = {stored->id()->first(), stored->id()->second()};
      blaming(label_of("variable", read.name, read.id.node), [&] { variable(*stored, read); });
    }
    for (const flat::FlatNode* stored : tables(flat.nodes())) {
      NodeDefinition& read = graph.nodes.emplace_back();
      read.id = stored->id();
      read.name = text(stored->name());
      blaming(label_of("node", read.name, read.id), [&] { node(*stored, read); });
    }
    return graph;
  }

 private:
  /// Offsets may lead to one large part again and again, which would take any amount of memory.
  void spend(Index bytes) {
    budget_ -= bytes;
    if (budget_ < 0) fail(ND4J_STATUS_BAD_GRAPH, "the file uses the same bytes too many times");
  }

  /// Copied as bytes, since the verifier does not check that the elements are aligned.
  template <class Wanted, class Stored>
  std::vector<Wanted> numbers(const flatbuffers::Vector<Stored>* stored) {
    if (stored == nullptr || stored->size() == 0) return {};
    spend(stored->size() * Index{sizeof(Stored)});
    std::vector<Stored> values(stored->size());
    std::memcpy(values.data(), stored->Data(), values.size() * sizeof(Stored));
    return {values.begin(), values.end()};
  }

  template <class Table>
  std::vector<const Table*> tables(const flatbuffers::Vector<flatbuffers::Offset<Table>>* stored) {
    if (stored == nullptr) return {};
    spend(stored->size() * Index{sizeof(flatbuffers::uoffset_t)});
    return {stored->begin(), stored->end()};
  }

  std::string text(const flatbuffers::String* stored) {
    if (stored == nullptr) return {};
    spend(stored->size());
    return stored->str();
  }

  void append(const Strings* stored, std::vector<std::string>& texts) {
    for (const flatbuffers::String* each : tables(stored)) texts.push_back(text(each));
  }

  std::vector<ValueId> ids(const flatbuffers::Vector<flatbuffers::Offset<flat::IntPair>>* stored) {
    std::vector<ValueId> values;
    for (const flat::IntPair* pair : tables(stored))
      values.push_back({pair->first(), pair->second()});
    return values;
  }

  SharedArray array(const flat::FlatArray& stored) {
    View view = layout_of(numbers<Index>(stored.shape()), data_type_from_number(stored.dtype()));
    const Index size = size_of(view.type);
    const Index bytes = view.length() * size;
    const Index available = stored.buffer() == nullptr ? 0 : stored.buffer()->size();
    if (available < bytes)
      fail(ND4J_STATUS_BAD_LENGTH, view, " needs ", bytes, " bytes, but has ", available);
    spend(bytes);
    const Bytes elements = allocate_bytes(bytes);
    view.data = elements.get();
    if (bytes != 0) std::memcpy(view.data, stored.buffer()->Data(), bytes);
    if (stored.byteOrder() == flat::ByteOrder::BE) reverse_bytes(view);
    if (view.type == BOOL) {
      for (std::byte& value : std::span(view.data, bytes)) value = std::byte{value != std::byte{0}};
    }
    return constant_of(view);
  }

  void variable(const flat::FlatVariable& stored, VariableDefinition& read) {
    read.is_placeholder = stored.variabletype() == flat::VarType::PLACEHOLDER;
    if (read.is_placeholder) read.shape = numbers<Index>(stored.shape());
    check_rank(std::ssize(read.shape));
    append(stored.controlDeps(), read.after);
    const int type = static_cast<std::uint8_t>(
        stored.ndarray() == nullptr ? stored.dtype() : stored.ndarray()->dtype());
    if (!is_supported(type)) {
      read.unsupported_type = type;
      return;
    }
    read.type = data_type_from_number(type);
    if (stored.ndarray() != nullptr) read.value = array(*stored.ndarray());
  }

  void node(const flat::FlatNode& stored, NodeDefinition& read) {
    read.op = {static_cast<OpType>(stored.opType()), stored.opNum()};
    read.op_name = text(stored.opName());
    read.inputs = ids(stored.inputPaired());
    if (read.inputs.empty()) {
      for (const int id : numbers<int>(stored.input())) read.inputs.push_back({id, 0});
    }
    read.arguments = {numbers<Index>(stored.extraInteger()), numbers<double>(stored.extraParams()),
                      numbers<bool>(stored.extraBools()), numbers<int>(stored.extraTypes())};
    read.dimensions = numbers<Index>(stored.dimensions());
    if (stored.scalar() != nullptr) read.scalar = array(*stored.scalar());
    append(stored.outputNames(), read.output_names);
    read.output_types = numbers<int>(stored.outputTypes());
    append(stored.controlDeps(), read.after);
    append(stored.varControlDeps(), read.after);
  }

  Index budget_;
};

bool is_aligned(const void* bytes) {
  return reinterpret_cast<std::uintptr_t>(bytes) % kAlignment == 0;
}

Definition read_verified(const void* bytes, Index size) {
  constexpr Index kMostReuse = 16;
  constexpr int kMaxDepth = 8;
  // No honest file has more tables than bytes.
  flatbuffers::Verifier verifier(static_cast<const std::uint8_t*>(bytes), size, kMaxDepth,
                                 static_cast<flatbuffers::uoffset_t>(size));
  if (!flat::VerifyFlatGraphBuffer(verifier))
    fail(ND4J_STATUS_BAD_GRAPH, "the ", size,
         " bytes are not a whole FlatGraph: truncated or malformed");
  return Reader(kMostReuse * size).graph(*flat::GetFlatGraph(bytes));
}

}  // namespace

Definition read_flat_graph(const void* bytes, std::optional<Index> size) {
  if (size != 0) require(static_cast<const std::byte*>(bytes), "the graph's buffer");
  if (!size) {
    if (!is_aligned(bytes))
      fail(ND4J_STATUS_BAD_INPUT, "the graph's buffer is not aligned to ", kAlignment, " bytes");
    return Reader(2 * kMaxFlatBytes).graph(*flat::GetFlatGraph(bytes));
  }
  require_flat_size(*size);
  if (is_aligned(bytes)) return read_verified(bytes, *size);
  const Bytes aligned = allocate_bytes(*size);
  std::memcpy(aligned.get(), bytes, *size);
  return read_verified(aligned.get(), *size);
}

}  // namespace sd::internal
