package it.a;

public final class Tags {
    public static String normalize(String text) {
        return Generated.normalize(text).toLowerCase(java.util.Locale.ROOT);
    }
}
