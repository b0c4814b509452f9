import static checks.Checks.show;
import static demo.global.demo.*;

public class Check {
    public static void main(String[] args) {
        show("schedules", () -> is_dynamic(1) + " " + is_dynamic(2));
    }
}
