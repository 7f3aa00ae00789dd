#pragma once

#include <nlohmann/json.hpp>
#include <string>

#include "generator/toolchain/process.h"
#include "generator/toolchain/scratch_folder.h"
#include "infomap/diagnostics.h"

// The part of this program that is written in Java, in importer/.
namespace infobind {

// Runs one of its classes with `scratch` as the first argument, and shows what that prints. Returns
// the result.json that it leaves there, or "" if there is none.
std::string run_java_half(const std::string& main_class, const ScratchFolder& scratch,
                          const Command& arguments);

// These read its records.
Location place_of(const nlohmann::ordered_json& record);
Diagnostic diagnostic_of(const nlohmann::ordered_json& message);

}  // namespace infobind
