package org.infobind.annotation;

import java.lang.annotation.*;

/** The string crosses as UTF-16. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.METHOD, ElementType.PARAMETER})
public @interface AsUtf16 {}
