package dev.gatun.tests;

import java.util.List;
import java.util.stream.Stream;

/** Names that C++ allows, and that mean something to Java or to generated code. */
final class AwkwardNames {
    private static final List<String> KEYWORDS = words("""
            abstract boolean byte extends final finally implements import instanceof interface native null package
            record sealed permits strictfp super synchronized throws transient var yield _ _native __final
            """);
    private static final List<String> PACKAGES = words("java dev org demo global");

    static final List<String> NAMESPACES = List.of("", "", "a", "A", "b", "a::b", "b::b", "v2", "native", "lang");

    static final List<String> TYPES = join(KEYWORDS, PACKAGES, words("""
            Object String Class Error Integer Long Void Enum Record Override Iterable Throwable Math Deprecated
            Pointer IntPointer BytePointer MemorySegment Optional Map List Iterator Reference Arena MethodHandle
            Frame Library NativeObject NativeType NativeString Handles Pointers Results Calls Upcalls Downcalls
            Point POINT point APoint BPoint AError _Error Demo IntVector PointVector value
            """));

    static final List<String> MEMBERS = join(KEYWORDS, PACKAGES, words("""
            toString hashCode equals getClass wait notify clone finalize close address position limit capacity
            put zero fill isNull deallocate deallocator asBuffer getPointer retainReference totalBytes
            wrap adopt cast array create call value values valueOf name ordinal compareTo iterator get add
            _close _wait f f_uint f_bytes a_f asPoint Point String Frame Pointer TYPE e result self arg0
            """));

    private AwkwardNames() {}

    private static List<String> words(String text) {
        return List.of(text.strip().split("\\s+", -1));
    }

    private static List<String> join(List<String> first, List<String> second, List<String> third) {
        return Stream.of(first, second, third).flatMap(List::stream).toList();
    }
}
