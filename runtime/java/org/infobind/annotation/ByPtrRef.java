package org.infobind.annotation;

import java.lang.annotation.*;

/** C++ has a reference to the pointer. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.METHOD, ElementType.PARAMETER})
public @interface ByPtrRef {}
