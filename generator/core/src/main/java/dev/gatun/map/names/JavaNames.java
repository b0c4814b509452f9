package dev.gatun.map.names;

import dev.gatun.crossing.ClassName;
import dev.gatun.crossing.JavaType;
import dev.gatun.crossing.Primitive;
import dev.gatun.model.InheritedMethod;
import dev.gatun.model.Method;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Makes C++ names legal in Java. The lists are fixed here, so that no name depends on the JDK that runs Gatun. */
public final class JavaNames {
    private static final Set<String> KEYWORDS = words("""
            _ abstract assert boolean break byte case catch char class const continue default do double else enum
            extends false final finally float for goto if implements import instanceof int interface long native new
            null package private protected public return short static strictfp super switch synchronized this throw
            throws transient true try void volatile while""");

    /** Names that a type may not have, or that would hide a package which generated code names. */
    private static final Set<String> NOT_FOR_TYPES = words("dev global java org permits record sealed var yield");

    private static final Set<String> OBJECT_METHODS =
            words("clone equals finalize getClass hashCode notify notifyAll toString wait");

    private static final Set<String> POINTER_METHODS = words("""
            address asBuffer asByteBuffer availablePhysicalBytes calloc capacity close deallocate deallocateReferences
            deallocator fill formatBytes free getDirectBufferAddress getPointer interruptDeallocatorThread isNull limit
            malloc maxBytes maxPhysicalBytes memchr memcmp memcpy memmove memset offsetAddress offsetof parseBytes
            physicalBytes physicalBytesInaccurate position put realloc referenceCount releaseReference retainReference
            setNull sizeof totalBytes totalCount totalPhysicalBytes trimMemory withDeallocator zero""");

    static final Set<String> JAVA_LANG = words("""
            AbstractMethodError Appendable ArithmeticException ArrayIndexOutOfBoundsException ArrayStoreException
            AssertionError AutoCloseable Boolean BootstrapMethodError Byte CharSequence Character Class
            ClassCastException ClassCircularityError ClassFormatError ClassLoader ClassNotFoundException ClassValue
            CloneNotSupportedException Cloneable Comparable Deprecated Double Enum EnumConstantNotPresentException Error
            Exception ExceptionInInitializerError Float FunctionalInterface IO IllegalAccessError IllegalAccessException
            IllegalArgumentException IllegalCallerException IllegalMonitorStateException IllegalStateException
            IllegalThreadStateException IncompatibleClassChangeError IndexOutOfBoundsException InheritableThreadLocal
            InstantiationError InstantiationException Integer InternalError InterruptedException Iterable
            LayerInstantiationException LinkageError Long MatchException Math Module ModuleLayer
            NegativeArraySizeException NoClassDefFoundError NoSuchFieldError NoSuchFieldException NoSuchMethodError
            NoSuchMethodException NullPointerException Number NumberFormatException Object OutOfMemoryError Override
            Package Process ProcessBuilder ProcessHandle Readable Record ReflectiveOperationException Runnable Runtime
            RuntimeException RuntimePermission SafeVarargs ScopedValue SecurityException SecurityManager Short
            StableValue StackOverflowError StackTraceElement StackWalker StrictMath String StringBuffer StringBuilder
            StringIndexOutOfBoundsException SuppressWarnings System Thread ThreadDeath ThreadGroup ThreadLocal Throwable
            TypeNotPresentException UnknownError UnsatisfiedLinkError UnsupportedClassVersionError
            UnsupportedOperationException VerifyError VirtualMachineError Void WrongThreadException""");

    private JavaNames() {}

    /** Returns the name of a method or a constant. */
    public static String member(String name) {
        String legal = variable(name);
        return isInherited(legal) ? "_" + legal : legal;
    }

    /** Returns whether every generated class has a method of this name, from {@code Object} or {@code Pointer}. */
    public static boolean isInherited(String name) {
        return OBJECT_METHODS.contains(name) || POINTER_METHODS.contains(name);
    }

    /**
     * Returns whether a method of a generated class may have a name, though {@code Object} or {@code Pointer} has methods of it:
     * if no call of theirs could mean this one.
     */
    public static boolean allows(String name, Method method) {
        List<JavaType> parameters = method.parameterTypes();
        boolean takesObject = parameters.stream().anyMatch(type -> !(type instanceof Primitive));
        return switch (name) {
            case "clone" -> !parameters.isEmpty() || method.returnType() instanceof ClassName;
            case "toString" ->
                !parameters.isEmpty()
                        || (method.returnType().equals(ClassName.STRING) && !method.is(Method.Flag.PROTECTED));
            case "address", "close", "finalize", "getClass", "hashCode", "notify", "notifyAll", "zero" ->
                !parameters.isEmpty();
            case "capacity", "fill", "limit", "position" -> takesObject || parameters.size() > 1;
            case "equals", "free", "put" -> parameters.size() != 1;
            case "wait" -> takesObject || parameters.size() > 2;
            default -> member(name).equals(name);
        };
    }

    /**
     * Returns whether a method may have a name of {@code Object} or {@code Pointer} as its second, since it has another
     * signature than theirs. For {@code position(int)} that would change what {@code array.position(3)} means.
     */
    public static boolean allowsBeside(String name, Method method) {
        List<JavaType> parameters = method.parameterTypes();
        return InheritedMethod.ALL.stream()
                .filter(inherited -> inherited.name().equals(name))
                .noneMatch(inherited -> inherited.parameters().equals(parameters)
                        || (inherited.indexes()
                                && parameters.size() == 1
                                && parameters.getFirst() instanceof Primitive number
                                && number.isInteger()));
    }

    /** Returns the name of a constant, or of a member of the global class, where none of {@code Pointer}'s is in the way. */
    public static String outsidePointer(String name) {
        return POINTER_METHODS.contains(name) ? name : member(name);
    }

    /** Returns the name of a parameter or an enumerator. {@code $} is kept for the names that Gatun makes up. */
    public static String variable(String name) {
        String legal = name.codePoints()
                .map(c ->
                        c == '$' || !Character.isJavaIdentifierPart(c) || Character.isIdentifierIgnorable(c) ? '_' : c)
                .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
                .toString();
        return legal.isEmpty() || KEYWORDS.contains(legal) || !Character.isJavaIdentifierStart(legal.codePointAt(0))
                ? "_" + legal
                : legal;
    }

    /** Returns names for parameters that are legal and distinct. */
    public static List<String> parameters(List<String> written) {
        Set<String> used = new HashSet<>();
        List<String> names = new ArrayList<>();
        for (String given : written) {
            String name = given.isEmpty() ? "arg" + names.size() : variable(given);
            while (!used.add(name)) {
                name += "_";
            }
            names.add(name);
        }
        return names;
    }

    static String type(String name) {
        return NOT_FOR_TYPES.contains(name) ? "_" + name : variable(name);
    }

    /** Turns {@code unordered_map} into {@code UnorderedMap}. */
    public static String camel(String name) {
        return Stream.of(name.split("_", -1))
                .filter(word -> !word.isEmpty())
                .map(word -> Character.toUpperCase(word.charAt(0)) + word.substring(1))
                .collect(Collectors.joining());
    }

    private static Set<String> words(String text) {
        return Set.of(text.split("\\s+", -1));
    }
}
