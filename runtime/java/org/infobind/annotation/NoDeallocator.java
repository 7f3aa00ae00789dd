package org.infobind.annotation;

import java.lang.annotation.*;

/** Java never frees what the constructor makes. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.TYPE, ElementType.METHOD})
public @interface NoDeallocator {}
