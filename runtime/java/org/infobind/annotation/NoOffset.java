package org.infobind.annotation;

import java.lang.annotation.*;

/** The fields have no offsets that C++ could tell. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.TYPE, ElementType.METHOD})
public @interface NoOffset {}
