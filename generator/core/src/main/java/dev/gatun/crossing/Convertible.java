package dev.gatun.crossing;

/** An object of any class that converts to the parameter's implicitly. Those classes implement one interface for it. */
public record Convertible(Instance target) implements Crossing {
    /** That of another preset's class is in the class's package. */
    public static ClassName interfaceFor(ClassName target) {
        return new ClassName(target.javaPackage(), "To$" + target.path().replace('.', '$'));
    }

    /** Returns the name of that interface's method. */
    public static String methodFor(ClassName target) {
        return "$to$" + target.path().replace('.', '$');
    }

    @Override
    public JavaType javaType() {
        return interfaceFor(target.javaType());
    }

    @Override
    public Exposure exposure() {
        return target.exposure();
    }

    @Override
    public boolean makesTemporary() {
        return true;
    }
}
