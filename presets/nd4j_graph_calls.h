// What org.nd4j.array asks of libnd4j's graphs, in the manner of nd4j_array_calls.h.
#pragma once

#include <array/NDArrayFactory.h>
#include <graph/GraphBuilder.h>

#include <string>
#include <vector>

namespace sd::java {

class GraphCalls {
 public:
  Nd4jLong newBuilder() const { return reinterpret_cast<Nd4jLong>(new graph::GraphBuilder); }
  void releaseBuilder(Nd4jLong builder) const { delete &builder_at(builder); }
  void placeholder(Nd4jLong builder, const char* name, int type,
                   const std::vector<Nd4jLong>& shape) const {
    builder_at(builder).placeholder(name, DataType{type}, shape);
  }
  void constant(Nd4jLong builder, const char* name, const void* array) const {
    builder_at(builder).constant(name, *static_cast<const NDArray*>(array));
  }
  /** Flags are 0 or 1. */
  void node(Nd4jLong builder, const char* name, const char* op, const char* inputs,
            const std::vector<double>& reals, const std::vector<Nd4jLong>& integers,
            const std::vector<Nd4jLong>& flags) const {
    builder_at(builder).node(name, op, lines_of(inputs), reals, integers,
                             {flags.begin(), flags.end()});
  }
  void controlDependency(Nd4jLong builder, const char* name, const char* earlier) const {
    builder_at(builder).controlDependency(name, earlier);
  }
  void output(Nd4jLong builder, const char* name) const { builder_at(builder).output(name); }
  void save(Nd4jLong builder, const char* path) const { builder_at(builder).save(path); }
  Nd4jLong build(Nd4jLong builder) const { return made(builder_at(builder).build()); }

  Nd4jLong load(const char* path, const char* outputs) const {
    return made(graph::Graph::fromFile(path, lines_of(outputs)));
  }
  void release(Nd4jLong graph) const { delete reinterpret_cast<graph::Graph*>(graph); }
  std::string inputNames(const void* graph) const {
    std::string lines;
    for (const std::string& name : graph_at(graph).getInputNames()) lines += name + '\n';
    return lines;
  }

  /** This and the next return a set of named arrays. */
  Nd4jLong execute(const void* graph, const char* names, const std::vector<Nd4jLong>& arrays,
                   Nd4jLong maxTurns) const {
    graph::VariableSpace space;
    std::size_t next = 0;
    for (const std::string& name : lines_of(names))
      space.putVariable(name, *reinterpret_cast<const NDArray*>(arrays.at(next++)));
    return made(graph_at(graph).execute(space, maxTurns));
  }
  Nd4jLong loadNpz(const char* path) const {
    graph::VariablesSet set;
    for (const auto& [name, array] : NDArrayFactory::fromNpzFile(path))
      set.push_back({array, name, 0, 0});
    return made(set);
  }
  int count(Nd4jLong set) const { return set_at(set).size(); }
  std::string nameAt(Nd4jLong set, int position) const {
    return set_at(set).at(position).getName();
  }
  Nd4jLong arrayAt(Nd4jLong set, int position) const {
    return made(set_at(set).at(position).getNDArray());
  }
  void releaseSet(Nd4jLong set) const { delete &set_at(set); }

 private:
  template <class T>
  static Nd4jLong made(const T& value) {
    return reinterpret_cast<Nd4jLong>(new T(value));
  }
  static graph::GraphBuilder& builder_at(Nd4jLong builder) {
    return *reinterpret_cast<graph::GraphBuilder*>(builder);
  }
  static const graph::Graph& graph_at(const void* graph) {
    return *static_cast<const graph::Graph*>(graph);
  }
  static const graph::VariablesSet& set_at(Nd4jLong set) {
    return *reinterpret_cast<const graph::VariablesSet*>(set);
  }

  /** A list of names crosses as one text, with a line break after each. */
  static std::vector<std::string> lines_of(const std::string& text) {
    std::vector<std::string> lines;
    for (std::size_t start = 0, end = 0; (end = text.find('\n', start)) != std::string::npos;
         start = end + 1)
      lines.push_back(text.substr(start, end - start));
    return lines;
  }
};

}  // namespace sd::java
