package org.example;

import org.example.greeter.Greeter;

public class Main {
    public static void main(String[] args) {
        try (Greeter greeter = new Greeter("Hola")) {
            System.out.println(greeter.greet("Panama"));
        }
    }
}
