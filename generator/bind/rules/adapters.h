#pragma once

#include "generator/model/model.h"
#include "generator/plan/native_value.h"
#include "infomap/info.h"
#include "infomap/java_syntax.h"

namespace infobind {

// The adapter that @StdString or its like asks for.
Adapter adapter_in(const AnnotatedType& type);
Adapter adapter_in(const Info& rule);

// The one that a standard class has with no rule.
Adapter built_in_adapter(const Record& record);

}  // namespace infobind
