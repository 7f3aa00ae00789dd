package org.infobind.annotation;

import java.lang.annotation.*;

/** The method writes what the pointer points to. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface ValueSetter {}
