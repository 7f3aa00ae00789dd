#pragma once

#include "generator/bind/classes/class_table.h"
#include "generator/bind/classes/record_classes.h"
#include "generator/model/conversions.h"
#include "generator/report/report.h"

namespace infobind {

// What exists once the classes have their names, and what every later part of binding starts from.
struct BindContext {
  const Model& model;
  const Conversions& conversions;
  Rules& rules;
  ClassTable& classes;
  const RecordClasses& records;
  Report& report;
  Diagnostics& diagnostics;
};

}  // namespace infobind
