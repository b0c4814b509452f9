import static base.global.base.*;

import base.*;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;

public class CheckBase {
    public static void main(String[] args) {
        Class<?> global = base.global.base.class;
        System.out.println("define " + extra());
        System.out.println("skip " + overloads(global, "secret"));
        System.out.println("javaNames " + newName() + " " + sevenInt() + " " + overloads(global, "old_name"));
        System.out.println("pointerTypes " + new Floats().value(1.5f).value());
        System.out.println("cppTypes " + CLAMP(12, 10) + " " + sum(2, 20, 22));
        System.out.println("virtualize " + listen(new Speaker() {
            @Override
            public int volume() {
                return 11;
            }
        }));
        System.out.println("purify " + Registry.class.getConstructors().length);
        System.out.println("immutable " + overloads(Settings.class, "level"));
        System.out.println("skipDefaults " + overloads(global, "scaled"));

        System.out.println("Instantiate " + seven_double());
        try (Node shared = share(4); Node owned = create(5)) {
            System.out.println("SmartPointer " + id_of(shared) + " OwnedResult " + owned.id() + " alive " + alive());
        }
        System.out.println("alive " + alive());
        set_label("kept");
        length("would overwrite a temporary");
        System.out.println("Keeps " + get_label());
        System.out.println("CallScoped " + apply(value -> value + args.length + 1, 2));
        System.out.println("DevicePointer " + overloads(global, "launch"));
        System.out.println("Critical " + add(2, 3));
    }

    private static List<String> overloads(Class<?> type, String name) {
        return Arrays.stream(type.getMethods())
                .filter(method -> method.getName().equals(name))
                .map(Method::getParameterTypes)
                .map(types -> Arrays.stream(types).map(Class::getSimpleName).toList().toString())
                .sorted()
                .toList();
    }
}
