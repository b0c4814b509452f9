package dev.gatun.tests.differential;

import java.util.List;
import java.util.stream.Collectors;

/** The start of every header: the types of {@link Types}, an object of each, and the log that functions write to. */
final class Prelude {
    /** The namespace that is left out of the binding. */
    static final String UNBOUND = "report";

    /** An object that both programs make, and then name to the log so that it can tell it from a copy. */
    record Given(String name, String cppType, String cppArguments, String javaType, String javaArguments) {
        Given(String name, String type, String arguments) {
            this(name, type, arguments, type, arguments);
        }
    }

    static final List<Given> OBJECTS = List.of(
            new Given("numbers", "std::vector<int>", "4, 5, 6", "IntVector", "4, 5, 6"),
            new Given("view", "ArrayRef<int>", "numbers", "IntArrayRef", "numbers"),
            new Given("length", "Length", "101"),
            new Given("ratio", "Ratio", "102.5"),
            new Given("scalar", "Scalar", "103.5"),
            new Given("paint", "Paint", "Tide::Low", "Paint", "Tide.Low"),
            new Given("name", "Name", "\"given\""),
            new Given("count", "Count", "104"),
            new Given("area", "Area", "10, 11"),
            new Given("ticket", "Ticket", ""),
            new Given("inches", "Inches", ""),
            new Given("shape", "Shape", ""),
            new Given("polygon", "Polygon", ""),
            new Given("square", "Square", ""),
            new Given("device", "Device", ""),
            new Given("source", "Source", ""),
            new Given("microphone", "Microphone", ""),
            new Given("stream", "Stream", ""),
            new Given("input", "Input", ""),
            new Given("output", "Output", ""),
            new Given("duplex", "Duplex", ""));

    private static final String TYPES = """
            #pragma once
            #include <cstddef>
            #include <cstdio>
            #include <string>
            #include <string_view>
            #include <type_traits>
            #include <vector>

            enum Edge { Top = 1, Bottom = 2 };
            enum Colour { Red = 2, Green = 3 };
            enum Level : unsigned char { Quiet = 1, Loud = 200 };
            // No function takes these, as with the flags of a real library.
            enum { Eager = 4, Lazy = 8 };
            enum Option { Verbose = 16, Strict = 32 };
            enum class Tide { Low = 1, High = 7 };
            enum class Mode : short { Read = 1, Write = 2 };

            template <class T> struct ArrayRef {
                ArrayRef() : first(nullptr), count(0) {}
                ArrayRef(const T* first, std::size_t count) : first(first), count(count) {}
                template <class A> ArrayRef(const std::vector<T, A>& v) : first(v.data()), count(v.size()) {}
                const T* data() const { return first; }
                std::size_t size() const { return count; }
            private:
                const T* first;
                std::size_t count;
            };

            struct Shape { int shape = 1; };
            struct Polygon : Shape { int polygon = 2; };
            struct Square : Polygon { int square = 3; };
            struct Device { virtual ~Device() = default; int device = 4; };
            struct Source { virtual ~Source() = default; int source = 5; };
            struct Microphone : Device, Source { int microphone = 6; };
            struct Stream { virtual ~Stream() = default; int stream = 7; };
            struct Input : virtual Stream { int input = 8; };
            struct Output : virtual Stream { int output = 9; };
            struct Duplex : Input, Output { int duplex = 10; };

            // A class with several constructors remembers which one made it.
            struct Length { Length(int value) : value(value) {} int value; };
            struct Ratio { Ratio(double value) : value(value) {} double value; };
            struct Count { explicit Count(int value) : value(value) {} int value; };
            struct Scalar {
                Scalar(int value) : from('i'), value(value) {}
                Scalar(long long value) : from('l'), value(value) {}
                Scalar(double value) : from('d'), value(value) {}
                char from;
                double value;
            };
            struct Paint {
                Paint(Colour colour) : from('c'), value(colour) {}
                Paint(Tide tide) : from('t'), value(int(tide)) {}
                char from;
                int value;
            };
            struct Name { Name(const char* text) : value(text ? text : "null") {} std::string value; };
            struct Area {
                Area(int across, int down) : from("sides"), value(across * down) {}
                Area(const Length& side) : from("Length"), value(side.value) {}
                Area(const Shape& shape) : from("Shape"), value(shape.shape) {}
                std::string from;
                int value;
            };
            struct Ticket { operator int() const { return value; } int value = 105; };
            struct Inches { operator Length() const { return 25 * value; } int value = 6; };

            namespace report {
            struct NullText { operator const char*() const { return nullptr; } };
            struct Place { const char* start; std::size_t size; const char* name; };
            inline std::vector<Place> places;
            inline std::string written;

            struct Log {
                // Only a void* shows its offset. That of a virtual base differs in an object that Java may subclass.
                void at(const void* address, bool withOffset = false) {
                    auto byte = static_cast<const char*>(address);
                    for (const Place& place : places) {
                        if (byte < place.start || byte >= place.start + place.size) continue;
                        written += std::string("@") + place.name;
                        if (withOffset) written += "+" + std::to_string(byte - place.start);
                        return;
                    }
                }
                void text(std::string_view text) {
                    for (unsigned char c : text)
                        written += c < 32 || c > 126 ? "<" + std::to_string(c) + ">" : std::string(1, c);
                }
                void number(double value) {
                    char digits[40];
                    std::snprintf(digits, sizeof digits, "%.15g", value);
                    written += digits;
                }
                void fields(const std::vector<int>& v) { fields(ArrayRef<int>(v)); }
                void fields(const ArrayRef<int>& v) { for (std::size_t i = 0; i < v.size(); i++) *this << v.data()[i]; }
                void fields(const Shape& x) { *this << x.shape; }
                void fields(const Polygon& x) { *this << x.shape << x.polygon; }
                void fields(const Square& x) { *this << x.shape << x.square; }
                void fields(const Device& x) { *this << x.device; }
                void fields(const Source& x) { *this << x.source; }
                void fields(const Microphone& x) { *this << x.source << x.microphone; }
                void fields(const Stream& x) { *this << x.stream; }
                void fields(const Input& x) { *this << x.stream << x.input; }
                void fields(const Output& x) { *this << x.stream << x.output; }
                void fields(const Scalar& x) { *this << std::string(1, x.from) << x.value; }
                void fields(const Paint& x) { *this << std::string(1, x.from) << x.value; }
                void fields(const Area& x) { *this << x.from << x.value; }
                template <class T> void fields(const T& x) { *this << x.value; }

                template <class T> Log& operator<<(const T& x) {
                    written += ' ';
                    if constexpr (std::is_enum_v<T>) number(int(x));
                    else if constexpr (std::is_integral_v<T>) written += std::to_string(x);
                    else if constexpr (std::is_floating_point_v<T>) number(x);
                    else if constexpr (std::is_same_v<T, const char*>) text(x ? x : "null");
                    else if constexpr (std::is_convertible_v<T, std::string_view>) text(x);
                    else if constexpr (!std::is_pointer_v<T>) written += '{', fields(x), written += " }", at(&x);
                    else if (!x) written += "null";
                    else if constexpr (std::is_void_v<std::remove_pointer_t<T>>) at(x, true);
                    else written.pop_back(), *this << *x;
                    return *this;
                }
            };
            inline Log called(const char* id) {
                written += written.empty() ? "" : "; ";
                written += id;
                return {};
            }
            template <class T> void label(const T& object, const char* name) {
                places.push_back({reinterpret_cast<const char*>(&object), sizeof object, name});
                if constexpr (std::is_base_of_v<Stream, T> && !std::is_same_v<Stream, T>) label<Stream>(object, name);
            }
            }

            // Returns what has been called since the last time.
            inline std::string last_calls() {
                std::string calls;
                calls.swap(report::written);
                return calls;
            }
            """;

    private Prelude() {}

    static Given object(String name) {
        return OBJECTS.stream()
                .filter(given -> given.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    static String text() {
        String labels = each("inline void label_$name(const $type& x) { report::label(x, \"$name\"); }\n");
        return TYPES + labels + "namespace report::given {\n"
                + each("inline $type $name{$arguments};\n")
                + "inline void label_all() {\n" + each("    label_$name($name);\n") + "}\n}\n"
                + "inline void label_cpp_objects() { report::given::label_all(); }\n\n";
    }

    private static String each(String line) {
        return OBJECTS.stream()
                .map(given -> line.replace("$name", given.name())
                        .replace("$type", given.cppType())
                        .replace("$arguments", given.cppArguments()))
                .collect(Collectors.joining());
    }
}
