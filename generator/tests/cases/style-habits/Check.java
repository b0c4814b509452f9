import static demo.global.demo.*;

import demo.Gate;
import demo.Kind;
import demo.ModeFlags;
import demo.Status;
import dev.gatun.runtime.StatusException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.EnumSet;

public class Check {
    public static void main(String[] args) {
        try (Gate gate = Gate.create(Kind.MITRE, EnumSet.of(ModeFlags.READ, ModeFlags.SYNC))) {
            System.out.println(gate.getKind() + " " + gate.getMode() + " " + gate.rawMode() + " " + MAX_GATES);

            var size = gate.getSize(0);
            System.out.println(size.width() + " " + size.height() + " " + gate.getHinge());
            try {
                gate.getSize(1);
            } catch (Status.Thrown e) {
                System.out.println((e.status() == ERROR_RANGE) + " " + e.getMessage());
            }
            int[] cell = {10};
            gate.peekLevel(cell);
            gate.next(cell);
            System.out.println("read and written " + cell[0]);

            byte[] bytes = new byte[3];
            ByteBuffer window = ByteBuffer.allocateDirect(5).position(1).limit(3);
            System.out.println(gate.readBytes(bytes) + " " + Arrays.toString(bytes));
            byte[] all = new byte[5];
            int read = gate.readBytes(window);
            window.clear().get(all);
            System.out.println(read + " " + Arrays.toString(all));
            fails(() -> gate.readBytes(new byte[0]));
            System.out.println(gate.label("Gatún") + " " + gate.countGates(2));

            gate.upgrade();
            gate.setMode(gate.getMode());
            System.out.println("unlisted " + kindNumber(gate.getKind()) + " " + gate.getKind().value + " " + gate.rawMode());
        }
        IntBuffer numbers = ByteBuffer.allocateDirect(12).order(ByteOrder.nativeOrder()).asIntBuffer().put(new int[] {1, 2, 4});
        System.out.println(sum(new int[] {1, 2, 3}) + " " + sum(numbers.position(1)) + " " + sum(new int[0]));
        System.out.println(trace(new double[] {1, 2, 3, 4}, 2, 2) + " " + start(5) + " " + parse("12"));
        checkPower(1);
        fails(() -> checkPower(0));
        fails(() -> start(0));
        fails(() -> parse(""));
        System.out.println("alive " + alive());
        System.out.println("bytes " + markdownBytes("caf\u00e9"));
    }

    static void fails(Runnable call) {
        try {
            call.run();
        } catch (StatusException e) {
            System.out.println(e.getMessage());
        }
    }
}
