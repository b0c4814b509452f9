package dev.gatun.runtime.internal.access;

import com.sun.management.HotSpotDiagnosticMXBean;
import com.sun.management.OperatingSystemMXBean;
import com.sun.management.VMOption;
import java.lang.management.ManagementFactory;
import java.lang.ref.WeakReference;
import javax.management.JMException;
import javax.management.ObjectName;

/** What the runtime asks of the module {@code jdk.management}, which is slow to start and which an image may lack. */
public final class Management {
    /** Apart, so that the rest links without the module. */
    private static final class Beans {
        static long totalMemory() {

            long real = ManagementFactory.getOperatingSystemMXBean() instanceof OperatingSystemMXBean system
                    ? system.getTotalMemorySize()
                    : 0;
            try {
                VMOption told = ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class)
                        .getVMOption("MaxRAM");
                return told.getOrigin() == VMOption.Origin.DEFAULT
                        ? real
                        : Math.min(real, Long.parseLong(told.getValue()));
            } catch (IllegalArgumentException noSuchOption) {
                return real;
            }
        }

        static void collect() {
            try {
                ManagementFactory.getPlatformMBeanServer()
                        .invoke(new ObjectName("com.sun.management:type=DiagnosticCommand"), "gcRun", null, null);
            } catch (JMException notHotSpot) {
                // Nothing else starts a collection.
            }
        }
    }

    private Management() {}

    /** Returns the bytes of {@code -XX:MaxRAM}, of the container or of the machine, or the largest long if that is unknown. */
    public static long totalMemory() {
        try {
            long bytes = Beans.totalMemory();
            return bytes > 0 ? bytes : Long.MAX_VALUE;
        } catch (LinkageError | InternalError | RuntimeException unknown) {
            // Some releases of Java throw when they cannot read the control groups.
            return Long.MAX_VALUE;
        }
    }

    /** Collects garbage. Under {@code -XX:+DisableExplicitGC}, it does so as {@code jcmd GC.run} does. */
    public static void collect() {
        WeakReference<Object> garbage = new WeakReference<>(new Object());
        System.gc();
        if (!garbage.refersTo(null)) {
            try {
                Beans.collect();
            } catch (LinkageError | InternalError | RuntimeException unavailable) {
                // The JVM's own collections are then the only ones.
            }
        }
    }
}
