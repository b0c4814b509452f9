package dev.gatun.testing;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;

/** An ONNX model with seeded weights. It takes an {@code image} of 1x3x8x8, and gives four {@code scores} that add up to one. */
public final class SmallNetwork {
    /** A message of Protocol Buffers. The numbers of the fields below are those of onnx.proto. */
    private static final class Message {
        private final ByteArrayOutputStream out = new ByteArrayOutputStream();

        Message number(int field, int value) {
            varint(field << 3);
            varint(value);
            return this;
        }

        Message bytes(int field, byte[] value) {
            varint((field << 3) | 2);
            varint(value.length);
            out.writeBytes(value);
            return this;
        }

        Message text(int field, String value) {
            return bytes(field, value.getBytes(StandardCharsets.UTF_8));
        }

        Message nested(int field, Message value) {
            return bytes(field, value.out.toByteArray());
        }

        private void varint(int value) {
            int rest = value;
            for (; rest > 127; rest >>>= 7) {
                out.write(rest | 128);
            }
            out.write(rest);
        }
    }

    private final Random random = new Random(1914);

    private SmallNetwork() {}

    /** Writes it to the file that the argument names, for the benchmarks. */
    public static void main(String[] arguments) throws IOException {
        write(Path.of(arguments[0]));
    }

    /** Writes it, and returns the name of the file. */
    public static String write(Path file) throws IOException {
        return Files.write(file, new SmallNetwork().model().out.toByteArray()).toString();
    }

    private Message model() {
        Message kernel =
                new Message().text(1, "kernel_shape").number(8, 3).number(8, 3).number(20, 7);
        Message graph = new Message()
                .nested(1, node("Conv", "features", "image", "filters").nested(5, kernel))
                .nested(1, node("Relu", "active", "features"))
                .nested(1, node("Flatten", "flat", "active"))
                .nested(1, node("MatMul", "logits", "flat", "weights"))
                .nested(1, node("Softmax", "scores", "logits"))
                .nested(5, weights("filters", 2, 3, 3, 3))
                .nested(5, weights("weights", 72, 4))
                .nested(11, port("image", 1, 3, 8, 8))
                .nested(12, port("scores", 1, 4));
        return new Message().number(1, 7).nested(7, graph.text(2, "small")).nested(8, new Message().number(2, 13));
    }

    private static Message node(String operator, String output, String... inputs) {
        Message node = new Message().text(2, output).text(4, operator);
        for (String input : inputs) {
            node.text(1, input);
        }
        return node;
    }

    private Message weights(String name, int... shape) {
        Message tensor = new Message().number(2, 1).text(8, name);
        int count = 1;
        for (int size : shape) {
            tensor.number(1, size);
            count *= size;
        }
        ByteBuffer values = ByteBuffer.allocate(count * Float.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        while (values.hasRemaining()) {
            values.putFloat(random.nextFloat() - 0.5f);
        }
        return tensor.bytes(9, values.array());
    }

    private static Message port(String name, int... shape) {
        Message sizes = new Message();
        for (int size : shape) {
            sizes.nested(1, new Message().number(1, size));
        }
        return new Message()
                .text(1, name)
                .nested(2, new Message().nested(1, new Message().number(1, 1).nested(2, sizes)));
    }
}
