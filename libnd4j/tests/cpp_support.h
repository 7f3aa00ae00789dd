#pragma once

#include <functional>
#include <numeric>

#include "array/NDArrayFactory.h"
#include "graph/GraphBuilder.h"
#include "ops/declarable/OpRegistrator.h"
#include "support.h"

namespace sd::test {

using Factory = NDArrayFactory;

inline NDArray counting(const Longs& shape, DataType type = FLOAT32) {
  std::vector<double> values(std::reduce(shape.begin(), shape.end(), 1LL, std::multiplies()));
  std::iota(values.begin(), values.end(), 0);
  return Factory::create(shape, values, type);
}

inline void expect_array(const NDArray& array, const Longs& shape,
                         const std::vector<double>& values) {
  EXPECT_EQ(array.getShapeAsVector(), shape);
  EXPECT_EQ(array.asDoubleVector(), values);
}

inline void expect_thrown(Nd4jStatus status, const std::string& text,
                          const std::function<void()>& body) {
  try {
    body();
    ADD_FAILURE() << "nothing was thrown for: " << text;
  } catch (const Error& error) {
    EXPECT_EQ(error.status(), status);
    EXPECT_THAT(error.what(), testing::HasSubstr(text));
  }
}

inline ops::DeclarableOp op_named(const std::string& name) {
  return ops::OpRegistrator::getInstance().getOperation(name);
}

inline graph::VariableSpace inputs(const std::map<std::string, NDArray>& arrays) {
  graph::VariableSpace space;
  for (const auto& [name, array] : arrays) space.putVariable(name, array);
  return space;
}

/// Draws a loop as TensorFlow does. The condition is the node NAME/test, which reads the values as
/// NAME/0 and so on. The body reads them as NAME/0/on:1, and they leave as NAME/0/end.
inline void add_loop(graph::GraphBuilder& graph, const std::string& name, Nd4jLong number,
                     const std::vector<std::pair<std::string, std::string>>& first_and_next) {
  graph.node(name + "/goes", "loop_cond", {name + "/test"});
  for (std::size_t i = 0; i < first_and_next.size(); ++i) {
    const std::string value = name + "/" + std::to_string(i);
    graph.node(value + "/start", "enter", {first_and_next[i].first}, {}, {number});
    graph.node(value, "merge", {value + "/start", value + "/next"});
    graph.node(value + "/on", "switch", {value, name + "/goes"});
    graph.node(value + "/next", "next_iteration", {first_and_next[i].second});
    graph.node(value + "/end", "exit", {value + "/on"});
  }
}

/// Doubles the placeholder x, whose id is 1, until it is 100 or more.
inline void add_doubling(graph::GraphBuilder& graph) {
  graph.placeholder("x", FLOAT32);
  graph.constant("limit", Factory::scalar(100.0));
  add_loop(graph, "loop", 1, {{"x", "doubled"}});
  graph.node("loop/test", "less", {"loop/0", "limit"});
  graph.node("doubled", "add", {"loop/0/on:1", "loop/0/on:1"});
}

}  // namespace sd::test
