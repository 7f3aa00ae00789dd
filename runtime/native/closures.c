/* A closure notes its callback for the thread, and jumps to a compiled thunk with the arguments as
   they came. So only the compiler needs to know how a platform passes them. */
#include "closures.h"

#include <stdatomic.h>
#include <string.h>

#include "system.h"

/* The code of each closure lies this far before its cell. No platform has larger pages. */
enum { CODE_BYTES = 65536 };

typedef struct cell {
  infobind_function entry;
  infobind_function thunk;
  const infobind_callback* callback;
  void* unused;
} cell;

#ifdef __aarch64__
/* adr x17, CODE_BYTES; ldr x16, [x17]; br x16 */
static const uint32_t stub[] = {0x10080011, 0xF9400230, 0xD61F0200};

#define SAVE_AND_ENTER                                                     \
  "hint 34\n"                                                              \
  "sub sp, sp, 208\n"                                                      \
  "stp q0, q1, [sp]; stp q2, q3, [sp, 32]; stp q4, q5, [sp, 64]\n"         \
  "stp q6, q7, [sp, 96]; stp x0, x1, [sp, 128]; stp x2, x3, [sp, 144]\n"   \
  "stp x4, x5, [sp, 160]; stp x6, x7, [sp, 176]; stp x8, x30, [sp, 192]\n" \
  "mov x0, x17; bl infobind_note_closure; mov x16, x0\n"                   \
  "ldp q0, q1, [sp]; ldp q2, q3, [sp, 32]; ldp q4, q5, [sp, 64]\n"         \
  "ldp q6, q7, [sp, 96]; ldp x0, x1, [sp, 128]; ldp x2, x3, [sp, 144]\n"   \
  "ldp x4, x5, [sp, 160]; ldp x6, x7, [sp, 176]; ldp x8, x30, [sp, 192]\n" \
  "add sp, sp, 208; br x16\n"
#else
/* lea CODE_BYTES - 7(%rip), %r10; jmp *(%r10) */
static const unsigned char stub[] = {0x4C, 0x8D, 0x15, 0xF9, 0xFF, 0x00, 0x00, 0x41, 0xFF, 0x22};

/* It serves Linux and Windows: it saves the registers of both, gives the cell in the first argument
   of both, and leaves the 32 bytes that a callee on Windows may use. */
#define SAVE_AND_ENTER                                                           \
  "endbr64\n"                                                                    \
  "push %rdi; push %rsi; push %rdx; push %rcx; push %r8; push %r9\n"             \
  "sub $168, %rsp\n"                                                             \
  ".irp n, 0, 1, 2, 3, 4, 5, 6, 7; movups %xmm\\n, 32 + 16 * \\n(%rsp); .endr\n" \
  "mov %r10, %rdi; mov %r10, %rcx; call infobind_note_closure\n"                 \
  ".irp n, 0, 1, 2, 3, 4, 5, 6, 7; movups 32 + 16 * \\n(%rsp), %xmm\\n; .endr\n" \
  "add $168, %rsp\n"                                                             \
  "pop %r9; pop %r8; pop %rcx; pop %rdx; pop %rsi; pop %rdi\n"                   \
  "jmp *%rax\n"
#endif

__asm__(".text\n.balign 16\ninfobind_enter_closure:\n" SAVE_AND_ENTER);
INFOBIND_HIDDEN extern void infobind_enter_closure(void);

static _Thread_local const infobind_callback* entered;

__attribute__((used)) infobind_function infobind_note_closure(const cell* closure) {
  entered = closure->callback;
  return closure->thunk;
}

static infobind_slot call_entered(const infobind_callback* unused, infobind_slot* frame) {
  (void)unused;
  return entered->call(entered, frame);
}

const infobind_callback closure_callback = {call_entered};

static cell* new_cells(void) {
  char* code = allocate_pages(2 * (size_t)CODE_BYTES);
  if (code == NULL) return NULL;
  for (size_t at = 0; at < CODE_BYTES; at += sizeof(cell)) memcpy(code + at, stub, sizeof stub);
  return make_executable(code, CODE_BYTES) ? (cell*)(code + CODE_BYTES) : NULL;
}

void* new_closure(infobind_function thunk, const infobind_callback* callback) {
  static atomic_flag is_busy = ATOMIC_FLAG_INIT;
  static cell* next;
  static size_t left;
  while (atomic_flag_test_and_set(&is_busy)) continue;
  if (left == 0) {
    next = new_cells();
    if (next != NULL) left = CODE_BYTES / sizeof(cell);
  }
  cell* made = left == 0 ? NULL : next++;
  if (made != NULL) left--;
  atomic_flag_clear(&is_busy);
  if (made == NULL) return NULL;
  *made = (cell){infobind_enter_closure, thunk, callback, NULL};
  return (char*)made - CODE_BYTES;
}
