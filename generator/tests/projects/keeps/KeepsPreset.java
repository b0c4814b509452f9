import dev.gatun.runtime.annotation.*;
import org.bytedeco.javacpp.annotation.*;

@Properties(target = "keeps", global = "keeps.global.keeps", value = @Platform(include = "keeps.hpp"))
@Keeps(functions = "Chain::link", parameters = {"head", "name"})
public class KeepsPreset {}
