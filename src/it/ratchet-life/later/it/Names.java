package it;

public final class Names {
    public static String normalize(String text) {
        return text.replace('_', ' ').trim();
    }
}
