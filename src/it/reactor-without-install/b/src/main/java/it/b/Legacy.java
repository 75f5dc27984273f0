package it.b;

public final class Legacy {
    public static String normalize(String text) {
        return text.trim().toLowerCase(java.util.Locale.ROOT);
    }
}
