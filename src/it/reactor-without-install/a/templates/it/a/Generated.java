package it.a;

public final class Generated {
    public static String normalize(String text) {
        return text.trim();
    }
}
