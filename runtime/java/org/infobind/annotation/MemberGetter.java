package org.infobind.annotation;

import java.lang.annotation.*;

/** The method reads a field or a variable. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface MemberGetter {}
