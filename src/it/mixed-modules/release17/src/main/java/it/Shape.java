package it;

public sealed interface Shape {
    record Square(int side) implements Shape {}

    record Dot() implements Shape {}

    static Shape parse(String text) {
        return switch (text) {
            case "." -> new Dot();
            default -> {
                yield new Square(Integer.parseInt(text));
            }
        };
    }
}
