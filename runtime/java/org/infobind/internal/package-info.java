/**
 * Internal: what the runtime and generated bindings are built from. Programs must not call these
 * classes; they may change in any release.
 */
package org.infobind.internal;
