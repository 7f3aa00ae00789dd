#pragma once

#include "generator/model/model.h"
#include "generator/toolchain/settings.h"

// The C and C++ compilers that build the glue.
namespace infobind {

// The words of a variable such as CFLAGS.
Command user_flags(const char* variable);

// With the flags for a file that includes the bound headers.
Command library_compiler(const BuildSettings& settings, Language language);

// Has it check the headers. On success, the output is what it sees of them, with their macro
// definitions.
Outcome read_with_glue_compiler(const BuildSettings& settings, Language language,
                                const std::vector<Setting>& headers);

// It changes with what the compilers see of the headers, in either language.
std::string key_of_preprocessed(const BuildSettings& settings, const std::vector<Setting>& headers);

bool can_include(const BuildSettings& settings, const std::string& header);

}  // namespace infobind
