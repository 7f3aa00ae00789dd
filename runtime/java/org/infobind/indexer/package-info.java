/** Views of arrays, buffers and pointers as arrays of any rank. */
package org.infobind.indexer;
