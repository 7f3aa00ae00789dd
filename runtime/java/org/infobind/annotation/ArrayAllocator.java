package org.infobind.annotation;

import java.lang.annotation.*;

/** The method constructs an array of C++ objects. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface ArrayAllocator {}
