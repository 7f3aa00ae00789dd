#pragma once

#include <map>
#include <string>
#include <string_view>

namespace infobind {

// File contents by relative path.
using Files = std::map<std::string, std::string>;

// 32 hexadecimal digits that change with `contents`.
std::string content_hash(std::string_view contents);

// Where the source of a top-level class lies among them.
std::string java_file_of(const std::string& qualified_name);

}  // namespace infobind
