package it;

public final class Tags {
    public static String normalize(String text) {
        return text.trim().toLowerCase(java.util.Locale.ROOT);
    }
}
