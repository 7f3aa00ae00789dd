#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "generator/model/target.h"

namespace infobind {

// What a shared library, an archive or an object holds, whether it is ELF or PE.
struct ObjectFile {
  struct Symbol {
    std::string name;
    std::string version{};
    // Only a program that was linked to an earlier release can use it.
    bool is_old = false;
    // Others may define it too, as they do an inline variable.
    bool is_weak_data = false;
  };

  std::filesystem::path path;
  std::vector<Symbol> defined{};
  // The DLL that an import library stands for.
  std::string imported_library{};

  // Null for a platform that is not supported, and for an archive that does not tell.
  const Target* target = nullptr;

  // The rest is for a shared library.
  bool is_shared = false;
  // The name that it gives itself; empty if none.
  std::string soname{};
  std::vector<std::string> needed{};
  std::vector<std::string> run_path{};
  // Without those that it can do without.
  std::vector<std::string> undefined{};
};

// False for any other file, such as a linker script.
bool is_object_file(const std::filesystem::path& file);

// Throws a Failure that names the file if it cannot be read.
ObjectFile read_object_file(const std::filesystem::path& file);

}  // namespace infobind
