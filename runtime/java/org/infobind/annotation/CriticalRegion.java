package org.infobind.annotation;

import java.lang.annotation.*;

/** Arrays are pinned for the call. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.TYPE, ElementType.METHOD})
public @interface CriticalRegion {}
