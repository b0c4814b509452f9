import dev.gatun.runtime.NativeStatus;
import heir.global.heir;

public class CheckHeir {
    public static void main(String[] args) {
        System.out.println(NativeStatus.of(heir.class).state() + " " + heir.runtime_version());
    }
}
