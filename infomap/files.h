#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace infobind {

// Both throw a Failure that names the file and the cause.
std::string read_file(const std::filesystem::path& path);
void write_file(const std::filesystem::path& path, std::string_view contents);

// The one name of a file however it was reached.
std::string identity_of(const std::filesystem::path& path);

}  // namespace infobind
