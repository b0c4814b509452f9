package dev.gatun.tests.differential;

import java.util.ArrayList;
import java.util.List;

/**
 * The functions of one name: free ones, or the members of one class and of its base.
 *
 * @param using whether a using-declaration keeps {@code own} from hiding {@code inherited}
 */
record OverloadSet(
        String type,
        Kind kind,
        String name,
        Inheritance inheritance,
        boolean using,
        List<Overload> inherited,
        List<Overload> own) {
    enum Kind {
        FREE,
        STATIC,
        METHOD,
        VIRTUAL,
        /** Virtual methods that C++ calls, and a Java subclass overrides. */
        OVERRIDDEN,
        CONSTRUCTOR;

        boolean isVirtual() {
            return this == VIRTUAL || this == OVERRIDDEN;
        }

        boolean hasReceiver() {
            return this == METHOD || isVirtual();
        }
    }

    enum Inheritance {
        NONE,
        SINGLE,
        DEEP,
        SECOND,
        VIRTUAL
    }

    String base() {
        return type + "Base";
    }

    boolean hidesInherited() {
        return !using && !own.isEmpty();
    }

    /** Returns the C++ for a header. */
    String definition() {
        return String.join("\n", lines(true)) + "\n";
    }

    /** Returns the C++ for a person, on one line and without bodies. */
    String summary() {
        return String.join(" ", lines(false));
    }

    private List<String> lines(boolean whole) {
        if (kind == Kind.FREE) {
            return own.stream()
                    .map(overload -> (whole ? "inline " : "") + overload.result() + " " + name + overload.declarator()
                            + (whole ? overload.body(name, "") : ";"))
                    .toList();
        }
        List<String> lines = new ArrayList<>();
        if (inheritance != Inheritance.NONE) {
            lines.add("struct " + base() + " {");
            lines.addAll(members(base(), inherited, whole));
        }
        if (inheritance == Inheritance.DEEP) {
            lines.add("struct " + type + "Middle : " + base() + " {};");
        }
        String parent = inheritance == Inheritance.DEEP ? type + "Middle" : base();
        String bases = switch (inheritance) {
            case NONE -> "";
            case SINGLE, DEEP -> " : " + parent;
            case SECOND -> " : Device, " + parent;
            case VIRTUAL -> " : virtual " + parent;
        };
        lines.add("struct " + type + bases + " {");
        if (using) {
            lines.add("using " + parent + "::" + (kind == Kind.CONSTRUCTOR ? parent : name) + ";");
        }
        lines.addAll(members(type, own, whole));
        return lines;
    }

    private List<String> members(String owner, List<Overload> overloads, boolean whole) {
        List<String> lines = new ArrayList<>();
        String function = kind == Kind.CONSTRUCTOR ? owner : name;
        String specifier = kind == Kind.STATIC ? "static " : kind.isVirtual() ? "virtual " : "";
        for (Overload overload : overloads) {
            // The field shows whether the method got the right object.
            String body =
                    overload.body(owner + "::" + function, kind.hasReceiver() ? " << \"of\" << self << \"with\"" : "");
            lines.add((specifier + overload.result() + " " + function).strip()
                    + overload.declarator()
                    + (whole ? body : ";"));
        }
        if (whole && kind.isVirtual()) {
            lines.add("virtual ~" + owner + "() = default;");
        }
        if (whole) {
            lines.add("private: int self = " + (owner.equals(type) ? 1000 : 2000) + ";");
        }
        lines.add("};");
        return lines;
    }
}
