import static demo.global.demo.*;

import demo.*;
import dev.gatun.runtime.NativeString;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;

public class Check {
    public static void main(String[] args) {
        for (int kind = 0; kind < 3; kind++) {
            try (Shape shape = make(kind)) {
                System.out.println(shape.getClass().getSimpleName() + (shape instanceof Square square ? " " + square.side() : ""));
            }
        }
        Shape given = new Circle();
        recycle(given);
        System.out.println("recycled " + given.isNull() + ", alive " + Shape.count());

        ByteArrayOutputStream written = new ByteArrayOutputStream();
        Log log = new Log(written);
        System.gc();
        log.note("ahoy");
        System.out.println(written);
        try {
            new Log(new OutputStream() {
                @Override
                public void write(int b) throws IOException {
                    throw new IOException("the disk is full");
                }
            }).note("lost");
        } catch (UncheckedIOException e) {
            System.out.println(e.getCause().getMessage());
        }

        Table table = new Table();
        for (Row row : table) row.cell(row.cell() + 1);
        for (Row row : table) System.out.println("cell " + row.cell());
        NativeString title = table.title_ref().bytes("locks".getBytes());
        System.out.println(table.title());
        table.close();
        try {
            title.size();
        } catch (IllegalStateException e) {
            System.out.println("the title ended with its table");
        }

        Shape shape = new Shape();
        var weak = watch(shape);
        System.out.print(flags().count() + " " + weak.expired());
        shape.close();
        var rest = rest("xcaf\u00e9");
        System.gc();
        System.out.println(" " + weak.expired() + " " + rest.toString().equals("caf\u00e9"));
    }
}
