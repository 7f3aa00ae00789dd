package org.infobind.annotation;

import java.lang.annotation.*;

/** C++ has the value by pointer. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.METHOD, ElementType.PARAMETER})
public @interface ByPtr {}
