/** Reads, filters and writes video and sound, under the names that JavaCV has for that. */
package dev.gatun.javacv;
