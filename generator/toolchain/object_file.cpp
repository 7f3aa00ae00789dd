#include "generator/toolchain/object_file.h"

#include <fmt/core.h>
#include <llvm/BinaryFormat/Magic.h>
#include <llvm/Object/Archive.h>
#include <llvm/Object/COFF.h>
#include <llvm/Object/ELFObjectFile.h>

#include "generator/toolchain/process.h"
#include "generator/toolchain/scratch_folder.h"
#include "infomap/diagnostics.h"
#include "infomap/text.h"

namespace infobind {
namespace {

namespace elf = llvm::ELF;
namespace fs = std::filesystem;
namespace object = llvm::object;
using Magic = llvm::file_magic;

Magic magic_of(const fs::path& file) {
  Magic magic;
  return llvm::identify_magic(file.string(), magic) ? Magic(Magic::unknown) : magic;
}

bool is_relocatable(Magic magic) {
  return magic == Magic::elf_relocatable || magic == Magic::coff_object || magic == Magic::bitcode;
}

std::string up_to_nul(llvm::StringRef bytes) { return bytes.split('\0').first.str(); }

class ObjectReader {
 public:
  explicit ObjectReader(const fs::path& path) : file_{path} {}

  ObjectFile read() {
    if (is_relocatable(magic_of(file_.path))) {
      // Only the compiler's own plugin can read what was compiled for link-time optimisation.
      const ScratchFolder scratch;
      output_of(tool("AR", "ar") + Command{"rcs", scratch / "a.a", fs::absolute(file_.path)});
      read_binary(scratch / "a.a");
    } else {
      read_binary(file_.path);
    }
    return std::move(file_);
  }

 private:
  void check(llvm::Error error) const {
    if (!error) return;
    throw Failure(
        fmt::format("cannot read '{}': {}", file_.path.string(), llvm::toString(std::move(error))));
  }

  template <typename Value>
  Value take(llvm::Expected<Value> expected) const {
    check(expected.takeError());
    return std::move(*expected);
  }

  void read_binary(const std::string& path) {
    const auto owner = take(object::createBinary(path));
    const object::Binary* binary = owner.getBinary();
    if (const auto* archive = llvm::dyn_cast<object::Archive>(binary))
      return read_archive(*archive);
    file_.is_shared = true;
    if (const auto* library = llvm::dyn_cast<object::ELF64LEObjectFile>(binary)) {
      set_target(Target::Format::Elf, *library);
      read_dynamic_section(library->getELFFile());
      read_dynamic_symbols(*library);
    } else if (const auto* dll = llvm::dyn_cast<object::COFFObjectFile>(binary)) {
      set_target(Target::Format::Pe, *dll);
      read_dll(*dll);
    }
  }

  void set_target(Target::Format format, const object::ObjectFile& library) {
    if (library.getArch() == llvm::Triple::x86_64)
      file_.target = find_target(format, Target::Machine::X64);
    if (library.getArch() == llvm::Triple::aarch64)
      file_.target = find_target(format, Target::Machine::Arm64);
  }

  void read_dynamic_section(const object::ELF64LEFile& library) {
    for (const auto& section : take(library.sections())) {
      if (section.sh_type != elf::SHT_DYNAMIC) continue;
      const llvm::StringRef strings = take(library.getLinkAsStrtab(section));
      for (const auto& entry : take(library.dynamicEntries())) {
        const auto text = [&] { return up_to_nul(strings.substr(entry.getVal())); };
        if (entry.getTag() == elf::DT_SONAME) file_.soname = text();
        if (entry.getTag() == elf::DT_NEEDED) file_.needed.push_back(text());
        if (entry.getTag() == elf::DT_RUNPATH || entry.getTag() == elf::DT_RPATH)
          append(file_.run_path, split(text(), ':'));
      }
    }
  }

  void read_dynamic_symbols(const object::ELF64LEObjectFile& library) {
    const std::vector<object::VersionEntry> versions = take(library.readDynsymVersions());
    size_t index = 0;
    for (const object::ELFSymbolRef& symbol : library.getDynamicSymbolIterators()) {
      const object::VersionEntry version =
          versions.empty() ? object::VersionEntry{} : versions[index++];
      const auto* raw = take(library.getSymbol(symbol.getRawDataRefImpl()));
      const bool is_weak = raw->getBinding() == elf::STB_WEAK;
      if (raw->isAbsolute() || raw->getBinding() == elf::STB_LOCAL) continue;
      std::string name = take(symbol.getName()).str();
      if (raw->isUndefined()) {
        if (!is_weak) file_.undefined.push_back(std::move(name));
        continue;
      }
      const bool is_data = raw->getType() == elf::STT_OBJECT || raw->getType() == elf::STT_TLS;
      file_.defined.push_back({std::move(name), version.Name,
                               !version.Name.empty() && !version.IsVerDef, is_weak && is_data});
    }
  }

  void read_dll(const object::COFFObjectFile& dll) {
    llvm::StringRef name;
    for (const object::ImportDirectoryEntryRef& entry : dll.import_directories()) {
      check(entry.getName(name));
      file_.needed.push_back(name.str());
    }
    for (const object::ExportDirectoryEntryRef& entry : dll.export_directories()) {
      check(entry.getSymbolName(name));
      if (!name.empty()) file_.defined.push_back({name.str()});
      check(entry.getDllName(name));
      file_.soname = name.str();
    }
  }

  // The index is what the linker searches, and also lists what is compiled only at link time.
  void read_archive(const object::Archive& archive) {
    for (const object::Archive::Symbol& symbol : archive.symbols()) {
      const llvm::StringRef name = symbol.getName();
      if (file_.defined.empty()) read_target_of(take(symbol.getMember()));
      file_.defined.push_back({name.str()});
      if (!file_.imported_library.empty() ||
          !(name.starts_with("__imp_") || name.ends_with("_iname")))
        continue;
      file_.imported_library = dll_named_in(take(take(symbol.getMember()).getMemoryBufferRef()));
    }
  }

  void read_target_of(const object::Archive::Child& member) {
    const llvm::MemoryBufferRef bytes = take(member.getMemoryBufferRef());
    const Magic magic = llvm::identify_magic(bytes.getBuffer());
    if (magic != Magic::elf_relocatable && magic != Magic::coff_object) return;
    set_target(magic == Magic::coff_object ? Target::Format::Pe : Target::Format::Elf,
               *take(object::ObjectFile::createObjectFile(bytes)));
  }

  // Microsoft's import libraries have the name in each member, and GNU's in a section of one.
  std::string dll_named_in(llvm::MemoryBufferRef member) const {
    const Magic magic = llvm::identify_magic(member.getBuffer());
    if (magic == Magic::coff_import_library) {
      const llvm::StringRef names = member.getBuffer().substr(sizeof(object::coff_import_header));
      return up_to_nul(names.split('\0').second);
    }
    if (magic != Magic::coff_object) return "";
    const auto code = take(object::ObjectFile::createObjectFile(member));
    for (const object::SectionRef& section : code->sections()) {
      if (take(section.getName()) == ".idata$7") return up_to_nul(take(section.getContents()));
    }
    return "";
  }

  ObjectFile file_;
};

}  // namespace

bool is_object_file(const fs::path& file) {
  const Magic magic = magic_of(file);
  return is_relocatable(magic) || magic == Magic::archive || magic == Magic::elf_shared_object ||
         magic == Magic::pecoff_executable;
}

ObjectFile read_object_file(const fs::path& file) { return ObjectReader(file).read(); }

}  // namespace infobind
