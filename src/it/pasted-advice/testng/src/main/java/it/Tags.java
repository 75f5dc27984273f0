package it;

public final class Tags {
    public static String normalize(String tag) {
        return tag.trim();
    }
}
