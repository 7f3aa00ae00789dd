/* Internal: types that all C glue shares. Valid as C99 and as C++11. It is included after the
   bound headers, so every name has a prefix that their macros will not match. */
#ifndef INFOBIND_GLUE_H
#define INFOBIND_GLUE_H

#include <stddef.h>
#include <stdint.h>

#include "infobind_abi.h"

#ifdef __cplusplus
typedef bool infobind_bool;
#else
typedef _Bool infobind_bool;
#endif

/* Where the compiler put a member. The empty designator stands for the whole struct. */
typedef struct infobind_member {
  const char* ib_designator;
  size_t ib_offset;
  size_t ib_size;
} infobind_member;

/* The members of one generated class. Both kinds of list end with a null name. */
typedef struct infobind_layout {
  const char* ib_key;
  const infobind_member* ib_members;
} infobind_layout;

#define INFOBIND_WHOLE(type) {"", 0, sizeof(type)}
#define INFOBIND_MEMBER(type, member) \
  {#member, offsetof(type, member), sizeof(((__typeof__(type)*)0)->member)}
#define INFOBIND_FLEXIBLE(type, member) {#member, offsetof(type, member), 0}

/* Sends references to a C++ name to the C symbol that the library really has. */
#define INFOBIND_C_SYMBOL(mangled, plain) __asm__(".set " mangled ", " plain)

/* Lets the glue load although no library defines the symbol. */
#define INFOBIND_OPTIONAL(symbol) __asm__(".weak " symbol)

#endif
