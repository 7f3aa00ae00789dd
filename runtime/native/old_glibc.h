/* glibc 2.34 moved these into libc under a new version. Their first versions are the same code, and
   keep the library loadable on older systems. */
#ifndef INFOBIND_OLD_GLIBC_H
#define INFOBIND_OLD_GLIBC_H

#ifdef __aarch64__
#define FIRST_VERSION(name, of_x86) __asm__(".symver " #name ", " #name "@GLIBC_2.17")
#else
#define FIRST_VERSION(name, of_x86) __asm__(".symver " #name ", " #name "@GLIBC_" of_x86)
#endif

FIRST_VERSION(dlclose, "2.2.5");
FIRST_VERSION(dlerror, "2.2.5");
FIRST_VERSION(dlinfo, "2.3.3");
FIRST_VERSION(dlopen, "2.2.5");
FIRST_VERSION(dlsym, "2.2.5");
FIRST_VERSION(dlvsym, "2.2.5");
FIRST_VERSION(pthread_attr_getstack, "2.2.5");
FIRST_VERSION(pthread_create, "2.2.5");
FIRST_VERSION(pthread_getattr_np, "2.2.5");
FIRST_VERSION(pthread_key_create, "2.2.5");
FIRST_VERSION(pthread_setspecific, "2.2.5");

#endif
