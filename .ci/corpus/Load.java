import java.util.Collections;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import org.bytedeco.javacpp.Loader;

/** Initialises every class in the jar of the binding {@code demo}, and loads its native library. */
public final class Load {
    public static void main(String[] arguments) throws Exception {
        try (JarFile jar = new JarFile(arguments[0])) {
            for (JarEntry entry : Collections.list(jar.entries())) {
                String name = entry.getName();
                if (name.endsWith(".class") && !name.endsWith("-info.class")) {
                    Class.forName(name.replaceFirst("\\.class$", "").replace('/', '.'));
                }
            }
        }
        Loader.load(Class.forName("demo.global.demo"));
    }
}
