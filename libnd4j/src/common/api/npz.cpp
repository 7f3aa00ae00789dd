#include "common/array/npz.h"

#include "common/api/data_buffer.h"
#include "common/array/npy.h"

using namespace sd::internal;

namespace {

struct NpyArray {
  std::string name;
  std::shared_ptr<std::byte> image;
  View view;
};

using NpyArrays = std::vector<NpyArray>;

NpyArrays& arrays_of(void* map) { return require(static_cast<NpyArrays*>(map), "the map"); }

const NpyArray& array_at(void* map, int index) {
  require_index(index, std::ssize(arrays_of(map)));
  return arrays_of(map)[index];
}

View& view_in(void* array) { return require(static_cast<NpyArray*>(array), "the array").view; }

}  // namespace

void* mapFromNpzFile(const char* path) {
  return guarded(__func__, [&] {
    auto arrays = std::make_unique<NpyArrays>();
    for (auto& [name, image] : read_npz_file(path)) {
      const View view = view_of_npy(image.get());
      arrays->push_back({name, std::move(image), view});
    }
    return arrays.release();
  });
}

int getNumNpyArraysInMap(void* map) {
  return guarded(__func__, [&] { return static_cast<int>(arrays_of(map).size()); });
}

const char* getNpyArrayNameFromMap(void* map, int index, char*) {
  return guarded(__func__, [&] { return array_at(map, index).name.c_str(); });
}

void* getNpyArrayFromMap(void* map, int index) {
  return guarded(__func__, [&] { return new NpyArray(array_at(map, index)); });
}

void* getNpyArrayData(void* npArray) {
  return guarded(__func__, [&] { return view_in(npArray).data; });
}

int getNpyArrayRank(void* npArray) {
  return guarded(__func__, [&] { return view_in(npArray).rank(); });
}

Nd4jLong* getNpyArrayShape(void* npArray) {
  return guarded(__func__, [&] { return view_in(npArray).shape.begin(); });
}

char getNpyArrayOrder(void* npArray) {
  return guarded(__func__, [&] { return order_of(view_in(npArray)); });
}

int getNpyArrayElemSize(void* npArray) {
  return guarded(__func__, [&] { return static_cast<int>(size_of(view_in(npArray).type)); });
}

int getNpyArrayDataType(void* npArray) {
  return guarded(__func__, [&] { return static_cast<int>(view_in(npArray).type); });
}

void deleteNPArrayStruct(void* npArray) { delete static_cast<NpyArray*>(npArray); }

void deleteNPArrayMap(void* map) { delete static_cast<NpyArrays*>(map); }
