#pragma once

#include <memory>

#include "generator/model/reach.h"
#include "generator/parse/clang.h"

namespace infobind {

// Works out what records consist of and can point to.
class ReachReader {
 public:
  std::shared_ptr<const Reach> read(CXCursor record);

 private:
  struct Near {
    Reach reach;
    // The records that its pointers refer to.
    CursorMap<bool> targets;
  };

  // All but Reach::distant. For a class that contains itself, it is what is known so far.
  const Near& near(CXCursor record);
  bool add_standard(CXCursor record, Near& into);
  void add_member(CXType type, Spot spot, Near& into);
  void add_pointer(CXType pointee, Spot spot, Near& into);

  CursorMap<std::unique_ptr<Near>> known_;
};

}  // namespace infobind
