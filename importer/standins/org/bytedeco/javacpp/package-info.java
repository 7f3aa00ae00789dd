/**
 * Stand-ins that a JavaCPP preset is compiled against while it is imported. They have the names
 * that presets use, and only record what is asked of them.
 */
package org.bytedeco.javacpp;
