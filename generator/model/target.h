#pragma once

#include <array>
#include <string_view>

namespace infobind {

// A platform that a binding can be built for. Another system, such as macOS, would add a row, an
// object format to the toolchain, and its own files to runtime/native.
struct Target {
  enum class Format { Elf, Pe };
  enum class Machine { X64, Arm64 };

  std::string_view name;
  std::string_view triple;
  Format format;
  Machine machine;
  int long_bytes;
  int wchar_bytes;
  // Debian's, for the cross compiler and its sysroot.
  std::string_view package;

  bool is_windows() const { return format == Format::Pe; }
};

inline constexpr std::array<Target, 3> kTargets{{
    {"linux-x86_64", "x86_64-linux-gnu", Target::Format::Elf, Target::Machine::X64, 8, 4,
     "g++-x86-64-linux-gnu"},
    {"linux-arm64", "aarch64-linux-gnu", Target::Format::Elf, Target::Machine::Arm64, 8, 4,
     "g++-aarch64-linux-gnu"},
    {"windows-x86_64", "x86_64-w64-mingw32", Target::Format::Pe, Target::Machine::X64, 4, 2,
     "g++-mingw-w64-x86-64-posix"},
}};

// Null if there is none.
constexpr const Target* find_target(Target::Format format, Target::Machine machine) {
  for (const Target& target : kTargets) {
    if (target.format == format && target.machine == machine) return &target;
  }
  return nullptr;
}

}  // namespace infobind
