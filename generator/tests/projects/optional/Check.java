import app.global.app;
import dev.gatun.runtime.NativeStatus;
import dev.gatun.runtime.NativeUnavailableException;

public class Check {
    public static void main(String[] args) {
        NativeStatus status = NativeStatus.of(app.class);
        System.out.println(status);
        if (status.state() == NativeStatus.State.MISSING) {
            return;
        }
        System.out.println("gpu " + status.hasGpu() + ", cpu " + app.on_the_cpu() + ", from C++ " + app.devices());
        try {
            System.out.println("from Java " + app.device_count(new int[1]));
        } catch (NativeUnavailableException e) {
            System.out.println(e.getMessage());
        }
    }
}
