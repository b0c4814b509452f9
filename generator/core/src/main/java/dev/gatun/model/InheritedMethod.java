package dev.gatun.model;

import dev.gatun.crossing.ClassName;
import dev.gatun.crossing.JavaType;
import dev.gatun.crossing.Primitive;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A method that every generated class has from {@code Pointer} or {@code Object}.
 *
 * @param result {@link #SELF} where JavaCPP returns the receiver
 */
public record InheritedMethod(Kind kind, JavaType result, String name, List<JavaType> parameters) {
    public enum Kind {
        INSTANCE,
        STATIC,
        /** JavaCPP itself calls it to manage the object, and must go on reaching its own. */
        MANAGING,
        /** Nothing may take its place, since it is final or protected. */
        FIXED
    }

    public static final ClassName SELF = ClassName.own("");

    /** They are listed here, so that no API depends on the versions that run Gatun. */
    public static final List<InheritedMethod> ALL = Stream.of(
                    parse(Kind.INSTANCE, """
                            long address; long position; long limit; long capacity; boolean isNull; void setNull;
                            Self position long; Self limit long; Self capacity long; Self fill int; Self zero;
                            Self getPointer; Self getPointer long; Self put Pointer; void close; String toString;
                            int hashCode; int offsetof String; Buffer asBuffer; ByteBuffer asByteBuffer"""),
                    parse(Kind.STATIC, """
                            Pointer malloc long; Pointer calloc long long; Pointer realloc Pointer long;
                            void free Pointer; Pointer memchr Pointer int long; int memcmp Pointer Pointer long;
                            Pointer memcpy Pointer Pointer long; Pointer memmove Pointer Pointer long;
                            Pointer memset Pointer int long; boolean isNull Pointer; long maxBytes; long totalBytes;
                            long totalCount; long maxPhysicalBytes; long physicalBytes; long totalPhysicalBytes;
                            long availablePhysicalBytes; long physicalBytesInaccurate long; boolean trimMemory;
                            String formatBytes long; long parseBytes String long; void deallocateReferences;
                            void interruptDeallocatorThread"""),
                    parse(Kind.MANAGING, """
                            void deallocate; void deallocate boolean; Self retainReference; boolean releaseReference;
                            int referenceCount"""),
                    parse(Kind.FIXED, """
                            int sizeof; Self deallocator; Self offsetAddress long;
                            Self withDeallocator Pointer; long getDirectBufferAddress Buffer; Self clone;
                            void finalize; Self getClass; void notify; void notifyAll; void wait; void wait long;
                            void wait long int"""))
            .flatMap(each -> each)
            .toList();

    private static Stream<InheritedMethod> parse(Kind kind, String declarations) {
        return Stream.of(declarations.split(";\\s*", -1))
                .map(each -> List.of(each.split(" ", -1)))
                .map(words -> new InheritedMethod(
                        kind,
                        type(words.getFirst()),
                        words.get(1),
                        words.stream().skip(2).map(InheritedMethod::type).toList()));
    }

    private static JavaType type(String word) {
        return switch (word) {
            case "void" -> new JavaType.NoResult();
            case "Self" -> SELF;
            case "Pointer" -> ClassName.POINTER;
            case "String" -> ClassName.STRING;
            case "Buffer", "ByteBuffer" -> new ClassName("java.nio", word);
            default -> Primitive.valueOf(word.toUpperCase(Locale.ROOT));
        };
    }

    public static Optional<InheritedMethod> withSignature(String signature) {
        return ALL.stream().filter(each -> each.signature().equals(signature)).findFirst();
    }

    /** Returns it as {@link Method#signature} would. */
    public String signature() {
        return Method.signature(name, parameters);
    }

    /** Returns whether it is how JavaCPP moves about in an array, such as {@code position(long)}. */
    public boolean indexes() {
        return parameters.size() == 1 && Set.of("position", "limit", "capacity").contains(name);
    }
}
