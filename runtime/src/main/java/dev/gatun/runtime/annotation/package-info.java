/**
 * What a preset class can say that neither the compiler knows nor JavaCPP's annotations have a word for. A function's
 * name covers all its overloads, and a template's all its instances.
 */
@NullMarked
package dev.gatun.runtime.annotation;

import org.jspecify.annotations.NullMarked;
