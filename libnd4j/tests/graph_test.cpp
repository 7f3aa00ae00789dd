// The executor, on graphs that never become a file.
#include <thread>

#include "cpp_support.h"

namespace sd::test {
namespace {

using graph::Graph;
using graph::GraphBuilder;
using graph::VariablesSet;
using testing::ElementsAre;

NDArray only_output(const VariablesSet& outputs) {
  EXPECT_EQ(outputs.size(), 1);
  return outputs.at(0).getNDArray();
}

NDArray whole(Nd4jLong value) { return Factory::scalar(value, INT32); }

void expect_refused(Nd4jStatus status, const std::string& text, const GraphBuilder& builder) {
  expect_thrown(status, text, [&] { builder.build(); });
}

TEST(Graph, RunsNodesInTheOrderOfTheirInputs) {
  GraphBuilder builder;
  builder.node("sums", "Sum", {"active"}, {}, {1}, {true});
  builder.node("active", "relu", {"product"});
  builder.node("product", "matmul", {"x", "w"});
  builder.constant("w", Factory::create({2, 2}, {1, -1, 2, 0}));
  builder.placeholder("x", FLOAT32, {-1, 2});
  const Graph graph = builder.build();
  EXPECT_THAT(graph.getInputNames(), ElementsAre("x"));
  expect_array(only_output(graph.execute(inputs({{"x", counting({2, 2})}}))), {2, 1}, {2, 8});
  graph::VariableSpace by_id;
  by_id.putVariable(5, counting({1, 2}));
  by_id.putVariable("w", Factory::valueOf({2, 2}, 3));
  expect_array(only_output(graph.execute(by_id)), {1, 1}, {6});
}

TEST(Graph, GivesEveryValueThatNoNodeConsumes) {
  GraphBuilder builder;
  builder.constant("x", counting({6}));
  builder.node("parts", "split", {"x"}, {}, {3});
  builder.node("negated", "Neg", {"parts:1"});
  const VariablesSet outputs = builder.build().execute({});
  ASSERT_EQ(outputs.size(), 3);
  expect_array(outputs.at("parts").getNDArray(), {2}, {0, 1});
  expect_array(outputs.at("negated").getNDArray(), {2}, {-2, -3});
  const graph::Variable last_part = outputs.at(1);
  EXPECT_EQ(std::tuple(last_part.getName(), last_part.id(), last_part.index()),
            std::tuple("parts:2", 2, 2));
  expect_thrown(ND4J_STATUS_BAD_INPUT, "no output is named 'x'", [&] { outputs.at("x"); });
}

TEST(Graph, RunsOnlyWhatTheNamedOutputsNeed) {
  GraphBuilder builder;
  builder.constant("x", counting({2}));
  builder.placeholder("labels", FLOAT32);
  builder.node("y", "add", {"x", "x"});
  builder.node("loss", "no_such_loss", {"y", "labels"});
  builder.output("y");
  expect_array(only_output(builder.build().execute({})), {2}, {0, 2});
}

TEST(Graph, OverwritesNothingThatIsStillSeen) {
  GraphBuilder builder;
  builder.placeholder("x", FLOAT32);
  builder.constant("c", counting({4}));
  builder.node("of input", "Neg", {"x"});
  builder.node("flat", "reshape", {"c"}, {}, {2, 2});
  builder.node("of constant", "Square", {"flat"});
  builder.node("view", "transpose", {"of constant"});
  builder.node("of viewed", "Neg", {"of constant"});
  builder.node("early", "Square", {"of input"});
  builder.node("late", "add", {"of input", "early"});
  for (const char* name : {"view", "of viewed", "late", "c", "x"}) builder.output(name);
  const Graph graph = builder.build();
  const NDArray x = counting({3});
  for (int run = 0; run < 2; ++run) {
    const VariablesSet outputs = graph.execute(inputs({{"x", x}}));
    expect_array(outputs.at(0).getNDArray(), {2, 2}, {0, 4, 1, 9});
    expect_array(outputs.at(1).getNDArray(), {2, 2}, {0, -1, -4, -9});
    expect_array(outputs.at(2).getNDArray(), {3}, {0, 0, 2});
    for (int i = 0; i < outputs.size(); ++i) outputs.at(i).getNDArray().assign(7);
  }
  expect_array(x, {3}, {0, 1, 2});
}

TEST(Graph, RunsOnlyTheBranchThatIsTaken) {
  GraphBuilder builder;
  builder.placeholder("x", INT32);
  builder.constant("twelve", whole(12));
  builder.constant("fallback", whole(-1));
  builder.node("fork", "switch", {"x", "x"});
  builder.node("quotient", "divide", {"twelve", "fork:1"});
  builder.controlDependency("fallback", "fork:0");
  builder.node("result", "merge", {"fallback", "quotient"});
  const Graph graph = builder.build();
  expect_array(only_output(graph.execute(inputs({{"x", whole(4)}}))), {}, {3});
  expect_array(only_output(graph.execute(inputs({{"x", whole(0)}}))), {}, {-1});
  builder.output("quotient");
  expect_thrown(ND4J_STATUS_BAD_OUTPUT, "'quotient' (id 5): the output belongs to a branch",
                [&] { builder.build().execute(inputs({{"x", whole(0)}})); });
}

TEST(Graph, RefusesToGuessAtAMerge) {
  GraphBuilder builder;
  builder.constant("a", whole(1));
  builder.constant("b", whole(2));
  builder.node("either", "merge", {"a", "b"});
  expect_thrown(ND4J_STATUS_BAD_GRAPH, "'either' (id 3): two of its inputs have values",
                [&] { builder.build().execute({}); });
}

TEST(Graph, LoopsUpToTheCallersLimit) {
  GraphBuilder builder;
  add_doubling(builder);
  const Graph graph = builder.build();
  const auto run = [&](double x, Nd4jLong turns) {
    return only_output(graph.execute(inputs({{"x", Factory::scalar(x)}}), turns));
  };
  expect_array(run(3, -1), {}, {192});
  expect_array(run(3, 6), {}, {192});
  expect_array(run(500, 0), {}, {500});
  expect_thrown(ND4J_STATUS_VALIDATION, "'loop/0/start' (id 4): the run is over its limit of 5",
                [&] { run(3, 5); });
  expect_thrown(ND4J_STATUS_VALIDATION, "limit of 20 turns", [&] { run(0, 20); });
}

TEST(Graph, NestsLoopsAndBranches) {
  // for i in range(n): if i % 2: for j in range(i): total += i * j
  GraphBuilder builder;
  builder.placeholder("n", INT32);
  for (const int value : {0, 1, 2}) builder.constant(std::to_string(value), whole(value));
  add_loop(builder, "outer", 1, {{"0", "i + 1"}, {"0", "total"}});
  builder.node("outer/test", "less", {"outer/0", "n"});
  builder.node("i", "identity", {"outer/0/on:1"});
  builder.node("i + 1", "add", {"i", "1"});
  builder.node("is odd", "floormod", {"i", "2"});
  builder.node("fork", "switch", {"outer/1/on:1", "is odd"});
  add_loop(builder, "inner", 2, {{"0", "j + 1"}, {"fork:1", "sum"}});
  builder.node("inner/test", "less", {"inner/0", "i"});
  builder.node("j + 1", "add", {"inner/0/on:1", "1"});
  builder.node("i * j", "multiply", {"i", "inner/0/on:1"});
  builder.node("sum", "add", {"inner/1/on:1", "i * j"});
  builder.node("total", "merge", {"fork:0", "inner/1/end"});
  builder.output("outer/1/end");
  const Graph graph = builder.build();
  expect_array(only_output(graph.execute(inputs({{"n", whole(7)}}))), {}, {3 * 3 + 5 * 10});
  expect_array(only_output(graph.execute(inputs({{"n", whole(0)}}))), {}, {0});
}

TEST(Graph, SwapsTwoValuesOfALoop) {
  GraphBuilder builder;
  builder.constant("one", whole(1));
  builder.constant("limit", whole(20));
  add_loop(builder, "loop", 1, {{"one", "loop/1/on:1"}, {"one", "sum"}});
  builder.node("loop/test", "less", {"loop/1", "limit"});
  builder.node("sum", "add", {"loop/1/on:1", "loop/0/on:1"});
  const VariablesSet outputs = builder.build().execute({});
  expect_array(outputs.at("loop/0/end").getNDArray(), {}, {13});
  expect_array(outputs.at("loop/1/end").getNDArray(), {}, {21});
}

TEST(Graph, StatesALimitOnNesting) {
  const auto nested = [](int depth) {
    GraphBuilder builder;
    builder.constant("in0", whole(5));
    builder.node("out" + std::to_string(depth), "identity", {"in" + std::to_string(depth)});
    for (int level = 1; level <= depth; ++level) {
      const std::string outer = std::to_string(level - 1);
      builder.node("in" + std::to_string(level), "enter", {"in" + outer}, {}, {level});
      builder.node("out" + outer, "exit", {"out" + std::to_string(level)});
    }
    return builder.build();
  };
  expect_array(only_output(nested(64).execute({})), {}, {5});
  expect_thrown(ND4J_STATUS_BAD_GRAPH, "'in65' (id 131): loops are nested more than 64",
                [&] { nested(65); });
}

TEST(Graph, MapsRowsThroughTensorArrays) {
  GraphBuilder builder;
  builder.constant("rows", counting({3, 2}));
  for (const int value : {0, 1}) builder.constant(std::to_string(value), whole(value));
  builder.constant("order", Factory::create({3}, {2, 0, 1}, INT32));
  builder.node("source", "create_list", {});
  builder.node("target", "create_list", {});
  builder.node("filled", "scatter_list", {"source", "order", "rows", "source:1"});
  builder.node("count", "size_list", {"source", "filled"});
  add_loop(builder, "loop", 1, {{"0", "i + 1"}, {"target:1", "written"}});
  builder.node("loop/test", "less", {"loop/0", "count"});
  builder.node("i + 1", "add", {"loop/0/on:1", "1"});
  builder.node("row", "read_list", {"source", "loop/0/on:1", "filled"});
  builder.node("squared", "Square", {"row"});
  builder.node("written", "write_list", {"target", "loop/0/on:1", "squared", "loop/1/on:1"});
  builder.node("stacked", "stack_list", {"target", "loop/1/end"});
  builder.node("unchanged", "gather_list", {"source", "order", "loop/1/end"});
  const VariablesSet outputs = builder.build().execute({});
  expect_array(outputs.at("stacked").getNDArray(), {3, 2}, {4, 9, 16, 25, 0, 1});
  expect_array(outputs.at("unchanged").getNDArray(), {3, 2}, {0, 1, 2, 3, 4, 5});
}

TEST(Graph, SplitsIntoATensorArrayAndRefusesAGap) {
  GraphBuilder builder;
  builder.placeholder("index", INT32);
  builder.constant("values", counting({5}));
  builder.constant("lengths", Factory::create({2}, {2, 3}, INT64));
  builder.node("list", "create_list", {});
  builder.node("split", "split_list", {"list", "values", "lengths", "list:1"});
  builder.node("part", "read_list", {"list", "index", "split"});
  const Graph graph = builder.build();
  expect_array(only_output(graph.execute(inputs({{"index", whole(1)}}))), {3}, {2, 3, 4});
  expect_thrown(ND4J_STATUS_BAD_INPUT, "'part' (id 6): index 2 of the tensor array was never",
                [&] { graph.execute(inputs({{"index", whole(2)}})); });
}

TEST(Graph, RunsOnManyThreadsAtOnce) {
  GraphBuilder builder;
  add_doubling(builder);
  const Graph graph = builder.build();
  std::vector<std::jthread> threads;
  for (int start = 13; start < 17; ++start) {
    threads.emplace_back([&graph, start] {
      const graph::VariableSpace space = inputs({{"x", Factory::scalar(start)}});
      for (int run = 0; run < 20; ++run)
        expect_array(only_output(graph.execute(space)), {}, {start * 8.0});
    });
  }
}

TEST(Graph, NamesWhatIsWrongWithARun) {
  GraphBuilder builder;
  builder.placeholder("a", FLOAT32, {-1, 2});
  builder.placeholder("b", FLOAT32);
  builder.node("product", "matmul", {"a", "b"});
  builder.node("check", "Assert", {"product"});
  const Graph graph = builder.build();
  const auto expect = [&](Nd4jStatus status, const char* text,
                          const std::map<std::string, NDArray>& given) {
    expect_thrown(status, text, [&] { graph.execute(inputs(given)); });
  };
  const NDArray a = counting({1, 2});
  expect(ND4J_STATUS_BAD_INPUT, "for placeholder 'a' (id 1), placeholder 'b' (id 2)", {});
  expect(ND4J_STATUS_BAD_INPUT, "no placeholder or constant is named 'c'", {{"c", a}});
  expect(ND4J_STATUS_BAD_INPUT, "'a' (id 1) takes float32, not int32", {{"a", a.cast(INT32)}});
  expect(ND4J_STATUS_BAD_SHAPE, "'a' (id 1) takes shape [-1, 2], not [2, 1]",
         {{"a", a.transpose()}});
  expect(ND4J_STATUS_BAD_SHAPE, "node 'product' (id 3): matmul(float32[1, 2], float32[1, 2])",
         {{"a", a}, {"b", a}});
  expect(ND4J_STATUS_VALIDATION, "'check' (id 4): the assertion failed",
         {{"a", a}, {"b", Factory::zeros({2})}});
}

TEST(Graph, NamesWhatIsWrongWithItsNodes) {
  struct Node {
    std::string name;
    std::string op;
    std::vector<std::string> inputs;
  };
  const auto expect = [](Nd4jStatus status, const char* text, const std::vector<Node>& nodes) {
    expect_thrown(status, text, [&] {
      GraphBuilder builder;
      builder.constant("x", whole(1));
      for (const Node& node : nodes) builder.node(node.name, node.op, node.inputs, {}, {1});
      builder.build();
    });
  };
  expect(ND4J_STATUS_BAD_PARAMS, "unknown ops: ", {{"a", "lstm", {"x"}}});
  for (const char* text : {"lstm in node 'a' (id 2)", "svd in node 'b' (id 3)"})
    expect(ND4J_STATUS_BAD_PARAMS, text, {{"a", "lstm", {"x"}}, {"b", "svd", {"a"}}});
  expect(ND4J_STATUS_BAD_GRAPH, "'b' (id 3): it is part of a cycle",
         {{"a", "relu", {"b"}}, {"b", "add", {"x", "c"}}, {"c", "relu", {"b"}}});
  expect(ND4J_STATUS_BAD_GRAPH, "'a' (id 2): no value is named 'y'", {{"a", "relu", {"y"}}});
  expect(ND4J_STATUS_BAD_GRAPH, "'b' (id 3): node 'a' (id 2) has no output 1",
         {{"a", "relu", {"x"}}, {"b", "relu", {"a:1"}}});
  expect(ND4J_STATUS_BAD_INPUT, "'a' (id 2): it takes 2 inputs, not 1", {{"a", "add", {"x"}}});
  expect(ND4J_STATUS_BAD_GRAPH, "'a' (id 2): it is in no loop", {{"a", "exit", {"x"}}});
  expect(ND4J_STATUS_BAD_GRAPH, "'b' (id 3): it is in no loop",
         {{"a", "merge", {"x", "b"}}, {"b", "next_iteration", {"a"}}});
  expect(ND4J_STATUS_BAD_GRAPH, "the name 'x' is taken", {{"x", "relu", {"x"}}});

  GraphBuilder builder;
  expect_refused(ND4J_STATUS_BAD_GRAPH, "the graph is empty", builder);
  add_doubling(builder);
  builder.output("doubled");
  expect_refused(ND4J_STATUS_BAD_GRAPH, "'doubled' (id 10): it is inside a loop", builder);
}

}  // namespace
}  // namespace sd::test
