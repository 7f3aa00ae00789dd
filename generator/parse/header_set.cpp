#include "generator/parse/header_set.h"

#include <filesystem>

#include "infomap/files.h"
#include "infomap/text.h"

namespace infobind {
namespace {

namespace fs = std::filesystem;

// Some libraries write #include "stdio.h". That does not make the C library theirs.
bool is_standard_header(const std::string& name) {
  static const std::vector<std::string> kNames = split(
      "alloca assert complex ctype dirent dlfcn endian errno fcntl features fenv float immintrin "
      "inttypes limits locale malloc math memory poll pthread sched setjmp signal stdalign stdarg "
      "stdatomic stdbool stddef stdint stdio stdlib string strings threads time uchar unistd wchar "
      "wctype",
      ' ');
  const fs::path path(name);
  return name.starts_with("sys/") || !path.has_extension() ||
         (!path.has_parent_path() && contains(kNames, path.stem().string()));
}

}  // namespace

HeaderSet::HeaderSet(const TranslationUnit& unit, const ParseRequest& request) {
  std::vector<Inclusion> inclusions;
  std::vector<size_t> listed;
  for (const CXCursor& cursor : unit.cursors()) {
    CXFile file = position_of(cursor).file;
    if (cursor.kind != CXCursor_InclusionDirective) {
      if (cursor.kind == CXCursor_MacroDefinition || clang_isDeclaration(cursor.kind) != 0) {
        if (clang_Location_isInSystemHeader(clang_getCursorLocation(cursor)) != 0) {
          is_system_[index_of(file)] = true;
        }
      }
      continue;
    }
    CXFile included = clang_getIncludedFile(cursor);
    if (included == nullptr) continue;
    const std::vector<std::string> tokens = unit.tokens(cursor);
    const Inclusion inclusion{index_of(file), add(included), take(clang_getCursorSpelling(cursor)),
                              tokens.size() > 2 && tokens[2].starts_with('"')};
    std::vector<std::string>& names = headers_[inclusion.to].names;
    if (!contains(names, inclusion.name)) names.insert(names.begin(), inclusion.name);
    const bool is_listed = (file != nullptr && unit.is_main(file)) ||
                           contains(request.reached_headers, headers_[inclusion.to].path);
    if (is_listed) listed.push_back(inclusion.to);
    inclusions.push_back(inclusion);
  }

  for (Header& header : headers_)
    header.is_inherited = request.inherited_headers.contains(header.identity);
  for (const size_t index : listed) headers_[index].is_bound = true;
  for (bool grew = request.follow; grew;) {
    grew = false;
    for (const Inclusion& inclusion : inclusions) {
      if (headers_[inclusion.from].is_bound && !headers_[inclusion.to].is_bound &&
          is_followed(inclusion, listed)) {
        grew = headers_[inclusion.to].is_bound = true;
      }
    }
  }
}

size_t HeaderSet::add(CXFile file) {
  if (const size_t known = index_of(file); known != 0) return known;
  const std::string path = path_of(file);
  indices_[file] = headers_.size();
  headers_.push_back({path, identity_of(path), {fs::path(path).filename().string()}});
  files_.push_back(file);
  is_system_.push_back(false);
  return headers_.size() - 1;
}

size_t HeaderSet::index_of(CXFile file) const {
  if (const auto found = indices_.find(file); found != indices_.end()) return found->second;
  // One file has a handle for each name under which it was opened.
  for (size_t i = 1; file != nullptr && i < files_.size(); ++i) {
    if (clang_File_isEqual(file, files_[i]) != 0) return i;
  }
  return 0;
}

bool HeaderSet::is_followed(const Inclusion& inclusion, const std::vector<size_t>& listed) const {
  const fs::path included(headers_[inclusion.to].path);
  if (inclusion.is_quoted) {
    const bool beside =
        fs::path(headers_[inclusion.from].path).parent_path() / inclusion.name == included;
    // Beside <foo/foo.h>, "time.h" is the library's own.
    const bool own_folder = beside && included.parent_path().filename() != "include";
    return !is_system_[inclusion.to] || own_folder || !is_standard_header(inclusion.name);
  }
  // <curl/easy.h> is followed from curl/curl.h, and <lzma/base.h> from lzma.h.
  const fs::path name(inclusion.name);
  if (!name.has_parent_path()) return false;
  const std::string sub_folder = name.begin()->string();
  fs::path folder = included;
  for (auto part = ++name.begin(); part != name.end(); ++part) folder = folder.parent_path();
  const std::string prefix = identity_of(folder) + "/";
  return std::ranges::any_of(listed, [&](size_t index) {
    const Header& header = headers_[index];
    return header.identity.starts_with(prefix) || fs::path(header.path).stem() == sub_folder;
  });
}

std::vector<CXFile> HeaderSet::editable_files() const {
  std::vector<CXFile> files;
  for (size_t i = 1; i < files_.size(); ++i) {
    if (headers_[i].is_bound || !is_system_[i]) files.push_back(files_[i]);
  }
  return files;
}

}  // namespace infobind
