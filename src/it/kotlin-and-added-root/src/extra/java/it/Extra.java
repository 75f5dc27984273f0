package it;

public final class Extra {
    public static String normalize(String text) {
        return text.trim().toLowerCase(java.util.Locale.ROOT);
    }
}
