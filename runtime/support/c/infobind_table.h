/* Internal: the table through which a binding's glue tells what it holds. JNI and FFM are two ways
   to call its functions, and it says nothing of either. Valid as C99 and as C++11. */
#ifndef INFOBIND_TABLE_H
#define INFOBIND_TABLE_H

#include "infobind_glue.h"

/* Matches Binding.INTERFACE_VERSION in the runtime. */
#define INFOBIND_INTERFACE_VERSION 7

typedef void (*infobind_function)(void);

/* One C function. `ib_text` is three strings, each ending in a NUL: its name, its signature, and
   the symbols that it needs, with spaces between them. They share one pointer, since each pointer
   costs 32 bytes of library and a relocation at load. "@" after a symbol gives its version, or on
   Windows its DLL. "!" before one says that the C library's of that name will not do.

   A signature is the result followed by the parameters, a letter each:
     v void, z bool, b s i l signed integers of 1, 2, 4 and 8 bytes, B S I L unsigned ones,
     f float, d double, p pointer;
   and for pointers with a role:
     t the address of the first needed symbol, r where the result goes, c the function to call,
     e an infobind_error.
   "[" before a letter marks a parameter for which the caller may pass a Java array in place.

   Without a wrapper, the caller calls a leading "c" parameter with the others, or else the first
   needed symbol. It must not call a function one of whose symbols is missing. */
typedef struct infobind_function_entry {
  const char* ib_text;
  infobind_function ib_wrapper;
} infobind_function_entry;

#define INFOBIND_FUNCTION(name, signature, needs, wrapper) \
  {name "\0" signature "\0" needs, (infobind_function)(wrapper)}

/* Functions that Java links together. The list ends with a null text. */
typedef struct infobind_function_group {
  int ib_number;
  const infobind_function_entry* ib_functions;
} infobind_function_group;

/* Where the compiler put a member. The empty designator stands for the whole struct, and after its
   NUL comes the name that std::type_info has for that struct. */
typedef struct infobind_member {
  const char* ib_designator;
  size_t ib_offset;
  size_t ib_size;
} infobind_member;

#define INFOBIND_WHOLE(type, mangled_name) {"\0" mangled_name, 0, sizeof(type)}
#define INFOBIND_MEMBER(type, member) \
  {#member, offsetof(type, member), sizeof(((__typeof__(type)*)0)->member)}
#define INFOBIND_FLEXIBLE(type, member) {#member, offsetof(type, member), 0}

/* The layout of a generated class. The list ends with a null designator. */
typedef struct infobind_class_entry {
  const char* ib_key;
  const infobind_member* ib_members;
} infobind_class_entry;

INFOBIND_C_LINKAGE INFOBIND_HIDDEN const infobind_class_entry infobind_classes[];

typedef struct infobind_table {
  int64_t ib_interface_version;
  /* Of the signatures. The generated Java has the same. */
  int64_t ib_checksum;
  /* Each list ends with null pointers. */
  const infobind_function_group* ib_groups;
  const infobind_class_entry* ib_classes;
} infobind_table;

INFOBIND_C_LINKAGE INFOBIND_EXPORT const infobind_table infobind_glue_table;

#endif
