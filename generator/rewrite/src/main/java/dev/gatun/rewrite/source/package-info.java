/** Moves one Java source. OpenRewrite's types say what the code means with JavaCPP, and the index says what Gatun has in its place. */
@NullMarked
package dev.gatun.rewrite.source;

import org.jspecify.annotations.NullMarked;
