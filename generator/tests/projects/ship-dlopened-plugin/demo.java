import org.bytedeco.javacpp.annotation.*;

@Properties(target = "demo", global = "demo.global.demo",
        value = @Platform(cinclude = "demo.h", link = "host", preload = {"base", "plugin"}))
public class demo {}
