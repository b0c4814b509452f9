package dev.gatun.runtime.internal.callbacks;

import java.io.ByteArrayInputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.security.DigestInputStream;
import java.util.zip.CheckedInputStream;

/** How one stream takes back bytes that were read from it. It holds no reference to the stream. */
interface StreamRewinder {
    static StreamRewinder of(InputStream stream) {
        if (stream.getClass() == ByteArrayInputStream.class) {
            return new InMemory();
        } else if (stream instanceof PushbackInputStream) {
            return new PushingBack();
        } else if (stream instanceof DigestInputStream || stream instanceof CheckedInputStream) {
            // These offer the marks of the stream beneath, and would sum the bytes twice.
            return new None();
        } else if (stream.markSupported()) {
            return new Marking();
        }
        boolean mayBeAFile = stream instanceof FileInputStream
                || stream.getClass().getName().equals("sun.nio.ch.ChannelInputStream");
        return mayBeAFile ? new Seeking() : new None();
    }

    /** Reads at most {@code wanted} bytes, or up to {@code most} if the rest can go back and is not waited for. */
    default int read(InputStream stream, byte[] bytes, int from, int wanted, int most) throws IOException {
        return stream.read(bytes, from, wanted);
    }

    /** Gives back as many as it can of the last {@code count} bytes, which end at {@code end}. Returns how many. */
    int rewind(InputStream stream, byte[] bytes, int end, int count) throws IOException;

    /** Says that Java may read the stream itself from now on. */
    default void release() {}

    final class None implements StreamRewinder {
        @Override
        public int rewind(InputStream stream, byte[] bytes, int end, int count) {
            return 0;
        }
    }

    /** Leaves the program's own mark where it is. */
    final class InMemory implements StreamRewinder {
        @Override
        public int read(InputStream stream, byte[] bytes, int from, int wanted, int most) throws IOException {
            return stream.read(bytes, from, most);
        }

        @Override
        public int rewind(InputStream stream, byte[] bytes, int end, int count) throws IOException {
            int left = stream.available();
            stream.reset();
            int sinceMark = stream.available() - left;
            int back = Math.min(count, sinceMark);
            stream.skipNBytes(sinceMark - back);
            return back;
        }
    }

    /** The stream does not say how much it can take back, but that is at least the byte which C++ looked at. */
    final class PushingBack implements StreamRewinder {
        @Override
        public int rewind(InputStream stream, byte[] bytes, int end, int count) {
            int back = 0;
            try {
                for (; back < count; back++) {
                    ((PushbackInputStream) stream).unread(bytes[end - 1 - back]);
                }
                return back;
            } catch (IOException full) {
                return back;
            }
        }
    }

    final class Marking implements StreamRewinder {
        private int sinceMark;

        @Override
        public int read(InputStream stream, byte[] bytes, int from, int wanted, int most) throws IOException {
            sinceMark = 0;
            if (wanted == most) {
                return stream.read(bytes, from, wanted);
            }
            // A decompressor says that one byte is available even if that must be waited for.
            int length = Math.max(wanted, Math.min(most, StreamIntake.available(stream) - 1));
            stream.mark(length + 1);
            int count = stream.read(bytes, from, length);
            sinceMark = Math.max(0, count);
            return count;
        }

        @Override
        public int rewind(InputStream stream, byte[] bytes, int end, int count) throws IOException {
            int back = Math.min(count, sinceMark);
            if (back > 0) {
                stream.reset();
                sinceMark -= back;
                stream.skipNBytes(sinceMark);
            }
            return back;
        }

        @Override
        public void release() {
            sinceMark = 0;
        }
    }

    /** A file can skip backwards, and a pipe cannot. Its channel could tell, but an interrupt would then close it. */
    final class Seeking implements StreamRewinder {
        private boolean tried;
        private boolean seeks;

        @Override
        public int read(InputStream stream, byte[] bytes, int from, int wanted, int most) throws IOException {
            int count = stream.read(bytes, from, seeks ? most : wanted);
            if (!tried && count > 0) {
                tried = true;
                seeks = skipsBack(stream);
            }
            return count;
        }

        private static boolean skipsBack(InputStream stream) {
            try {
                return stream.skip(-1) == -1 && stream.skip(1) == 1;
            } catch (IOException notAFile) {
                return false;
            }
        }

        @Override
        public int rewind(InputStream stream, byte[] bytes, int end, int count) throws IOException {
            return seeks ? (int) -stream.skip(-count) : 0;
        }
    }
}
