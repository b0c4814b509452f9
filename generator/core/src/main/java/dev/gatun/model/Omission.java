package dev.gatun.model;

/** Something that the headers declare and the API leaves out. It tells a lost binding from a removed declaration. */
public record Omission(String cppName, String reason) {}
