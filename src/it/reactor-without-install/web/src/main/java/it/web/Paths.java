package it.web;

public final class Paths {
    public static String normalize(String text) {
        return text.trim().toLowerCase(java.util.Locale.ROOT);
    }
}
