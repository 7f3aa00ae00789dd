// What a build refuses when it lacks a file format's library. See cmake/FileFormats.cmake.

#ifdef ND4J_WITHOUT_FLATBUFFERS
#include "common/graph/flat_format.h"

namespace sd::internal {
namespace {

[[noreturn]] void refuse_graph_file() {
  fail(ND4J_STATUS_KERNEL_FAILURE, "this build of libnd4j was made without FlatBuffers");
}

}  // namespace

Definition read_flat_graph(const void*, std::optional<Index>) { refuse_graph_file(); }

std::vector<unsigned char> write_flat_graph(const Definition&) { refuse_graph_file(); }

std::vector<unsigned char> write_flat_result(Index, const graph::VariablesSet&) {
  refuse_graph_file();
}

}  // namespace sd::internal
#endif

#ifdef ND4J_WITHOUT_ZLIB
#include "common/array/npz.h"

namespace sd::internal {

std::map<std::string, Bytes> read_npz_file(const char*) {
  fail(ND4J_STATUS_KERNEL_FAILURE, "this build of libnd4j was made without zlib");
}

}  // namespace sd::internal
#endif
