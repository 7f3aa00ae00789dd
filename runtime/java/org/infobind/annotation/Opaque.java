package org.infobind.annotation;

import java.lang.annotation.*;

/** The C++ type is incomplete. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Opaque {}
