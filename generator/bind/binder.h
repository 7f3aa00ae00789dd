#pragma once

#include <set>
#include <string>
#include <vector>

#include "generator/bind/classes/class_facts.h"
#include "generator/bind/link/linkage.h"
#include "generator/report/report.h"
#include "infomap/written_java.h"

namespace infobind {

// What exists before a preset is bound.
struct Surroundings {
  SharedClasses classes;
  // The identities of the headers that parent presets bind.
  std::set<std::string> headers;
  // The conditions that `define` rules force, and that break those headers with that truth.
  std::set<std::pair<std::string, bool>> harmful_conditions;
};

struct Binding {
  Plan plan;
  Report report;
  // `Surroundings` with this binding added, for a preset that inherits it.
  Surroundings exports;
};

// Applies the rules to the model. What cannot be bound is left out and reported.
Binding bind(const Preset& preset, InfoMap& map, const WrittenJava& written, const Model& model,
             const LinkedSymbols& symbols, const Trials& trials, const Surroundings& surroundings,
             Diagnostics& diagnostics);

// What a wrapper needs before it: the includes, and the macros to undefine.
Plan start_plan(const Preset& preset, const Model& model);

// The class that holds the functions, such as "org.example.Library".
std::string global_class_of(const Preset& preset);

}  // namespace infobind
