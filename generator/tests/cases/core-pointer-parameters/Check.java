import demo.*;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.lang.ref.Reference;
import java.util.Arrays;
import java.util.List;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.CLongPointer;
import org.bytedeco.javacpp.IntPointer;
import org.bytedeco.javacpp.LongPointer;
import org.bytedeco.javacpp.Pointer;
import org.bytedeco.javacpp.PointerPointer;
import org.bytedeco.javacpp.SizeTPointer;

import static checks.Checks.attempt;
import static checks.Checks.overloads;
import static checks.Checks.show;
import static demo.global.demo.*;

public class Check {
    static final Class<?> GLOBAL = demo.global.demo.class;

    public static void main(String[] a) throws Exception {
        overloadsOfEachForm();
        widths();
        results();
        typedPointers();
        voidPointers();
        pointersToPointers();
    }

    static void overloadsOfEachForm() throws Exception {
        show("in all", () -> overloads(GLOBAL, "mix").size());
        int[] count = {3};
        double[] total = {0};
        mix(new float[] {1, 2}, count, total);
        show("arrays", () -> count[0] + " " + total[0]);
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment out = arena.allocate(ValueLayout.JAVA_DOUBLE);
            mix(arena.allocateFrom(ValueLayout.JAVA_FLOAT, 4, 5), arena.allocateFrom(ValueLayout.JAVA_INT, 1), out);
            show("segments", () -> out.get(ValueLayout.JAVA_DOUBLE, 0));
        }
        int[] constant = {1};
        scribble(constant);
        show("const is not copied back", () -> constant[0]);
        show("null", () -> List.of(is_null((int[]) null), is_null((IntPointer) null), is_null(MemorySegment.NULL)));
        attempt("null reference", () -> increment((int[]) null));
        attempt("null typed reference", () -> increment((IntPointer) null));
        show("array parameter", () -> sum3(new int[] {1, 2, 3}));
        int[] three = new int[3];
        fill3(three);
        show("reference to an array", () -> Arrays.toString(three));
    }

    static void widths() throws Exception {
        long[] offset = {0}, size = {0}, stamp = {0};
        measure(offset, size, stamp);
        show("arrays", () -> offset[0] + " " + size[0] + " " + stamp[0]);
        CLongPointer typedOffset = new CLongPointer(1);
        SizeTPointer typedSize = new SizeTPointer(1);
        measure(typedOffset, typedSize, new LongPointer(1));
        show("typed", () -> typedOffset.get() + " " + typedSize.get());
        show("stride of long", () -> second_of(new long[] {1, -9}));
        int[] unit = {0};
        byte[] tier = {0};
        classify(unit, tier);
        show("enums", () -> unit[0] + " " + tier[0]);
        boolean[] flag = {false};
        short[] level = {0};
        toggle(flag, level);
        show("bool and short", () -> flag[0] + " " + level[0]);
        show("SIZE_MAX", () -> no_position() + " " + is_largest(-1));
        show("zero-extended", () -> high_bit());
    }

    static void results() throws Exception {
        CLongPointer offsets = offsets();
        SizeTPointer sizes = sizes();
        BytePointer signature = signature();
        show("typed", () -> offsets.get(1) + " " + sizes.get(1) + " " + signature.get(0));
        show("null", () -> nothing());
        show("reference", () -> gain());
    }

    static void typedPointers() throws Exception {
        IntPointer values = new IntPointer(10, 20, 30);
        show("position", () -> read_int(values.position(2)));
        show("position as void*", () -> peek(values.position(1)));
        values.close();
        show("closed", () -> read_int(values));
        show("closed as void*", () -> peek(values));
    }

    static void voidPointers() throws Exception {
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment segment = arena.allocateFrom(ValueLayout.JAVA_INT, 5);
            show("segment", () -> peek(segment));
            clear(segment, 4);
            show("written", () -> peek(segment));
        }
        IntPointer typed = new IntPointer();
        allocate(typed);
        show("fills in a typed pointer", () -> typed.get(1));
        Pointer plain = new Pointer();
        allocate(plain);
        show("fills in a Pointer", () -> peek(plain));
        PointerPointer<Pointer> slot = new PointerPointer<>(1);
        allocate(slot);
        show("fills in a slot", () -> peek(slot.get(0)));
    }

    static void pointersToPointers() throws Exception {
        PointerPointer<Pointer> slot = new PointerPointer<>(1);
        first_block(slot);
        show("class", () -> Block.wrap(slot.get(0)).id());
        Block block = new Block();
        block.id(3);
        show("array of objects", () -> total_ids(new PointerPointer<>(block, block), 2));
        show("argv", () -> join_args(2, new PointerPointer<>("a", "b")));
        last_error(slot);
        show("message", () -> slot.getString(0));
        show("returned", () -> names().getString(1));
        IntPointer row = new IntPointer(8, 9);
        show("rows", () -> corner(new PointerPointer<>(row, row)));
        Reference.reachabilityFence(row);
        Reference.reachabilityFence(block);
        Pool pool = new Pool();
        open_pool(pool);
        show("opaque", () -> pool_state(pool));
        close_pool(pool);
        show("reset", () -> pool.isNull());
        attempt("null slot", () -> open_pool((Pool) null));
    }
}
