package org.infobind.annotation;

import java.lang.annotation.*;

/** The method is a call, though it looks like an accessor. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Function {}
