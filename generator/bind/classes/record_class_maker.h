#pragma once

#include "generator/bind/classes/class_table.h"
#include "generator/bind/classes/record_classes.h"
#include "generator/report/report.h"

namespace infobind {

// Names the Java class of each struct, class and typedef, and adds those that must be generated,
// so far without members.
RecordClasses make_record_classes(const Model& model, Rules& rules, ClassTable& classes,
                                  Report& report);

}  // namespace infobind
