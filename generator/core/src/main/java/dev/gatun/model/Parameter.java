package dev.gatun.model;

import dev.gatun.crossing.Crossing;

public record Parameter(String name, Crossing crossing) {}
