#pragma once

#include <string>

#include "generator/report/report.h"

namespace infobind {

// The contents of report.json.
std::string report_json(const Report& report, const std::string& target);

// A rule on one line, as a preset has it. `name` is its one name, or its pattern.
std::string rule_json(const std::string& name, const Info& rule);

// One line to paste into a preset's rules.
std::string remedy_json(const Remedy& remedy);

}  // namespace infobind
