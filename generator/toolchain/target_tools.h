#pragma once

#include "generator/model/target.h"
#include "generator/toolchain/process.h"

// The programs that build for a platform. Each function throws a Failure that says what is missing.
namespace infobind {

const Target& host_target();

struct TargetTools {
  const Target* target = &host_target();
  Command c_compiler{"cc"};
  Command cpp_compiler{"c++"};
  Command pkg_config{"pkg-config"};
  // They make libclang see what a cross compiler sees.
  Command parser_flags{};
};

// For each of these platforms once. With none, for the one that CXX or CC builds for.
std::vector<TargetTools> tools_for(const std::vector<std::string>& platforms);

// The words of a variable such as CFLAGS, or of its form for one platform: CFLAGS_linux_arm64.
Command user_flags(const std::string& variable, const Target& target);

// Takes a command that names its language. Refuses flags that would make the compiler build for
// another platform than the parser reads for.
void require_target(const Command& compiler_with_flags, const Target& target);

}  // namespace infobind
