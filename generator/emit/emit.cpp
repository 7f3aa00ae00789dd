#include "generator/emit/emit.h"

#include "generator/emit/c_glue.h"
#include "generator/emit/c_table.h"
#include "generator/emit/java_class.h"
#include "generator/emit/jni.h"

namespace infobind {

Files emit(const Plan& plan) {
  Files files;
  // Java and glue both carry it, so that a stale library is refused at load.
  const std::string checksum = interface_checksum(plan);
  emit_c_glue(plan, checksum, files);
  emit_jni(plan, checksum, files);
  emit_java(plan, checksum, files);
  return files;
}

}  // namespace infobind
