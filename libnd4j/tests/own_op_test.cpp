// The caller's own ops, and scopes of ops.
#include <set>

#include "cpp_support.h"
#include "graph/GraphState.h"

namespace sd::test {
namespace {

using graph::Context;
using graph::GraphBuilder;
using graph::GraphState;

/// Runs a function, and has the shapes that its base class gives.
template <class Base>
class OwnOp final : public Base {
 public:
  using Body = std::function<void(Context&)>;

  OwnOp(const std::string& name, Body body) : Base(name), body_(std::move(body)) {}
  void validateAndExecute(Context& block) const override { body_(block); }

 private:
  Body body_;
};

class Unary : public ops::DeclarableCustomOp {
 public:
  explicit Unary(const std::string& name) : DeclarableCustomOp(name, 1, 1) {}
  void calculateOutputShape(const ShapeList& shapes, const graph::ContextPrototype&,
                            ShapeList& outputs) const override {
    outputs.push_back(shapes.dataTypeAt(0), shapes.at(0));
  }
};

template <class Base = Unary>
void add_op(const std::string& name, const std::function<void(Context&)>& body) {
  ops::OpRegistrator::getInstance().registerOperation(std::make_unique<OwnOp<Base>>(name, body));
}

TEST(OwnOp, RunsWhereABuiltInOneDoes) {
  const std::string listing = getAllCustomOps();
  const char* earlier_listing = getAllCustomOps();
  add_op<ops::BroadcastableOp>("blend", [](Context& block) {
    block.setOutputArray(0,
                         block.inputArray(0) * block.getTArguments().at(0) + block.inputArray(1));
  });
  const ops::DeclarableOp blend = op_named("blend");
  EXPECT_EQ(earlier_listing, listing);
  EXPECT_THAT(getAllCustomOps(),
              testing::HasSubstr("blend:" + std::to_string(blend.getOpHash()) + ":2:1:"));
  expect_array(blend.execute(OpArgsHolder({counting({2, 1}), counting({2})}, {10}))[0], {2, 2},
               {0, 1, 10, 11});

  GraphBuilder builder;
  builder.constant("x", counting({3}));
  builder.node("y", "blend", {"x", "x"}, {2});
  expect_array(builder.build().execute({}).at("y").getNDArray(), {3}, {0, 3, 6});
}

TEST(OwnOp, MayBeAReductionOrAPredicate) {
  struct IsSmall final : ops::BooleanOp {
    IsSmall() : BooleanOp("is_small", 1) {}
    bool verify(Context& block) const override {
      return block.inputArray(0).max().getDouble(0) < 4;
    }
  };
  ops::OpRegistrator::getInstance().registerOperation(std::make_unique<IsSmall>());
  add_op<ops::DeclarableReductionOp>("spread", [](Context& block) {
    const NDArray x = block.inputArray(0);
    block.outputArray(0).assign(x.max(block.getIArguments()) - x.min(block.getIArguments()));
  });
  expect_array(op_named("spread").evaluate({counting({2, 3})}, {}, {0})[0], {3}, {3, 3, 3});
  expect_array(op_named("is_small").evaluate({counting({4})})[0], {}, {1});
  expect_array(op_named("is_small").evaluate({counting({5})})[0], {}, {0});
}

TEST(OwnOp, KeepsArraysInTheStashOfItsSpace) {
  add_op("running_total", [](Context& block) {
    graph::Stash& stash = block.getStash();
    if (!stash.checkStash(block.nodeId(), "total"))
      stash.storeArray(block.nodeId(), "total", block.outputArray(0));
    block.setOutputArray(0, stash.extractArray(block.nodeId(), "total") += block.inputArray(0));
  });
  GraphBuilder builder;
  builder.constant("x", counting({2}));
  builder.node("total", "running_total", {"x"});
  builder.node("negated", "Neg", {"total"});
  const graph::Graph graph = builder.build();
  const graph::VariableSpace space;
  graph.execute(space);
  expect_array(graph.execute(space).at(0).getNDArray(), {2}, {0, -2});
  expect_array(space.getStash().extractArray(2, "total"), {2}, {0, 2});
  expect_array(graph.execute({}).at(0).getNDArray(), {2}, {0, -1});
  expect_thrown(ND4J_STATUS_BAD_INPUT, "no stash",
                [] { op_named("running_total").evaluate({NDArray()}); });
}

TEST(OwnOp, SeesEachIntermediateFreedAfterItsLastUse) {
  // The library reuses a large block once it is freed, so few addresses mean few live arrays.
  static std::set<void*> addresses;
  add_op("note_address", [](Context& block) { addresses.insert(block.outputArray(0).buffer()); });
  GraphBuilder builder;
  builder.constant("0", Factory::zeros({1 << 16}));
  for (int i = 1; i <= 20; ++i)
    builder.node(std::to_string(i), "note_address", {std::to_string(i - 1)});
  builder.build().execute({});
  EXPECT_EQ(addresses.size(), 2U);
}

TEST(OwnOp, IsHeldToItsWord) {
  add_op("shrinks", [](Context& block) { block.setOutputArray(0, counting({1})); });
  expect_thrown(ND4J_STATUS_BAD_OUTPUT,
                "output 0 is float32[1], but calculateOutputShape gave float32[2]",
                [] { op_named("shrinks").evaluate({counting({2})}); });
  for (const char* name : {"shrinks", "add", "switch", "read_list", "Tanh"})
    expect_thrown(ND4J_STATUS_BAD_PARAMS, "already an op named", [&] { add_op(name, nullptr); });
  expect_thrown(ND4J_STATUS_BAD_PARAMS, "has a colon", [] { add_op("a:b", nullptr); });
}

class Scopes : public testing::Test {
 protected:
  enum { kIsLess = 1, kDouble, kSubtract };

  Scopes() {
    for (const int scope : {kIsLess, kDouble, kSubtract}) state().registerScope(scope);
    state().attachOpToScope(kIsLess, 1, op_named("less"), {{0, 0}, {0, 1}});
    state().attachOpToScope(kDouble, 1, op_named("add"), {{0, 0}, {0, 0}});
    state().defineReturn(kDouble, {{1, 0}, {0, 1}});
    state().attachOpToScope(kSubtract, 1, op_named("subtract"), {{0, 0}, {0, 1}});
    state().defineReturn(kSubtract, {{1, 0}, {0, 1}});
  }
  ~Scopes() override { deleteGraphState(handle_); }

  GraphState& state() { return *static_cast<GraphState*>(handle_); }

  /// The first of the two values, which are replaced in place.
  float run(Nd4jLong logic, Longs scopes, float first, float second) {
    const Floats scalar({}, {0});
    Nd4jPointer buffers[] = {&first, &second};
    Nd4jPointer shapes[] = {scalar.info(), scalar.info()};
    const Nd4jStatus status = execCustomOpWithScope(nullptr, handle_, logic, scopes.data(),
                                                    static_cast<int>(scopes.size()), buffers,
                                                    shapes, 2, buffers, shapes, 2);
    EXPECT_EQ(status, lastErrorCode());
    return first;
  }

 private:
  Nd4jPointer handle_ = getGraphState(7);
};

TEST_F(Scopes, RunAsLoopsAndConditionals) {
  EXPECT_EQ(run(GraphState::SCOPE, {kDouble}, 3, 20), 6);
  EXPECT_EQ(run(GraphState::WHILE, {kIsLess, kDouble}, 3, 20), 24);
  EXPECT_EQ(run(GraphState::WHILE, {kIsLess, kDouble}, 30, 20), 30);
  EXPECT_EQ(run(GraphState::CONDITIONAL, {kIsLess, kSubtract, kDouble}, 3, 20), 6);
  EXPECT_EQ(run(GraphState::CONDITIONAL, {kIsLess, kSubtract, kDouble}, 30, 20), 10);
  EXPECT_EQ(lastErrorCode(), ND4J_STATUS_OK);
}

TEST_F(Scopes, NameWhatIsWrong) {
  state().setMaxTurns(5);
  run(GraphState::WHILE, {kIsLess, kDouble}, 0, 1);
  expect_error(ND4J_STATUS_VALIDATION, "scope 2: the run is over its limit of 5 turns");
  run(GraphState::WHILE, {kIsLess}, 0, 1);
  expect_error(ND4J_STATUS_BAD_ARGUMENTS, "takes 2 scopes, not 1");
  run(GraphState::WHILE, {kIsLess, kIsLess}, 0, 1);
  expect_error(ND4J_STATUS_BAD_GRAPH, "scope 1: it returns 1 values for a loop of 2");
  run(GraphState::SCOPE, {kIsLess}, 0, 1);
  expect_error(ND4J_STATUS_BAD_OUTPUT, "yields 1 outputs, but 2 are set");
  run(5, {kDouble}, 0, 1);
  expect_error(ND4J_STATUS_BAD_PARAMS, "no logic op has the number 5");
  EXPECT_TRUE(state().hasScope(kDouble));
  state().forgetScope(kDouble);
  EXPECT_FALSE(state().hasScope(kDouble));
  run(GraphState::SCOPE, {kDouble}, 0, 1);
  expect_error(ND4J_STATUS_BAD_GRAPH, "scope 2 is not registered");
}

}  // namespace
}  // namespace sd::test
