/** Pointers, scopes and the loader that generated bindings and their callers share. */
package org.infobind;
