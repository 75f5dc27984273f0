package it.b;

public final class Titles {
    public static String normalize(String text) {
        return it.a.Tags.normalize(text.replace('_', ' '));
    }
}
