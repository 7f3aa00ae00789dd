#include <malloc.h>
#include <stdatomic.h>
#include <windows.h>
/* This one needs windows.h first. */
#include <psapi.h>

#include "native.h"
#include "system.h"

enum { MALLOC_ALIGNMENT = 16, NANOS_PER_TICK = 100, GUARD_BYTES = 32768 };

/* `free` cannot take what _aligned_malloc gives, so such a block is marked by the words before it.
   Before any other lies the heap's own header. */
typedef struct alignment_mark {
  void* start;
  uintptr_t seal;
} alignment_mark;

static atomic_long aligned_blocks;
static DWORD thread_exit;

static uintptr_t seal_of(const alignment_mark* mark) {
  return ~(uintptr_t)mark ^ (uintptr_t)mark->start << 16 ^ (uintptr_t)&aligned_blocks;
}

void* allocate_aligned(size_t bytes, size_t alignment) {
  if (alignment <= MALLOC_ALIGNMENT) return malloc(bytes);
  char* start = bytes > SIZE_MAX - alignment ? NULL : malloc(bytes + alignment);
  if (start == NULL) return NULL;
  alignment_mark* block = (alignment_mark*)(start + alignment - (uintptr_t)start % alignment);
  block[-1].start = start;
  block[-1].seal = seal_of(block - 1);
  aligned_blocks++;
  return block;
}

void free_block(void* block) {
  alignment_mark* mark = block == NULL || aligned_blocks == 0 ? NULL : (alignment_mark*)block - 1;
  if (mark != NULL && mark->seal == seal_of(mark)) {
    mark->seal = 0;
    block = mark->start;
    aligned_blocks--;
  }
  free(block);
}

void* allocate_pages(size_t bytes) {
  return VirtualAlloc(NULL, bytes, MEM_COMMIT | MEM_RESERVE, PAGE_READWRITE);
}

int make_executable(void* pages, size_t bytes) {
  DWORD before = 0;
  return VirtualProtect(pages, bytes, PAGE_EXECUTE_READ, &before) &&
         FlushInstructionCache(GetCurrentProcess(), pages, bytes);
}

uintptr_t stack_limit(void) {
  ULONG_PTR lowest = 0, highest = 0;
  GetCurrentThreadStackLimits(&lowest, &highest);
  return lowest + GUARD_BYTES;
}

int set_thread_exit_hook(void (*hook)(void*)) {
  /* Hooks and callbacks point into this library, so it must never be unloaded. */
  HMODULE self = NULL;
  GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS | GET_MODULE_HANDLE_EX_FLAG_PIN,
                     (const wchar_t*)&thread_exit, &self);
  thread_exit = FlsAlloc(hook);
  return thread_exit != FLS_OUT_OF_INDEXES;
}

void watch_thread_exit(void) { FlsSetValue(thread_exit, &thread_exit); }

/* Windows ends all other threads before it runs the destructors of a DLL, so none can be stuck. */
void run_first_at_exit(void) {}

static MEMORYSTATUSEX memory_status(void) {
  MEMORYSTATUSEX status = {.dwLength = sizeof status};
  GlobalMemoryStatusEx(&status);
  return status;
}

NATIVE(jlong, totalPhysicalBytes) { return (jlong)memory_status().ullTotalPhys; }

NATIVE(jlong, availablePhysicalBytes) { return (jlong)memory_status().ullAvailPhys; }

NATIVE(jboolean, trimMemory) { return _heapmin() == 0; }

/* Each C runtime has a heap of its own, so this counts all that the process has committed. */
NATIVE(jlong, mallocBytes) {
  PROCESS_MEMORY_COUNTERS counters = {0};
  K32GetProcessMemoryInfo(GetCurrentProcess(), &counters, sizeof counters);
  return (jlong)counters.PagefileUsage;
}

static jlong ticks_of(FILETIME time) {
  return (jlong)time.dwHighDateTime << 32 | time.dwLowDateTime;
}

NATIVE(jlong, threadNanos) {
  FILETIME unused, kernel = {0}, user = {0};
  GetThreadTimes(GetCurrentThread(), &unused, &unused, &kernel, &user);
  return (ticks_of(kernel) + ticks_of(user)) * NANOS_PER_TICK;
}
