package dev.gatun.runtime.internal.lifetimes;

import dev.gatun.runtime.internal.access.Segments;
import java.util.ArrayList;
import java.util.List;
import org.bytedeco.javacpp.Pointer;

/** Something that a borrowed object or a view depends on, and therefore keeps reachable. */
public sealed interface Source {
    Source[] NONE = {};

    boolean isLive();

    Object target();

    /** Memory that lasts until its pointer is closed. */
    record Owner(Pointer target) implements Source {
        @Override
        public boolean isLive() {
            return target instanceof Wrapper object ? !object.closed : !target.isNull();
        }
    }

    record Segment(Object target) implements Source {
        @Override
        public boolean isLive() {
            return Segments.isAlive(target);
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
        private boolean ended;

        public void end() {
            ended = true;
        }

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

        /** The addresses of those that keep anything. */
        List<Long> elements = List.of();

        void addElement(long address) {
            if (elements.isEmpty()) {
                elements = new ArrayList<>();
            }
            elements.add(address);
        }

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
