/* Internal: what glue and the runtime hand to each other. Valid as C99 and as C++11. It includes
   nothing, so it may precede the bound headers, and every name has a prefix, so it may follow. */
#ifndef INFOBIND_ABI_H
#define INFOBIND_ABI_H

#ifdef __cplusplus
#define INFOBIND_C_LINKAGE extern "C"
#else
#define INFOBIND_C_LINKAGE extern
#endif

#ifdef _WIN32
#define INFOBIND_EXPORT __declspec(dllexport)
#define INFOBIND_HIDDEN
#else
#define INFOBIND_EXPORT __attribute__((visibility("default")))
#define INFOBIND_HIDDEN __attribute__((visibility("hidden")))
#endif

/* A counted reference to a Java object: one whose methods C++ calls, or an exception. */
typedef struct infobind_peer infobind_peer;
struct infobind_peer {
  /* Returns what Java threw, if `ib_may_unwind` and a Java caller can receive it; else null. */
  infobind_peer* (*ib_call)(infobind_peer*, int ib_method, long long* ib_frame, int ib_may_unwind);
  void (*ib_retain)(infobind_peer*);
  void (*ib_release)(infobind_peer*);
  /* Makes an exception pending in Java. */
  void (*ib_raise)(infobind_peer*);
  /* A flag for each method that Java overrides, or an exception's message. */
  const char* ib_bytes;
};

/* Failures of the glue's own. An `exception` rule has a positive kind. Glue.fail has the same. */
enum { INFOBIND_BAD_INDEX = -1, INFOBIND_NO_ELEMENT = -2, INFOBIND_UNSUPPORTED = -3 };

/* The error channel: a glue function sets `ib_failed` instead of letting an exception out. The
   caller frees `ib_message`, which is null if there was no memory for it, and releases
   `ib_thrown` and `ib_exception`. If `ib_deliver` is set, that gets the error and the struct is
   left alone: its caller then has nothing to check, and so can jump to the glue. */
typedef struct infobind_error infobind_error;
typedef struct infobind_box infobind_box;
struct infobind_error {
  int ib_failed;
  int ib_kind;
  char* ib_message;
  infobind_peer* ib_thrown;
  void (*ib_deliver)(infobind_error*);
  /* Holds the C++ exception, if Java knows one of its classes. Its data is an infobind_hook, which
     takes the box and the name that std::type_info has for a class, and returns that part of the
     object or null.
   */
  infobind_box* ib_exception;
};

/* The names that std::type_info has for the classes that Java knows, each followed by a NUL, and
   then an empty one. Only glue that catches has it. */
INFOBIND_C_LINKAGE INFOBIND_HIDDEN const char infobind_class_names[];

/* Call from a catch block. Only glue that catches links it. */
INFOBIND_C_LINKAGE void infobind_report_exception(infobind_error* ib_error);
/* The same, for a binding whose `ib_classify` applies its `exception` rules. */
INFOBIND_C_LINKAGE void infobind_report_classified(infobind_error* ib_error,
                                                   void (*ib_classify)(infobind_error*));

/* Compiled code that the runtime calls by address, such as a class's deleter. */
typedef void* (*infobind_hook)(void* ib_subject, long long ib_first, long long ib_second,
                               infobind_error* ib_error);

/* What a deleter's first argument may ask for in place of a deletion. */
enum {
  /* Native code has taken the object, so free only what held it. */
  INFOBIND_DISOWN = 1,
  /* Return a box with a weak pointer to a shared object, or null if its class has none. */
  INFOBIND_WEAKEN = 2,
  /* Return null unless that weak pointer's object is gone. */
  INFOBIND_IS_EXPIRED = 3
};

/* A result that owns what it points to. `ib_release` is the deleter of the box. */
struct infobind_box {
  void* ib_data;
  long long ib_size;
  infobind_hook ib_release;
};

/* An argument from which glue makes a string, a vector or a smart pointer. */
typedef struct infobind_span {
  void* ib_data;
  /* A count, or one of the values below. */
  long long ib_size;
  /* For a shared pointer: the box whose ownership it shares, if any. For a string or a vector that
     outlives the call, glue sets it to that object. */
  const void* ib_owner;
  /* Set by glue: the new contents, or what must outlive the call. */
  infobind_box* ib_result;
} infobind_span;

enum {
  /* From Java: the data is a whole C++ container and not its elements. */
  INFOBIND_SPAN_WHOLE = -1,
  /* From glue: the callee took or replaced the smart pointer's object. */
  INFOBIND_SPAN_REPLACED = -2,
  /* From glue: there was no memory for the new contents. */
  INFOBIND_SPAN_FAILED = -3
};

#endif
