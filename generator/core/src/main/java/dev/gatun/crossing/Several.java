package dev.gatun.crossing;

import java.util.List;

/** The outputs of a function, as a record that Java fills in itself. It never crosses. */
public record Several(ClassName javaType, List<Component> components) implements Crossing {
    public record Component(String name, Crossing value) {}
}
