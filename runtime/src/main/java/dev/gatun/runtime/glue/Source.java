package dev.gatun.runtime.glue;

import java.lang.foreign.MemorySegment;
import org.bytedeco.javacpp.Pointer;

/** Something that a borrowed object or a view depends on, and therefore keeps reachable. */
sealed interface Source {
    Source[] NONE = {};

    boolean isLive();

    Object target();

    /** Memory that lasts until its pointer is closed. */
    record Owner(Pointer target) implements Source {
        @Override
        public boolean isLive() {
            return target instanceof NativeObject object ? !object.closed : !target.isNull();
        }
    }

    record Segment(MemorySegment target) implements Source {
        @Override
        public boolean isLive() {
            return target.scope().isAlive();
        }
    }

    /** Something that may be depended on. Closing it is not known to do harm, so that is not checked. */
    record Kept(Object target) implements Source {
        @Override
        public boolean isLive() {
            return true;
        }
    }

    /** The native stack beneath a callback, until that returns. */
    final class Stack implements Source {
        boolean ended;

        @Override
        public boolean isLive() {
            return !ended;
        }

        @Override
        public Object target() {
            return this;
        }
    }

    /** The elements of a container, until it is resized. */
    final class Storage implements Source {
        boolean moved;

        @Override
        public boolean isLive() {
            return !moved;
        }

        @Override
        public Object target() {
            return this;
        }
    }
}
