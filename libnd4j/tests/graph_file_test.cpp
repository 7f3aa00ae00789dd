// SameDiff's file format, and the calls of NativeOps.h that take it.
#include <flatbuffers/idl.h>
#include <unistd.h>

#include <filesystem>
#include <random>
#include <thread>

#include "cpp_support.h"

namespace sd::test {
namespace {

using graph::Graph;
using graph::GraphBuilder;
using testing::HasSubstr;
using File = std::vector<unsigned char>;
using Outputs = std::unique_ptr<OpaqueVariablesSet, decltype(&deleteVariablesSet)>;

std::unique_ptr<flatbuffers::Parser> parser() {
  std::string schema;
  EXPECT_TRUE(flatbuffers::LoadFile(ND4J_SCHEMA, false, &schema));
  auto made = std::make_unique<flatbuffers::Parser>();
  EXPECT_TRUE(made->Parse(schema.c_str())) << made->error_;
  return made;
}

/// For what GraphBuilder does not write.
File file_of(const std::string& json) {
  const auto made = parser();
  EXPECT_TRUE(made->Parse(json.c_str())) << made->error_;
  const auto bytes = made->builder_.GetBufferSpan();
  return {bytes.begin(), bytes.end()};
}

Graph graph_of(const File& file) { return Graph::fromFlatBuffer(file.data(), std::ssize(file)); }

File doubling() {
  GraphBuilder builder;
  add_doubling(builder);
  return builder.toFlatBuffer();
}

Outputs run_stored(Nd4jLong id, float x) {
  const Floats scalar({}, {0});
  Nd4jPointer buffer = &x;
  Nd4jPointer shape = scalar.info();
  int placeholder = 1;
  return {executeStoredGraph(nullptr, id, &buffer, &shape, &placeholder, 1), deleteVariablesSet};
}

float first_value(const Outputs& outputs) {
  OpaqueVariable* variable = getVariable(outputs.get(), 0);
  return variable == nullptr ? -1 : *static_cast<float*>(getVariableBuffer(variable));
}

/// Has each kind of numbered op, and arrays as SameDiff's Java writes them.
const char* const kNumberedOps = R"({id: 42, variables: [
  {id: {first: 1}, name: "x", ndarray: {shape: [2, 2, 2, 1, 2, 0, 1, 102], dtype: 9, byteOrder: BE,
                                        buffer: [0,0,0,1, 0,0,0,3, 0,0,0,2, 0,0,1,0]}},
  {id: {first: 2}, name: "v", ndarray: {shape: [1, 2, 1, 0, 1, 99], dtype: 7, buffer: [10, 20]}},
  {id: {first: 3}, name: "text", ndarray: {dtype: 50}}], nodes: [
  {id: 4, name: "scalar", opType: 10, opNum: 2, input: [1],
   scalar: {shape: [0, 0, 1, 99], dtype: 7, buffer: [3]}},
  {id: 5, name: "broadcast", opType: 12, opNum: 0, input: [4, 2], dimensions: [0]},
  {id: 6, name: "pairwise", opType: 14, opNum: 6, input: [5, 1], outputTypes: [6]},
  {id: 7, name: "clipped", opType: 1, opNum: 19, input: [6], extraParams: [13, 100]},
  {id: 8, name: "test", opType: 15, opNum: 1, input: [7, 6], outputNames: ["raised"]},
  {id: 9, name: "argmax", opType: 9, opNum: 0, input: [7], dimensions: [2147483647]}],
  outputs: [{first: 7}, {first: 8}, {first: 9}]})";

TEST(GraphFile, HoldsArraysOfEveryTypeAndLayout) {
  GraphBuilder builder;
  std::vector<NDArray> arrays{NDArray(), Factory::zeros({2, 0}), Factory::scalar(1.5)};
  for (const DataType type : {BOOL, HALF, BFLOAT16, FLOAT32, DOUBLE, INT8, UINT8, INT32, INT64})
    arrays.push_back(counting({2, 3}, type).transpose());
  for (std::size_t i = 0; i < arrays.size(); ++i) builder.constant(std::to_string(i), arrays[i]);
  const std::string path = testing::TempDir() + "graph " + std::to_string(getpid()) + ".fb";
  builder.save(path);
  const graph::VariablesSet outputs = Graph::fromFile(path).execute({});
  ASSERT_EQ(outputs.size(), std::ssize(arrays));
  for (int i = 0; i < outputs.size(); ++i) {
    EXPECT_EQ(outputs.at(i).getNDArray().dataType(), arrays[i].dataType());
    expect_array(outputs.at(i).getNDArray(), arrays[i].getShapeAsVector(),
                 arrays[i].asDoubleVector());
  }
  expect_array(Graph::fromFile(path, {"2"}).execute({}).at(0).getNDArray(), {}, {1.5});
  std::filesystem::remove(path);
  expect_thrown(ND4J_STATUS_BAD_INPUT, path + ": No such file", [&] { Graph::fromFile(path); });
}

TEST(GraphFile, RunsNumberedOps) {
  const Graph graph = graph_of(file_of(kNumberedOps));
  EXPECT_EQ(graph.id(), 42);
  const graph::VariablesSet outputs = graph.execute({});
  EXPECT_EQ(outputs.at("clipped").getNDArray().dataType(), DOUBLE);
  expect_array(outputs.at("clipped").getNDArray(), {2, 2}, {13, 14, 26, 100});
  expect_array(outputs.at("raised").getNDArray(), {2, 2}, {1, 0, 0, 0});
  expect_array(outputs.at("argmax").getNDArray(), {}, {3});
}

TEST(GraphFile, NamesWhatIsMalformed) {
  const auto expect = [](Nd4jStatus status, const char* text, const std::string& array,
                         const std::string& nodes) {
    const File file = file_of("{variables: [{id: {first: 1}, name: 'x', ndarray: {" + array +
                              "}}], nodes: [" + nodes + "]}");
    expect_thrown(status, text, [&] { graph_of(file); });
  };
  const std::string byte = "shape: [0, 0, 1, 99], dtype: 7, buffer: [1]";
  expect(ND4J_STATUS_BAD_LENGTH, "variable 'x' (id 1): int8[1000000000000] needs",
         "shape: [1, 1000000000000, 1, 0, 1, 99], dtype: 7, buffer: [1]", "");
  expect(ND4J_STATUS_BAD_GRAPH, "'x' (id 1): a shapeInfo of rank 3 has 2 values",
         "shape: [3, 1], dtype: 7", "");
  expect(ND4J_STATUS_BAD_GRAPH, "are not dense",
         "shape: [1, 2, 9, 0, 1, 99], dtype: 7, buffer: [1, 2]", "");
  expect(ND4J_STATUS_BAD_GRAPH, "node 2: variable 'x' (id 1) has type number 50", "dtype: 50",
         "{id: 2, opType: 1, input: [1]}");
  expect(ND4J_STATUS_BAD_GRAPH, "node 2: it needs 7:0", byte, "{id: 2, opType: 1, input: [7]}");
  expect(ND4J_STATUS_BAD_GRAPH, "node 2: another node has the same id", byte, "{id: 2}, {id: 2}");
  expect(ND4J_STATUS_BAD_PARAMS, "number 999 of type 1 in node 2, hash 5 in node 3", byte,
         "{id: 2, opType: 1, opNum: 999}, {id: 3, opType: 21, opNum: 5}");
}

TEST(GraphFile, RefusesEveryTruncation) {
  const File file = doubling();
  // Up to 7 bytes at the end may be padding.
  for (auto end = file.begin(); end < file.end() - 8; ++end)
    expect_thrown(ND4J_STATUS_BAD_GRAPH, "truncated or malformed",
                  [&] { graph_of({file.begin(), end}); });
  expect_thrown(ND4J_STATUS_BAD_LENGTH, "over the limit",
                [&] { Graph::fromFlatBuffer(file.data(), 1LL << 40); });
}

TEST(GraphFile, SurvivesDamage) {
  std::mt19937 random(1);  // NOLINT(bugprone-random-generator-seed): a failure must repeat
  int ran = 0;
  int refused = 0;
  for (const File& whole : {doubling(), file_of(kNumberedOps)}) {
    for (int round = 0; round < 2000; ++round) {
      File file = whole;
      // Small numbers are ids, counts and types, which get past the verifier.
      for (int i = 0; i <= round % 3; ++i)
        file[random() % file.size()] = random() % (round % 2 == 0 ? 12 : 256);
      try {
        const Graph graph = graph_of(file);
        graph::VariableSpace space;
        for (const std::string& name : graph.getInputNames())
          space.putVariable(name, Factory::scalar(60.0));
        graph.execute(space, 3);
        ++ran;
      } catch (const Error&) {
        ++refused;
      }
    }
  }
  EXPECT_GT(ran, 100);
  EXPECT_GT(refused, 100);
}

TEST(StoredGraph, RunsUntilItIsUnregistered) {
  ASSERT_EQ(registerGraph(nullptr, 1, doubling().data()), ND4J_STATUS_OK);
  EXPECT_EQ(registerGraph(nullptr, 1, doubling().data()), ND4J_STATUS_BAD_GRAPH);
  expect_error(ND4J_STATUS_BAD_GRAPH, "already registered as 1");
  const Outputs outputs = run_stored(1, 3);
  EXPECT_EQ(unregisterGraph(nullptr, 1), ND4J_STATUS_OK);

  ASSERT_EQ(getVariablesSetStatus(outputs.get()), ND4J_STATUS_OK);
  ASSERT_EQ(getVariablesSetSize(outputs.get()), 1);
  OpaqueVariable* variable = getVariable(outputs.get(), 0);
  EXPECT_STREQ(getVariableName(variable), "loop/0/end");
  EXPECT_EQ(std::pair(getVariableId(variable), getVariableIndex(variable)), std::pair(8, 0));
  EXPECT_THAT(Longs(getVariableShape(variable), getVariableShape(variable) + 2),
              testing::ElementsAre(0, 1 << 13));
  EXPECT_EQ(first_value(outputs), 192);
  EXPECT_EQ(getVariable(outputs.get(), 1), nullptr);
  expect_error(ND4J_STATUS_BAD_INPUT, "index 1 is out of range");

  EXPECT_EQ(getVariablesSetStatus(run_stored(1, 3).get()), ND4J_STATUS_BAD_GRAPH);
  expect_error(ND4J_STATUS_BAD_GRAPH, "no graph is registered as 1");
}

TEST(StoredGraph, IsVerifiedAndLimitedWhereTheCallerSaysSo) {
  File file = doubling();
  EXPECT_NE(registerGraphChecked(nullptr, 2, file.data(), 100, -1), ND4J_STATUS_OK);
  expect_error(ND4J_STATUS_BAD_GRAPH, "truncated or malformed");
  EXPECT_NE(registerGraph(nullptr, 2, nullptr), ND4J_STATUS_OK);
  expect_error(ND4J_STATUS_BAD_INPUT, "the graph's buffer is null");
  file.insert(file.begin(), 0);
  ASSERT_EQ(registerGraphChecked(nullptr, 2, file.data() + 1, std::ssize(file) - 1, 2),
            ND4J_STATUS_OK);
  for (int run = 0; run < 2; ++run) EXPECT_EQ(first_value(run_stored(2, 30)), 120);
  const Outputs endless = run_stored(2, 0);
  expect_error(ND4J_STATUS_VALIDATION, "limit of 2 turns");
  EXPECT_EQ(getVariablesSetStatus(endless.get()), ND4J_STATUS_VALIDATION);
  EXPECT_EQ(getVariablesSetSize(endless.get()), 0);
  unregisterGraph(nullptr, 2);
}

TEST(StoredGraph, RunsOnManyThreadsWhileOthersComeAndGo) {
  File file = doubling();
  ASSERT_EQ(registerGraph(nullptr, 3, file.data()), ND4J_STATUS_OK);
  std::vector<std::jthread> threads;
  for (int start = 30; start < 34; ++start) {
    threads.emplace_back([&file, start] {
      for (int run = 0; run < 20; ++run) {
        EXPECT_EQ(registerGraph(nullptr, start, file.data()), ND4J_STATUS_OK);
        EXPECT_EQ(first_value(run_stored(3, static_cast<float>(start))), start * 4);
        EXPECT_EQ(unregisterGraph(nullptr, start), ND4J_STATUS_OK);
      }
    });
  }
  threads.clear();
  unregisterGraph(nullptr, 3);
}

TEST(FlatGraph, GivesAFlatResult) {
  OpaqueResultWrapper* result = executeFlatGraph(nullptr, file_of(kNumberedOps).data());
  ASSERT_NE(result, nullptr) << lastErrorMessage();
  const auto* bytes = static_cast<unsigned char*>(getResultWrapperPointer(result));
  const File copy(bytes, bytes + getResultWrapperSize(result));
  deleteResultWrapper(result);
  const auto reader = parser();
  reader->SetRootType("sd.internal.flat.FlatResult");
  std::string json;
  ASSERT_TRUE(flatbuffers::GenerateText(*reader, copy.data(), &json));
  std::erase_if(json, [](char letter) { return letter == ' ' || letter == '\n'; });
  EXPECT_THAT(json,
              HasSubstr("{id:42,variables:[{id:{first:7},name:\"clipped\",dtype:6,shape:[2,2]"));
  EXPECT_THAT(json, HasSubstr("{shape:[2,2,2,2,1,524288,1,99],buffer:[1,0,0,0],dtype:1}"));

  File file = doubling();
  EXPECT_EQ(executeFlatGraphChecked(nullptr, file.data(), std::ssize(file), -1), nullptr);
  expect_error(ND4J_STATUS_BAD_INPUT, "no value was given for placeholder 'x'");
}

}  // namespace
}  // namespace sd::test
