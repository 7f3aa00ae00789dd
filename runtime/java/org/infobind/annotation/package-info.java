/**
 * JavaCPP's annotations, so that a program which repeats them on its overrides and callbacks
 * compiles. There they change nothing, since the header has already said how each value crosses.
 */
package org.infobind.annotation;
