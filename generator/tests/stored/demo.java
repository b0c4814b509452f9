import org.bytedeco.javacpp.annotation.Platform;
import org.bytedeco.javacpp.annotation.Properties;

@Properties(target = "locks", global = "locks.global.demo", value = @Platform(include = "demo.hpp"))
public class demo {}
