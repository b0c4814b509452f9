/**
 * Annotations for a preset class. They tell Gatun what the headers cannot, such as who owns a result. A function's
 * name covers all its overloads, and a template's name covers all its instances.
 */
@NullMarked
package dev.gatun.runtime.annotation;

import org.jspecify.annotations.NullMarked;
