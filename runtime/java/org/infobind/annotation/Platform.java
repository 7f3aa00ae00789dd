package org.infobind.annotation;

import java.lang.annotation.*;

/** The platforms that it is for, with their headers and libraries. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.TYPE, ElementType.METHOD})
public @interface Platform {
  String[] value() default {};
  String[] not() default {};
  String[] pattern() default {};
  String[] pragma() default {};
  String[] define() default {};
  String[] exclude() default {};
  String[] include() default {};
  String[] cinclude() default {};
  String[] includepath() default {};
  String[] includeresource() default {};
  String[] compiler() default {};
  String[] linkpath() default {};
  String[] linkresource() default {};
  String[] link() default {};
  String[] frameworkpath() default {};
  String[] framework() default {};
  String[] preloadpath() default {};
  String[] preloadresource() default {};
  String[] preload() default {};
  String[] resourcepath() default {};
  String[] resource() default {};
  String[] extension() default {};
  String[] executablepath() default {};
  String[] executable() default {};
  String library() default "";
}
