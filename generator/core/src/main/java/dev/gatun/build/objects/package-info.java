/**
 * Reads from object files what refers to what. The files are read directly because objdump's listing names a section
 * where several may share the name, and leaves out the addends that COFF and Mach-O keep in the code.
 */
@NullMarked
package dev.gatun.build.objects;

import org.jspecify.annotations.NullMarked;
