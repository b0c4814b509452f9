package dev.gatun.javacv;

import java.io.ByteArrayOutputStream;

/** Takes a recording in memory, in a format such as MP4 whose start is written last. */
public class SeekableByteArrayOutputStream extends ByteArrayOutputStream {
    private int position;

    public SeekableByteArrayOutputStream() {}

    synchronized long position() {
        return position;
    }

    synchronized void position(long to) {
        position = Math.toIntExact(to);
    }

    @Override
    public synchronized void write(int value) {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public synchronized void write(byte[] bytes, int offset, int length) {
        int end = Math.addExact(position, length);
        if (end > count) {
            super.write(new byte[end - count], 0, end - count);
        }
        System.arraycopy(bytes, offset, buf, position, length);
        position = end;
    }

    @Override
    public synchronized void reset() {
        super.reset();
        position = 0;
    }
}
