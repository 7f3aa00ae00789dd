package org.infobind.annotation;

import java.lang.annotation.*;

/** C++ has the address of the pointer. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.METHOD, ElementType.PARAMETER})
public @interface ByPtrPtr {}
